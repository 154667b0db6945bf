"""The history file while the window runs, which somebody may replace at any time."""

from __future__ import annotations

import os
import sqlite3
import time
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from . import files, opening
from .history import History

Stamp = tuple[int, int, int] | None


class WatchedFile:
    """Commits go to the WAL, so the file itself changes only when this program checkpoints."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.history: History | None = None  # while the file is open
        self._connections = ExitStack()
        self._stamp, self._wal_stamp = _stamp(path), _stamp(files.wal_of(path))

    def open(self, wait: float) -> History:
        with ExitStack() as stack:
            db = stack.enter_context(closing(opening.for_writing(self.path, wait)))
            # The last connection to close writes the WAL into the file, unless it is read-only.
            # With this one at hand, `abandon` can leave without writing.
            guard = stack.enter_context(closing(files.connect_read_only(self.path)))
            guard.execute("PRAGMA user_version").fetchall()
            self._connections = stack.pop_all()
        self.history, self._stamp = History(db), None
        self.note_own_change()
        return self.history

    @property
    def changed_by_others(self) -> bool:
        try:
            return _stamp_or_error(self.path) != self._stamp
        except OSError:  # a folder that is out of reach for now is no new file
            return False

    def note_own_change(self) -> None:
        if self.history is not None and self.changed_by_others:
            # Neither a backup with its old time nor a copy made in this very tick has this time.
            with suppress(OSError):
                os.utime(self.path, (time.time(), time.time() - 2))
        with suppress(OSError):
            self._stamp = _stamp_or_error(self.path)
        self._wal_stamp = _stamp(files.wal_of(self.path))

    def close(self) -> None:
        """Leaves no WAL, or an empty one if another program is still connected."""
        if self.history is not None:
            with suppress(sqlite3.Error):
                self.history.db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            self._connections.close()  # the guard first
            self.history = None
            self.note_own_change()

    def abandon(self) -> None:
        """Leaves a file that is no longer ours as it is, and takes our WAL away from it."""
        if self.history is not None:
            self.history.close()
            self._connections.close()
            self.history = None
            if _stamp(files.wal_of(self.path)) == self._wal_stamp:  # else it came with the file
                with suppress(OSError):
                    files.remove_wal(self.path)
        self.note_own_change()


def _stamp_or_error(path: Path) -> Stamp:
    try:
        status = path.stat()
    except FileNotFoundError:
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns


def _stamp(path: Path) -> Stamp:
    try:
        return _stamp_or_error(path)
    except OSError:
        return None
