"""The date and the time of day, a timer for midnight, and a clock that ticks."""

from __future__ import annotations

from datetime import date, datetime, time, timedelta
from time import monotonic

from PySide6.QtCore import QObject, Qt, QTimer, Signal

LONGEST_TICK = 3.0


def now() -> datetime:
    """Local time. The model asks nobody else for it, so a test can set the date here."""
    return datetime.now()


def today() -> date:
    return now().date()


def timestamp() -> str:
    """Now, as the history holds it."""
    return now().isoformat(timespec="seconds")


class MidnightTimer(QTimer):
    def __init__(self, parent: QObject) -> None:
        # This kind is right to a second. The usual one may be 5% late, and Windows has no precise
        # one for so long a wait.
        super().__init__(parent, singleShot=True, timerType=Qt.TimerType.VeryCoarseTimer)

    def start_from(self, moment: datetime) -> None:
        """It times out just after the next midnight."""
        midnight = datetime.combine(moment.date() + timedelta(1), time())
        self.start(int((midnight - moment).total_seconds() * 1000) + 1000)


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
