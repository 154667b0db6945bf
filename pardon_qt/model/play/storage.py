"""Keeps the history for the session, and tells the player what happens to it."""

from __future__ import annotations

import sqlite3
from collections.abc import Callable
from datetime import date
from pathlib import Path
from time import monotonic
from typing import TypeVar

from PySide6.QtCore import QFileSystemWatcher, QObject, QTimer

from ...engine.text import Refused, Text, cause_of
from ...store import checks, files, mistakes, statistics
from ...store.history import Changes, History, TableRow
from ...store.merits import Merits, daily_is_won, merits
from ...store.record import Record
from ...store.resilient import FAILURES, ResilientHistory
from ...store.schema import Damaged
from ..problems import Problems
from . import clock

T = TypeVar("T")

FLUSH_MS = 4000  # the pause after which the moves are written through to the disk
RETRY_MS = 2000
QUICK_SECONDS = 0.05  # an attempt that took longer is not repeated with each move


class Storage(QObject):
    """Whatever the disk does, the game goes on, and what was saved can be read back."""

    def __init__(self, path: Path, problems: Problems) -> None:
        super().__init__()
        self._path, self._problems = path, problems
        self._told: Text | None = None  # the failure that the player has been told of
        self._attempt_seconds = 0.0
        self._closed = False
        self._next_flush = QTimer(self, singleShot=True, interval=FLUSH_MS)
        self._next_flush.timeout.connect(self.flush)
        self._next_attempt = QTimer(self, singleShot=True)
        self._next_attempt.timeout.connect(self._attempt)
        # An old WAL must be gone at once, in case the program is killed before the next move.
        self._watcher = QFileSystemWatcher(self)
        self._watcher.fileChanged.connect(self._look_at_the_file)
        self._news: list[Text] = []
        self._store = ResilientHistory(path, self._news.append)
        self._report()

    @property
    def history(self) -> History:
        """The file, or the copy that stands in for it."""
        return self._store.history

    @property
    def unsaved(self) -> bool:
        """Whether moves of the player's would be lost if the program ended now."""
        return self._store.unsaved

    def retry(self) -> None:
        """Tries at once to save what could not be saved."""
        if not self._closed:
            self._attempt()

    def tables(self) -> list[TableRow]:
        return self._ask(History.tables) or []

    def record(self, number: int) -> Record | None:
        return self._ask(lambda history: history.record(number))

    def next_id(self) -> int:
        return max(self._ask(History.next_id) or 1, self._store.first_number)

    def next_end(self) -> int:
        return max(self._ask(History.next_end) or 1, self._store.first_number)

    def daily(self, name: str, day: date) -> int | None:
        return self._ask(lambda history: history.daily(name, day))

    def open_dailies(self, name: str) -> list[int]:
        return self._ask(lambda history: history.open_dailies(name)) or []

    def has_played_daily_after(self, name: str, day: date) -> bool:
        return bool(self._ask(lambda history: history.has_played_daily_after(name, day)))

    def has_played(self, name: str, deal: int | None = None) -> bool:
        return bool(self._ask(lambda history: history.has_played(name, deal)))

    def summaries(self) -> list[statistics.Summary]:
        return self._ask_unchecked(_checked_summaries) or []

    def trend(self, name: str, difficulty: str) -> list[statistics.Point]:
        return (
            self._ask_unchecked(lambda history: statistics.trend(history, name, difficulty)) or []
        )

    def last_losses(self, name: str, difficulty: str) -> list[int]:
        return self._ask(lambda history: statistics.last_losses(history, name, difficulty)) or []

    def daily_month(self, name: str, first: date) -> dict[date, statistics.Day]:
        return self._ask_unchecked(lambda history: statistics.month(history, name, first)) or {}

    def daily_streak(self, name: str) -> int:
        return self._ask(lambda history: statistics.daily_streak(history, name, clock.today())) or 0

    def recent(self, skip: int) -> list[statistics.Entry]:
        return self._ask(lambda history: _checked_recent(history, skip)) or []

    def games_to_review(self) -> list[int]:
        return self._ask(mistakes.games_to_review) or []

    def given_away_trend(self, name: str, difficulty: str) -> list[statistics.Point]:
        return self._ask(lambda history: mistakes.given_away_trend(history, name, difficulty)) or []

    def worst_mistakes(self, name: str) -> list[mistakes.WorstMistake]:
        return self._ask(lambda history: mistakes.worst_mistakes(history, name)) or []

    def merits(self, record: Record) -> Merits:
        return self._ask(lambda history: merits(history, record, clock.today())) or Merits()

    def todays_deal_is_won(self, name: str) -> bool:
        return bool(self._ask(lambda history: daily_is_won(history, name, clock.today())))

    def forget(self) -> bool:
        """Resets the statistics, and says whether that worked."""
        self._store.retry(files.WAIT)
        try:
            self._store.forget()
        except FAILURES as error:
            self._report()
            self._problems.tell(
                Text("the statistics were not reset: {reason}", reason=cause_of(error))
            )
            return False
        self._report()
        self._next_flush.start()
        return True

    def save(self, changes: Changes) -> None:
        if self._closed:
            return
        was_failing = self._store.failure is not None
        try:
            self._store.save(changes)
        except sqlite3.Error as error:
            self._problems.tell(
                Text("the history cannot be used: {reason}", reason=cause_of(error))
            )
        if was_failing and (self._store.is_open or self._attempt_seconds < QUICK_SECONDS):
            self._attempt()
        self._report()
        if changes.tables:  # the clock saves only its game, and does not wait for the disk
            self._next_flush.start()

    def close(self) -> None:
        """Tries once more to save. After it, `unsaved` says whether moves were lost."""
        if not self._closed:
            self._closed = True
            self._next_flush.stop()
            self._next_attempt.stop()
            self._store.close()
            if watched := self._watcher.files():
                self._watcher.removePaths(watched)

    def _ask(self, question: Callable[[History], T]) -> T | None:
        """The history's answer, or None, with the reason reported."""
        if self._closed:
            return None
        try:
            return self._store.ask(question)
        except Refused as refusal:
            self._problems.report(refusal.text)
        except sqlite3.Error as error:
            self._problems.report(
                Text("the history cannot be used: {reason}", reason=cause_of(error))
            )
        finally:
            self._report()
        return None

    def _ask_unchecked(self, question: Callable[[History], T]) -> T | None:
        """Like `_ask`, for a question that reads dates and numbers from unchecked rows."""

        def checked(history: History) -> T:
            try:
                return question(history)
            except (ValueError, TypeError, OverflowError) as error:  # damage, and no bug
                raise Damaged("a row is damaged") from error

        return self._ask(checked)

    def _attempt(self) -> None:
        begun, was_failing = monotonic(), self._store.failure is not None
        self._store.retry()
        self._attempt_seconds = monotonic() - begun
        if was_failing and self._store.failure is None:
            self._next_flush.start()
        self._report()

    def flush(self) -> None:
        """Waits for the disk. A flush of `history` itself would look like another program's."""
        self._store.flush()
        self._report()

    def _look_at_the_file(self) -> None:
        if not self._closed:
            self._store.look_at_the_file()
            self._report()

    def _report(self) -> None:
        """Brings the messages and the next attempt in line with how saving stands.

        The window reads the history when it hears of a problem, so this may be entered again.
        """
        failure = self._store.failure
        if failure is None or self._store.given_up:
            self._next_attempt.stop()
        elif not self._next_attempt.isActive():
            # A migration that fails late is slow, and must leave the window most of the time.
            self._next_attempt.start(max(RETRY_MS, int(self._attempt_seconds * 20_000)))
        if self._store.is_open and not self._watcher.files():
            self._watcher.addPath(str(self._path))
        if failure is not self._told:
            earlier, self._told = self._told, failure
            if earlier is not None:
                self._problems.withdraw(earlier)
            if failure is not None:
                self._problems.tell(failure)
        while self._news:
            self._problems.tell(self._news.pop(0))


def _checked_summaries(history: History) -> list[statistics.Summary]:
    checks.check_kinds(history.db)
    summaries = statistics.summaries(history, clock.today())
    if not all(isinstance(summary.fewest_moves, int | None) for summary in summaries):
        raise Damaged("a row is damaged")
    return summaries


def _checked_recent(history: History, skip: int) -> list[statistics.Entry]:
    entries = statistics.recent(history, skip)
    for entry in entries:
        checks.check_game(history.db, entry.id)
    return entries
