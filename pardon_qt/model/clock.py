"""Playing time."""

from __future__ import annotations

from time import monotonic

from PySide6.QtCore import QObject, QTimer, Signal

LONGEST_TICK = 3.0


class Clock(QObject):
    """Says how much time has passed, each second and whenever it is read.

    A tick that comes far too late means that the machine slept, which is no playing time.
    """

    passed = Signal(float)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._since = 0.0
        self._timer = QTimer(self, interval=1000)
        self._timer.timeout.connect(self.read)

    def run(self, running: bool) -> None:
        if not running:
            self.read()
            self._timer.stop()
        elif not self._timer.isActive():
            self._since = monotonic()
            self._timer.start()

    def read(self) -> None:
        if self._timer.isActive():
            before, self._since = self._since, monotonic()
            seconds = self._since - before
            self.passed.emit(seconds if seconds < LONGEST_TICK else 0.0)
