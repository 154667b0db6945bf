"""The date, the time of day, and playing time."""

from __future__ import annotations

from datetime import date, datetime
from time import monotonic

from PySide6.QtCore import QObject, QTimer, Signal

LONGEST_TICK = 3.0


def now() -> datetime:
    """Local time. The model asks nobody else for it, so a test can set the date here."""
    return datetime.now()


def today() -> date:
    return now().date()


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

    @property
    def running(self) -> bool:
        return self._timer.isActive()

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
