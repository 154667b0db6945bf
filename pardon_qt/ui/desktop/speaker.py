"""The process that plays the sounds, since Qt's calls for that wait for a stalled sound server.

It reads a sound's name from each line, or an empty line that only asks. It answers each line with
what is missing: `NO_DEVICE`, a library's name, or nothing. It has no window, and so no Dock icon.
"""

from __future__ import annotations

import faulthandler
import gc
import os
import sys
import threading
import time
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QObject, Qt, QTimer, QUrl, Signal

from ...paths import resource

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QMediaDevices, QSoundEffect

NO_DEVICE = "device"
REST_MS = 5000  # After so much silence, the device is given back.
LATE_SECONDS = 2  # A sound that has waited so long is dropped.
IDLE_SECONDS = 30  # After so much silence the process ends, and the next sound is 0.3 s late.
RETRY_SECONDS = 3  # Without a device it ends sooner, because only a new one finds a new server.


def main() -> int:
    _end_in(IDLE_SECONDS)
    gc.disable()  # It could free Qt's objects in the listening thread.
    application = QCoreApplication()
    # This hides Qt's FFmpeg plugin, which is large and which WAV files do not need.
    application.setLibraryPaths([])
    threading.Thread(target=_Player(application).listen, daemon=True).start()
    return application.exec()


class _Player(QObject):
    asked = Signal(str, float)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._devices: QMediaDevices | None = None
        self._effects: dict[str, QSoundEffect] = {}
        self._could_play = True
        self._rest = QTimer(self, singleShot=True, interval=REST_MS)
        self._rest.timeout.connect(self._release)
        self.asked.connect(self._answer, Qt.ConnectionType.QueuedConnection)

    def listen(self) -> None:
        for line in sys.stdin:
            self.asked.emit(line.strip(), time.monotonic())
        os._exit(0)  # The window is gone, even if it was killed.

    def _answer(self, name: str, asked_at: float) -> None:
        missing = self._missing()
        print(missing, flush=True)
        if not missing or self._could_play:
            _end_in(RETRY_SECONDS if missing else IDLE_SECONDS)
        self._could_play = not missing
        if name and not missing and time.monotonic() < asked_at + LATE_SECONDS:
            self._play(name)

    def _missing(self) -> str:
        try:
            from PySide6.QtMultimedia import QMediaDevices
        except ModuleNotFoundError:
            return "PySide6-Addons"
        except ImportError as error:
            file = str(error).partition(":")[0]  # as in "libpulse.so.0: cannot open shared object"
            return file if file.startswith("lib") else "Qt Multimedia"
        if self._devices is None:
            self._devices = QMediaDevices(self)
            self._devices.audioOutputsChanged.connect(self._release)
        return "" if self._devices.audioOutputs() else NO_DEVICE

    def _play(self, name: str) -> None:
        from PySide6.QtMultimedia import QSoundEffect

        if name not in self._effects:
            self._effects[name] = QSoundEffect(self)
            self._effects[name].setSource(QUrl.fromLocalFile(resource(f"sounds/{name}.wav")))
            # Only a sound's start or end puts the rest off. An effect whose server has died
            # seems to play for ever, and so is replaced even while the player plays on.
            self._effects[name].playingChanged.connect(self._rest.start)
            self._rest.start()
        self._effects[name].play()

    def _release(self) -> None:
        """An effect keeps its device from sleeping, and stays silent once that has been away."""
        for effect in self._effects.values():
            effect.stop()
            effect.deleteLater()
        self._effects.clear()


def _end_in(seconds: float) -> None:
    """Replaces the earlier limit. Unlike a timer, this also ends a process that is stuck in Qt."""
    faulthandler.dump_traceback_later(seconds, exit=True)
