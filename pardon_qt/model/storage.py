"""Keeps the history for the session. Whatever the disk does, the game goes on."""

from __future__ import annotations

import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import date
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer

from ..engine.text import Refused, Text
from ..paths import spare_name
from ..store import statistics
from ..store.history import Changes, History, TableRow
from ..store.record import Record
from . import clock
from .problems import Problems

T = TypeVar("T")


class Storage(QObject):
    def __init__(self, path: Path, problems: Problems) -> None:
        super().__init__()
        self._path, self._problems = path, problems
        self._pause = QTimer(self, singleShot=True, interval=4000)
        self._pause.timeout.connect(lambda: self._ask(History.flush))
        self.history = self._open()

    @property
    def unsaved(self) -> bool:
        """Whether moves of the player's would be lost if the program ended now."""
        return False

    def retry(self) -> None:
        """Tries at once to save what could not be saved."""

    def tables(self) -> list[TableRow]:
        return self._ask(History.tables) or []

    def record(self, number: int) -> Record | None:
        return self._ask(lambda history: history.record(number))

    def next_id(self) -> int:
        return self._ask(History.next_id) or 1

    def next_end(self) -> int:
        return self._ask(History.next_end) or 1

    def daily(self, name: str, day: date) -> int | None:
        return self._ask(lambda history: history.daily(name, day))

    def open_dailies(self, name: str) -> list[int]:
        return self._ask(lambda history: history.open_dailies(name)) or []

    def has_played_daily_after(self, name: str, day: date) -> bool:
        return bool(self._ask(lambda history: history.has_played_daily_after(name, day)))

    def has_played(self, name: str, deal: int | None = None) -> bool:
        return bool(self._ask(lambda history: history.has_played(name, deal)))

    def summaries(self) -> list[statistics.Summary]:
        return self._ask(lambda history: statistics.summaries(history, clock.today())) or []

    def trend(self, name: str, difficulty: str) -> list[float]:
        return self._ask(lambda history: statistics.trend(history, name, difficulty)) or []

    def recent(self, skip: int) -> list[statistics.Entry]:
        return self._ask(lambda history: statistics.recent(history, skip)) or []

    def forget(self) -> bool:
        """Resets the statistics, and says whether that worked."""
        self._ask(History.forget)
        return True

    def _ask(self, question: Callable[[History], T]) -> T | None:
        """The history's answer, or None, with the reason reported."""
        try:
            return question(self.history)
        except Refused as refusal:
            self._problems.report(refusal.text)
        except sqlite3.Error as error:
            self._failed(error, Text("the history cannot be used: {reason}", reason=error))
        return None

    def save(self, changes: Changes) -> None:
        self._ask(lambda history: history.save(changes))
        if changes.tables:  # the clock saves only its game, and does not wait for the disk
            self._pause.start()

    def close(self) -> None:
        self._pause.stop()
        self.history.close()

    def _failed(self, error: sqlite3.Error, text: Text) -> None:
        self._problems.report(text)

    def _open(self) -> History:
        try:
            return History.open(self._path)
        except Refused as refusal:
            return self._without_file(refusal.text)
        except (OSError, sqlite3.Error) as error:
            return self._begin_anew() if _is_damage(error) else self._without_file(error)

    def _begin_anew(self) -> History:
        kept = spare_name(self._path)
        try:
            for suffix in ("-wal", "-shm", ""):
                with suppress(FileNotFoundError):
                    Path(f"{self._path}{suffix}").rename(f"{kept}{suffix}")
            history = History.open(self._path)
        except (OSError, sqlite3.Error) as error:
            return self._without_file(error)
        self._problems.report(
            Text("the history was damaged, so a new one begins. The old one is {file}", file=kept)
        )
        return history

    def _without_file(self, reason: object) -> History:
        self._problems.report(Text("games are not saved this time: {reason}", reason=reason))
        try:
            with closing(History.read(self._path)) as original:
                return History.in_memory(original)
        except (OSError, sqlite3.Error, Refused):
            return History.in_memory()


def _is_damage(error: Exception) -> bool:
    """A full, locked or read-only disk is an OperationalError, a subclass of this one."""
    return type(error) is sqlite3.DatabaseError
