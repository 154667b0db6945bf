"""One window for each home folder. A second start hands its request to the first."""

from __future__ import annotations

import json
import sys
import time
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QCryptographicHash, QLockFile, QObject

from ..engine.text import Refused
from ..model.signals import TypedSignal
from .arguments import Request

WAIT_SECONDS = 10  # for a window that is starting or ending


class SingleInstance(QObject):
    """QtNetwork is imported late, because the first picture does not need it."""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.requested = TypedSignal[Request](self)
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
        self._lock = QLockFile(str(folder / "lock"))
        self._lock.setStaleLockTime(0)
        path = str(folder.resolve()).encode(errors="replace")
        digest = QCryptographicHash.hash(path, QCryptographicHash.Algorithm.Sha1)
        self._name = f"pardon-qt-{bytes(digest.data()).hex()[:16]}"

    def claim(self, request: Request) -> bool:
        """True if this is the only window, False if another took the request."""
        deadline = time.monotonic() + WAIT_SECONDS
        while not self._lock.tryLock(0):
            if self._lock.error() is not QLockFile.LockError.LockFailedError:
                break  # nothing can be written here, so there is nothing to guard
            if self._hand_over(request):
                return False
            if time.monotonic() > deadline:
                raise Refused("another window is open, but it does not answer")
            time.sleep(0.1)
            self._lock.removeStaleLockFile()  # fails while its owner lives
        return True

    def listen(self) -> None:
        from PySide6.QtNetwork import QLocalServer

        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._receive)
        QLocalServer.removeServer(self._name)
        self._server.listen(self._name)

    def release(self) -> None:
        if hasattr(self, "_server"):
            self._server.close()
        self._lock.unlock()

    def _hand_over(self, request: Request) -> bool:
        from PySide6.QtNetwork import QLocalSocket

        socket = QLocalSocket()
        socket.connectToServer(self._name)
        if not socket.waitForConnected(500):
            return False
        if sys.platform == "win32":  # only the program just started may pass the foreground on
            import ctypes

            ctypes.windll.user32.AllowSetForegroundWindow(-1)
        socket.write(json.dumps(request._asdict()).encode() + b"\n")
        return socket.waitForReadyRead(WAIT_SECONDS * 1000)

    def _receive(self) -> None:
        socket = self._server.nextPendingConnection()

        def read() -> None:
            if socket.canReadLine():
                fields = json.loads(bytes(socket.readLine().data()))
                socket.write(b"\n")
                socket.flush()
                self.requested.emit(Request(*map(fields.get, Request._fields)))

        socket.readyRead.connect(read)
        socket.disconnected.connect(socket.deleteLater)
        read()
