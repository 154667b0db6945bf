"""Adds up the time of the game on the table, while the player can play it."""

from __future__ import annotations

from PySide6.QtCore import QObject, Signal

from ...store.tables import Tables
from .clock import Clock

CLOCK_SAVES = 5  # seconds between saves while only the clock changes


class PlayTime(QObject):
    """It must be stopped before another game comes to the table, which would get its seconds."""

    ticked = Signal()

    def __init__(self, tables: Tables, parent: QObject) -> None:
        super().__init__(parent)
        self._tables = tables
        self._clock = Clock(self)
        self._clock.passed.connect(self._add)

    def run(self, at_the_table: bool) -> None:
        """Runs if the player is at the table and the game there is under way, and else stops."""
        record = self._tables.record
        if at_the_table and record.in_progress and not record.game.is_over:
            self._clock.run(True)
        else:
            self.stop()

    def stop(self) -> None:
        if self._clock.running:
            self._clock.run(False)
            self._tables.save_record(self._tables.record)

    def catch_up(self) -> None:
        """Adds the time since the last tick."""
        self._clock.read()

    def _add(self, seconds: float) -> None:
        record = self._tables.record
        before = record.seconds
        record.seconds += seconds
        if before // CLOCK_SAVES != record.seconds // CLOCK_SAVES:
            self._tables.save_record(record)
        self.ticked.emit()
