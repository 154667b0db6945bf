"""The history file while the window runs, which somebody may replace at any time."""

from __future__ import annotations

import os
import sqlite3
import time
from collections.abc import Container
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import BinaryIO

from . import files, opening
from .history import History

Stamp = tuple[int, int, int] | None


class WatchedFile:
    """Commits go to the WAL, so the file itself changes only when this program checkpoints."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.history: History | None = None  # while the file is open
        self.gone: set[int] = set()  # the checksums of the files that were let go
        self._connections = ExitStack()
        self._reader: BinaryIO | None = None  # while the file is open
        self._checksum: int | None = None  # of the content that our WAL belongs to
        self._stamp, self._wal_stamp = _stamp(path), _stamp(files.wal_of(path))

    def open(self, wait: float) -> History:
        with ExitStack() as stack:
            # Closing any handle of a file ends SQLite's locks on it, so ours is closed last.
            last = stack.enter_context(ExitStack())
            db = stack.enter_context(closing(opening.for_writing(self.path, wait)))
            # The last connection to close writes the WAL into the file, unless it is read-only.
            # With this one at hand, `abandon` can leave without writing.
            guard = stack.enter_context(closing(files.connect_read_only(self.path)))
            guard.execute("PRAGMA user_version").fetchall()
            self._reader = last.enter_context(self.path.open("rb", buffering=0))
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
            self._checksum = None
            # Neither a backup with its old time nor a copy made in this very tick has this time.
            with suppress(OSError):
                os.utime(self.path, (time.time(), time.time() - 2))
        with suppress(OSError):
            self._stamp = _stamp_or_error(self.path)
            # Without a WAL there is nothing to lose, so a start does not read the whole file.
            if self._checksum is None and self._reader and files.has_wal(self.path):
                self._checksum = _checksum(self._reader)
        self._wal_stamp = _stamp(files.wal_of(self.path))

    def close(self) -> None:
        """Leaves no WAL, or an empty one if another program is still connected."""
        if self.history is not None:
            with suppress(sqlite3.Error):
                self.history.db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            self._connections.close()  # the guard first
            self.history = self._reader = None
            self.note_own_change()

    def abandon(self) -> None:
        """Leaves the file as it is. Our WAL stays only with the content that it belongs to."""
        if self.history is not None:
            self.history.close()
            self._connections.close()
            self.history = self._reader = None
            ours = _stamp(files.wal_of(self.path)) == self._wal_stamp  # else it came with the file
            # The content is the same after `touch`, or if a folder was synchronised.
            if ours and not self._has_a_checksum_of({self._checksum}):
                with suppress(OSError):
                    files.remove_wal(self.path)
        self.note_own_change()

    def let_go(self) -> None:
        """The file has lost its name. If it was only moved, it takes the WAL's commits along."""
        if self.history is not None and self._reader is not None:
            with suppress(OSError, sqlite3.Error):
                checksum = _checksum(self._reader)
                if self._checksum in (None, checksum):  # else somebody has overwritten it
                    self.gone.add(checksum)  # a move to another disk has copied it as it was
                    self.history.db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
                    self.gone.add(_checksum(self._reader))
        self.abandon()

    def has_come_back(self) -> bool:
        """Whether the file is one that was let go."""
        return bool(self.gone) and self._has_a_checksum_of(self.gone)

    def _has_a_checksum_of(self, checksums: Container[int | None]) -> bool:
        try:
            with self.path.open("rb") as file:
                return _checksum(file) in checksums
        except OSError:
            return False


def _checksum(file: BinaryIO) -> int:
    import zlib  # only now, for a quick start

    file.seek(0)
    checksum = 0
    while block := file.read(2**20):
        checksum = zlib.crc32(block, checksum)
    return checksum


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
