"""One window for each home folder. A second start hands its request to the first."""

import json
import os
import stat
import sys
import time
from contextlib import ExitStack, suppress
from pathlib import Path

from PySide6.QtCore import QCryptographicHash, QLockFile, QObject, QSocketNotifier

from ..engine.text import Refused
from ..model.signals import TypedSignal
from .arguments import Request

WAIT_SECONDS = 10  # for a window that is starting or ending
# Not TMPDIR or XDG_RUNTIME_DIR, which two starts may not share, and not the home, whose path may
# be too long for a socket.
SOCKETS = Path("/tmp")


class SingleInstance(QObject):
    """What only a second start needs is imported late, for a quick first one."""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.requested = TypedSignal[Request](self)
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
        self._lock = QLockFile(str(folder / "lock"))
        self._lock.setStaleLockTime(0)
        self._on_release = ExitStack()
        self._folder = folder
        self._address = _address(folder)

    def claim(self, request: Request) -> bool:
        """True if this is the only window, False if another took the request."""
        deadline = time.monotonic() + WAIT_SECONDS
        while True:
            locked = self._lock.tryLock(0)
            # A window that could not write its lock still has a socket.
            if (not locked or self._has_socket()) and self._hand_over(request, deadline):
                self._lock.unlock()
                return False
            if locked or not self._can_lock():
                return True
            if time.monotonic() >= deadline:
                raise Refused("another window is open, but it does not answer")
            time.sleep(0.1)
            self._lock.removeStaleLockFile()  # fails while its owner lives

    def listen(self) -> None:
        """QtNetwork takes 3 MB, so on Unix a plain socket waits until somebody calls."""
        if self._address is None:
            return
        if sys.platform == "win32":
            self._serve(self._address)
        else:
            from socket import AF_UNIX, socket

            plain = socket(AF_UNIX)
            with suppress(OSError):
                Path(self._address).unlink(missing_ok=True)
                plain.bind(self._address)
                plain.listen()
                self._on_release.callback(Path(self._address).unlink, missing_ok=True)
                called = QSocketNotifier(plain.fileno(), QSocketNotifier.Type.Read, self)
                called.activated.connect(lambda: called.setEnabled(False))
                called.activated.connect(lambda: self._serve(plain.detach()))

    def release(self) -> None:
        self._on_release.close()
        self._lock.unlock()

    def _serve(self, address_or_socket: str | int) -> None:
        from PySide6.QtNetwork import QLocalServer

        self._server = QLocalServer(self)
        if sys.platform == "win32":  # Elsewhere the socket's folder is private.
            self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._receive)
        self._server.listen(address_or_socket)
        self._on_release.callback(self._server.close)

    def _has_socket(self) -> bool:
        return sys.platform != "win32" and bool(self._address and Path(self._address).exists())

    def _can_lock(self) -> bool:
        """Where nothing can be written, there is nothing to guard, and a stale lock cannot go."""
        from PySide6.QtCore import QTemporaryFile

        taken = self._lock.error() is QLockFile.LockError.LockFailedError
        return taken and QTemporaryFile(str(self._folder / "lock")).open()

    def _hand_over(self, request: Request, deadline: float) -> bool:
        """The window speaks first, so a start that gives up has left no request behind."""
        from PySide6.QtNetwork import QLocalSocket

        if self._address is None:
            return False
        socket = QLocalSocket()
        socket.connectToServer(self._address)
        wait_ms = max(1, int((deadline - time.monotonic()) * 1000))
        if not (socket.waitForConnected(500) and socket.waitForReadyRead(wait_ms)):
            return False
        socket.readAll()
        if sys.platform == "win32":  # only the program just started may pass the foreground on
            import ctypes

            ctypes.windll.user32.AllowSetForegroundWindow(-1)
        socket.write(json.dumps(request._asdict()).encode() + b"\n")
        # The request cannot be taken back now, so it has failed only if the window has gone.
        confirmed = socket.waitForReadyRead(WAIT_SECONDS * 1000)
        return confirmed or socket.state() is QLocalSocket.LocalSocketState.ConnectedState

    def _receive(self) -> None:
        socket = self._server.nextPendingConnection()

        def answer() -> None:
            socket.write(b"\n")
            socket.flush()

        def read() -> None:
            if socket.canReadLine():
                fields = json.loads(bytes(socket.readLine().data()))
                answer()
                self.requested.emit(Request(*map(fields.get, Request._fields)))

        socket.readyRead.connect(read)
        socket.disconnected.connect(socket.deleteLater)
        answer()


def _address(home: Path) -> str | None:
    """The name of the socket for a home, or None if there is no private place for it."""
    path = os.path.normcase(home.resolve()).encode(errors="replace")
    digest = QCryptographicHash.hash(path, QCryptographicHash.Algorithm.Sha1)
    name = f"pardon-qt-{bytes(digest.data()).hex()[:16]}"
    if sys.platform == "win32":
        return name
    folder = SOCKETS / f"pardon-qt-{os.getuid()}"
    try:
        folder.mkdir(mode=0o700, exist_ok=True)
        found = folder.lstat()
    except OSError:
        return None
    private = found.st_uid == os.getuid() and not found.st_mode & 0o077
    return str(folder / name) if private and stat.S_ISDIR(found.st_mode) else None
