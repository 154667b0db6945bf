"""The date and the time of day, a timer for midnight, and the playing time."""

from datetime import date, datetime, time, timedelta
from time import monotonic

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from ...store.tables import Tables

LONGEST_TICK = 3.0  # A later tick means that the machine slept, which is no playing time.
CLOCK_SAVES = 5  # seconds between saves while only the clock changes


def now() -> datetime:
    """Local time. The model asks nobody else for it, so a test can set the date here."""
    return datetime.now()


def today() -> date:
    return now().date()


class MidnightTimer(QTimer):
    def __init__(self, parent: QObject) -> None:
        # This kind is right to a second. The usual one may be 5% late, and Windows has no precise
        # one for so long a wait.
        super().__init__(parent, singleShot=True, timerType=Qt.TimerType.VeryCoarseTimer)

    def start_from(self, moment: datetime) -> None:
        """It times out just after the next midnight."""
        midnight = datetime.combine(moment.date() + timedelta(1), time())
        self.start(int((midnight - moment).total_seconds() * 1000) + 1000)


class PlayTime(QObject):
    """Adds up the time of the game on the table, while the player can play it.

    It must be stopped before another game comes to the table, which would get its seconds.
    """

    ticked = Signal()

    def __init__(self, tables: Tables, parent: QObject) -> None:
        super().__init__(parent)
        self._tables = tables
        self._since = 0.0
        self._timer = QTimer(self, interval=1000)
        self._timer.timeout.connect(self.catch_up)

    def run(self, at_the_table: bool) -> None:
        """Runs if the player is at the table and the game there is under way, and else stops."""
        record = self._tables.record
        if not at_the_table or not record.in_progress or record.game.is_over:
            self.stop()
        elif not self._timer.isActive():
            self._since = monotonic()
            self._timer.start()

    def stop(self) -> None:
        if self._timer.isActive():
            self.catch_up()
            self._timer.stop()
            self._tables.save_record(self._tables.record)

    def catch_up(self) -> None:
        """Adds the time since the last tick."""
        if not self._timer.isActive():
            return
        record, last_tick, self._since = self._tables.record, self._since, monotonic()
        before, passed = record.seconds, self._since - last_tick
        record.seconds += passed if passed < LONGEST_TICK else 0.0
        if before // CLOCK_SAVES != record.seconds // CLOCK_SAVES:
            self._tables.save_record(record)
        self.ticked.emit()
