"""Opens, copies and exchanges history files, so that a kill never leaves half of one."""

import os
import re
import sqlite3
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from .schema import Damaged

WAIT = 0.2  # seconds for which another program's lock is waited for
_NO_WAL = "mode=ro&immutable=1"
_NO_LOCKS = "win32-none" if os.name == "nt" else "unix-none"


def connect(name: Path | str, wait: float = WAIT, uri: bool = False) -> sqlite3.Connection:
    db = sqlite3.connect(name, timeout=wait, uri=uri)
    db.text_factory = lambda data: data.decode(errors="replace")  # One bad byte stops no query.
    return db


def connect_read_only(path: Path, how: str = "mode=ro") -> sqlite3.Connection:
    # SQLite takes no host name, so a Windows share has to be part of the path.
    uri = re.sub("^file://(?!/)", "file:////", path.absolute().as_uri())
    return connect(f"{uri}?{how}", uri=True)


def connect_to_read(path: Path) -> sqlite3.Connection:
    """Changes nothing, and works on a full or read-only disk too."""
    refuse_if_empty(path)
    # SQLite gives a new WAL the permissions of the file, and so might leave a read-only one.
    if os.access(path, os.W_OK) or has_wal(path):
        with suppress(sqlite3.DatabaseError), ExitStack() as stack:
            db = stack.enter_context(closing(connect_read_only(path)))
            db.execute("PRAGMA user_version").fetchall()  # This needs room for the WAL's index.
            stack.pop_all()
            return db
    # In exclusive mode the index is kept in memory, and without locks that shuts nobody out.
    db = connect_read_only(path, f"mode=ro&vfs={_NO_LOCKS}" if has_wal(path) else _NO_WAL)
    db.execute("PRAGMA locking_mode = EXCLUSIVE")
    return db


def refuse_if_empty(path: Path) -> None:
    """SQLite would take the file for a new database, and delete its WAL."""
    if path.stat().st_size == 0:
        raise Damaged("the file is empty")


def renew_mark(db: sqlite3.Connection) -> object:
    with db:
        db.execute("UPDATE mark SET value = random()")
    return db.execute("SELECT value FROM mark").fetchall()


def peek(path: Path, query: str) -> list[tuple[int]]:
    """The answer of the file itself, whatever its WAL holds. It is empty if that fails."""
    with suppress(sqlite3.Error, UnicodeError), closing(connect_read_only(path, _NO_WAL)) as db:
        return db.execute(query).fetchall()
    return []


def mark_of(path: Path) -> object:
    return peek(path, "SELECT value FROM mark")


def wal_of(path: Path) -> Path:
    return Path(f"{path}-wal")


def has_wal(path: Path) -> bool:
    """Whether there may be commits that the file itself does not hold."""
    return wal_of(path).exists() and wal_of(path).stat().st_size > 0


def copy(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    # Python's `backup` waits for a lock without end, so the read lock is taken first.
    source.execute("BEGIN")
    try:
        source.execute("PRAGMA user_version").fetchall()
        source.backup(target)
    finally:
        source.rollback()


def write_part(db: sqlite3.Connection, path: Path) -> Path:
    """Writes a copy beside `path`, for the caller to rename once it is whole."""
    path.parent.mkdir(parents=True, exist_ok=True)
    part = Path(f"{path}.part")
    _remove(part, "", "-wal", "-shm")
    try:
        part.touch(0o600)  # A copy is no less private than its original.
        with closing(connect(part)) as target:
            target.execute("PRAGMA journal_mode = OFF")  # Half a file is thrown away anyway.
            target.execute("PRAGMA fullfsync = ON")
            copy(db, target)
    except sqlite3.Error:
        _remove(part, "", "-wal", "-shm")
        raise
    return part


def exchange(db: sqlite3.Connection, path: Path, kept: Path) -> None:
    """Writes a history to `path`. A file that lies there becomes `kept`, with its WAL."""
    renew_mark(db)
    write_part(db, path).replace(f"{path}.new")
    with suppress(FileNotFoundError):
        path.rename(kept)
        if has_wal(path):
            wal_of(path).replace(wal_of(kept))
    finish_exchange(path)


def finish_exchange(path: Path) -> None:
    """The program may have been killed between the renames."""
    if Path(f"{path}.new").exists() and not path.exists():
        _remove(path, "-wal", "-shm")  # SQLite would apply an old WAL to the new file.
        Path(f"{path}.new").replace(path)


def _remove(path: Path, *suffixes: str) -> None:
    for suffix in suffixes:
        Path(f"{path}{suffix}").unlink(missing_ok=True)
