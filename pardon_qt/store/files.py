"""Makes, copies and exchanges history files, so that a kill never leaves half of one."""

from __future__ import annotations

import filecmp
import re
import sqlite3
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

from ..paths import spare_name

WAIT = 0.2  # seconds for which another program's lock is waited for


def connect(name: Path | str, wait: float = WAIT, uri: bool = False) -> sqlite3.Connection:
    db = sqlite3.connect(name, timeout=wait, uri=uri)
    db.text_factory = lambda data: data.decode(errors="replace")  # one bad byte stops no query
    return db


def connect_read_only(path: Path, how: str = "mode=ro") -> sqlite3.Connection:
    # SQLite takes no host name, so a Windows share has to be part of the path.
    uri = re.sub("^file://(?!/)", "file:////", path.absolute().as_uri())
    return connect(f"{uri}?{how}", uri=True)


def wal_of(path: Path) -> Path:
    return Path(f"{path}-wal")


def has_wal(path: Path) -> bool:
    """Whether there may be commits that the file itself does not hold."""
    try:
        return wal_of(path).stat().st_size > 0
    except FileNotFoundError:
        return False


def remove_wal(path: Path) -> None:
    """SQLite would apply an old WAL to any file that comes to have this name."""
    for suffix in ("-wal", "-shm"):
        Path(f"{path}{suffix}").unlink(missing_ok=True)


def copy(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    # Python's `backup` waits for a lock without end, so the read lock is taken first.
    source.execute("BEGIN")
    try:
        source.execute("PRAGMA user_version").fetchall()
        source.backup(target)
    finally:
        source.rollback()


def keep_copy(db: sqlite3.Connection, path: Path, version: int) -> Path | None:
    """Copies the history before a migration. None if an interrupted one has left that copy."""
    part = _write_part(db, path)
    for number in count(1):
        kept = Path(f"{path}.format-{version}" + (f"-{number}" if number > 1 else ""))
        if not kept.exists():
            return part.rename(kept)
        if filecmp.cmp(part, kept, shallow=False):
            break
    part.unlink()
    return None


def create(db: sqlite3.Connection, path: Path) -> None:
    """The file appears whole or not at all, so one of 0 bytes is always damage."""
    part = _write_part(db, path)
    if path.exists():  # somebody has been quicker
        part.unlink()
        raise FileExistsError(path)
    remove_wal(path)
    part.replace(path)


def exchange(db: sqlite3.Connection, path: Path) -> Path:
    """Puts a history in the place of a damaged file, and returns where that is kept."""
    _write_part(db, path).replace(f"{path}.new")
    kept = path.rename(spare_name(path))
    with suppress(FileNotFoundError):
        wal_of(path).replace(wal_of(kept))
    finish_exchange(path)
    return kept


def finish_exchange(path: Path) -> None:
    """The program may have been killed between the two renames."""
    new = Path(f"{path}.new")
    if new.exists() and not path.exists():
        remove_wal(path)
        new.replace(path)


def _write_part(db: sqlite3.Connection, path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    part = Path(f"{path}.part")
    _remove(part)
    try:
        with closing(connect(part)) as target:
            target.execute("PRAGMA journal_mode = OFF")  # half a file is thrown away anyway
            target.execute("PRAGMA fullfsync = ON")
            copy(db, target)
    except sqlite3.Error:
        _remove(part)
        raise
    return part


def _remove(path: Path) -> None:
    remove_wal(path)
    path.unlink(missing_ok=True)
