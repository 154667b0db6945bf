"""Keeps the history for the session, and tells the player what happens to it."""

import math
import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from time import monotonic
from typing import Concatenate, ParamSpec, TypeVar

from PySide6.QtCore import QFileSystemWatcher, QObject, QTimer

from ...engine.text import Refused, Text, cause_of
from ...store.history import Changes, History
from ...store.recovery.resilient import FAILURES, ResilientHistory
from ..problems import Problems

P = ParamSpec("P")
T = TypeVar("T")

FLUSH_MS = 4000  # the pause after which the moves are written through to the disk
BACKUP_SECONDS = 60  # at least so long between two backups
RETRY_MS = 2000
QUICK_SECONDS = 0.05  # An attempt that took longer is not repeated with each move.


class Storage(QObject):
    """Whatever the disk does, the game goes on, and what was saved can be read back."""

    def __init__(self, path: Path, problems: Problems) -> None:
        super().__init__()
        self._problems = problems
        self._told: Text | None = None  # the failure that the player has been told of
        self._attempt_seconds = 0.0
        self._last_backup = -math.inf
        self._closed = False
        self._next_flush = QTimer(self, singleShot=True, interval=FLUSH_MS)
        self._next_flush.timeout.connect(self.flush)
        self._next_flush.start()
        self._next_attempt = QTimer(self, singleShot=True)
        self._next_attempt.timeout.connect(self.retry)
        # A replaced file is dealt with at once. After a kill, our WAL would be applied to it.
        self._watcher = QFileSystemWatcher(self)
        self._watcher.fileChanged.connect(self.retry)
        self.store = ResilientHistory(path)
        self._report()

    @property
    def unsaved(self) -> bool:
        """Whether moves of the player's would be lost if the program ended now."""
        return self.store.unsaved

    def ask(
        self, query: Callable[Concatenate[History, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """If the history has no answer, the player hears why, and an empty history answers."""
        try:
            if not self._closed:
                return self.store.ask(lambda history: query(history, *args, **kwargs))
        except Refused as refusal:
            self._problems.report(refusal.text)
        except sqlite3.Error as error:
            self._problems.report(_unusable(error))
        finally:
            self._report()
        with closing(History.in_memory()) as empty:
            return query(empty, *args, **kwargs)

    def save(self, changes: Changes) -> None:
        if self._closed:
            return
        was_failing = self.store.failure is not None
        try:
            self.store.save(changes)
        except sqlite3.Error as error:
            self._problems.tell(_unusable(error))
        if was_failing and (self.store.is_open or self._attempt_seconds < QUICK_SECONDS):
            self.retry()
        self._report()
        if changes.tables:  # The clock saves only its game, and need not wait for the disk.
            self._next_flush.start()

    def forget(self) -> bool:
        """Resets the statistics, and says whether that worked."""
        try:
            self.store.forget()
        except FAILURES as error:
            self._report()
            self._problems.tell(
                Text("the statistics were not reset: {reason}", reason=cause_of(error))
            )
            return False
        self._last_backup = -math.inf
        self._next_flush.start()
        self._report()
        return True

    def retry(self) -> None:
        """Tries at once to save what could not be saved."""
        if self._closed:
            return
        begun, was_failing = monotonic(), self.store.failure is not None
        self.store.retry()
        self._attempt_seconds = monotonic() - begun
        if was_failing and self.store.failure is None:
            self._next_flush.start()
        self._report()

    def flush(self) -> None:
        if due := monotonic() - self._last_backup > BACKUP_SECONDS:
            self._last_backup = monotonic()
        self.store.flush(with_backup=due)
        self._report()

    def close(self) -> None:
        """Tries once more to save. After it, `unsaved` says whether moves were lost."""
        if not self._closed:
            self._closed = True
            self._next_flush.stop()
            self._next_attempt.stop()
            self.store.close()

    def _report(self) -> None:
        """Brings the messages and the next attempt in line with how saving stands.

        The window reads the history when it hears of a problem, so this may be entered again.
        """
        failure = self.store.failure
        if failure is None or self._closed:
            self._next_attempt.stop()
        elif not self._next_attempt.isActive():
            # A migration that fails late is slow, and must leave the window most of the time.
            self._next_attempt.start(max(RETRY_MS, int(self._attempt_seconds * 20_000)))
        if self.store.is_open and not self._watcher.files():
            self._watcher.addPath(str(self.store.path))
        if failure is not self._told:
            earlier, self._told = self._told, failure
            if earlier is not None:
                self._problems.withdraw(earlier)
            if failure is not None:
                self._problems.tell(failure)
        while self.store.news:
            self._problems.tell(self.store.news.pop(0))


def _unusable(error: sqlite3.Error) -> Text:
    return Text("the history cannot be used: {reason}", reason=cause_of(error))
