"""Keeps the history for the session. Whatever the disk does, the game goes on."""

from __future__ import annotations

import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import date
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from ..engine.game import Game
from ..engine.text import Refused, Text
from ..paths import spare_name
from ..store import statistics
from ..store.history import History
from ..store.record import Record
from .problems import Problems

T = TypeVar("T")


class Storage(QObject):
    damaged = Signal()

    def __init__(self, path: Path, problems: Problems) -> None:
        super().__init__()
        self._path, self._problems = path, problems
        self._unsaved: list[tuple[Record, bool]] = []
        self._damaged = False
        self._pause = QTimer(self, singleShot=True, interval=4000)
        self._pause.timeout.connect(lambda: self._ask(History.flush))
        self.history = self._open()

    def tables(self) -> dict[str, int]:
        return self._ask(History.tables) or {}

    def record(self, number: int) -> Record | None:
        return self._ask(lambda history: history.record(number))

    def daily(self, name: str, day: date) -> int | None:
        return self._ask(lambda history: history.daily(name, day))

    def has_played(self, name: str, game: Game | None = None) -> bool:
        return bool(self._ask(lambda history: history.has_played(name, game)))

    def summaries(self) -> list[statistics.Summary]:
        return self._ask(statistics.summaries) or []

    def trend(self, name: str, difficulty: str) -> list[float]:
        return self._ask(lambda history: statistics.trend(history, name, difficulty)) or []

    def recent(self, skip: int) -> list[statistics.Entry]:
        return self._ask(lambda history: statistics.recent(history, skip)) or []

    def mark_aided(self, record: Record) -> None:
        self._ask(lambda history: history.mark_aided(record))

    def forget(self) -> None:
        self._ask(History.forget)

    def _ask(self, question: Callable[[History], T]) -> T | None:
        """The history's answer, or None, with the reason reported."""
        try:
            return question(self.history)
        except Refused as refusal:
            self._problems.report(refusal.text)
        except sqlite3.Error as error:
            self._failed(error, Text("the history cannot be used: {reason}", reason=error))
        return None

    def save(self, record: Record, shown: bool = True, by_player: bool = True) -> None:
        """What cannot be saved now is saved with the next move that can."""
        self._unsaved = [*(u for u in self._unsaved if u[0] is not record), (record, shown)]
        try:
            while self._unsaved:
                self.history.save(*self._unsaved[0])
                del self._unsaved[0]
        except sqlite3.Error as error:
            self._failed(
                error, Text("the game cannot be saved, but you can play on: {reason}", reason=error)
            )
        if by_player:
            self._pause.start()

    def replace_if_damaged(self, records: list[Record]) -> None:
        """Carries the games on the tables, the shown one last, over to a new history."""
        if self._damaged:
            self._damaged = False
            self.history.close()
            self.history, self._unsaved = self._begin_anew(), []
            for record in records:
                record.id = record.turn = None
                self.save(record)

    def close(self) -> None:
        self._pause.stop()
        self.damaged.disconnect()
        self.history.close()

    def _failed(self, error: sqlite3.Error, text: Text) -> None:
        if _is_damage(error):
            self._damaged = True
            self.damaged.emit()
        else:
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
