"""Connects to a history file of any released format, and gives it in today's."""

from __future__ import annotations

import errno
import os
import sqlite3
from contextlib import ExitStack, closing
from pathlib import Path

from . import checks, files, schema


def for_writing(path: Path, wait: float = files.WAIT) -> sqlite3.Connection:
    files.finish_exchange(path)
    if not path.exists():
        with closing(in_memory()) as empty:
            files.create(empty, path)
    if not os.access(path, os.R_OK | os.W_OK):  # SQLite would open it read-only, and stay so
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))
    if path.stat().st_size == 0:
        raise schema.Damaged("the file is empty")
    with ExitStack() as stack:  # Windows cannot rename a file that is left open
        db = stack.enter_context(closing(files.connect(path, wait)))
        version = schema.version_of(db, path)
        db.execute("PRAGMA checkpoint_fullfsync = ON")  # macOS's plain fsync stops at the drive
        db.execute("PRAGMA journal_mode = WAL")
        # A commit then survives a killed program without waiting for the disk; see `flush`.
        db.execute("PRAGMA synchronous = NORMAL")
        db.execute("PRAGMA wal_autocheckpoint = 10000")
        if version < schema.VERSION:
            _migrate(db, path, version)
        stack.pop_all()
    return db


def _migrate(db: sqlite3.Connection, path: Path, version: int) -> None:
    db.execute("BEGIN IMMEDIATE")  # a locked file is not worth copying
    db.rollback()
    copy = files.keep_copy(db, path, version) if version else None
    try:
        schema.bring_up_to_date(db, version)
    except sqlite3.Error:
        if copy is not None:  # the file is as it was, and a full disk needs the room
            copy.unlink()
        raise


def for_reading(path: Path) -> sqlite3.Connection:
    """Changes nothing. No file is an empty history."""
    if not path.exists():
        return in_memory()
    try:
        return _read(path)
    except sqlite3.Error as error:
        if not (schema.is_damage(error) or files.has_wal(path)):
            raise
        # This also reads a WAL for whose index a full or read-only disk has no room.
        from .salvage import salvage

        db = salvage(path).db
        if db.execute("SELECT 1 FROM games LIMIT 1").fetchall():
            return db
        db.close()
        raise


def _read(path: Path) -> sqlite3.Connection:
    if path.stat().st_size == 0:  # SQLite would delete its WAL
        raise schema.Damaged("the file is empty")
    try:
        # SQLite gives a new WAL the permissions of the file, and so might leave a read-only one.
        if os.access(path, os.W_OK) or files.has_wal(path):
            return _checked(path, "mode=ro")
    except sqlite3.OperationalError:
        if files.has_wal(path):
            raise
    return _checked(path, "immutable=1")


def _checked(path: Path, how: str) -> sqlite3.Connection:
    with ExitStack() as stack:
        db = stack.enter_context(closing(files.connect_read_only(path, how)))
        if schema.version_of(db, path) < schema.VERSION:
            with closing(db) as old:
                db = stack.enter_context(closing(in_memory(old)))
        checks.check_everything(db)
        stack.pop_all()
    return db


def in_memory(original: sqlite3.Connection | None = None) -> sqlite3.Connection:
    with ExitStack() as stack:
        db = stack.enter_context(closing(files.connect(":memory:")))
        if original is not None:
            files.copy(original, db)
        schema.bring_up_to_date(db, db.execute("PRAGMA user_version").fetchone()[0])
        stack.pop_all()
    return db
