"""The history's format, and the migration from each earlier one."""

from __future__ import annotations

import re
import sqlite3
from contextlib import closing
from functools import cache
from pathlib import Path

from ..engine.text import Refused

VERSION = 2

# `Record` says what the columns of `games` mean, and `TableRow` those of `tables`.
_GAMES = """
CREATE TABLE games (
    id INTEGER PRIMARY KEY, ended INTEGER NOT NULL,
    game TEXT NOT NULL, deal INTEGER NOT NULL, rules TEXT NOT NULL, difficulty TEXT NOT NULL,
    started TEXT, seconds REAL NOT NULL, daily TEXT,
    counts INTEGER NOT NULL, aided INTEGER NOT NULL, repeated INTEGER NOT NULL,
    win_moves INTEGER, win_seconds REAL, cursor INTEGER NOT NULL, moves TEXT NOT NULL,
    open INTEGER DEFAULT 0, reopened INTEGER DEFAULT 0,
    winning_line TEXT, aside TEXT DEFAULT '', solver_moves TEXT DEFAULT '',
    origin TEXT DEFAULT 'dealt', given_away REAL, worst_cost REAL, worst_mistake TEXT DEFAULT '',
    layout TEXT
);
CREATE INDEX by_deal ON games (game, deal) WHERE started IS NOT NULL;
CREATE INDEX by_day ON games (game, daily) WHERE daily IS NOT NULL;
CREATE INDEX by_turn ON games (ended); -- `ended` was called `turn` in format 1
"""
_NEW_IN_2 = """
CREATE TABLE tables (
    game TEXT NOT NULL, daily INTEGER NOT NULL, id INTEGER NOT NULL,
    waiting INTEGER, previous INTEGER, shown INTEGER NOT NULL, PRIMARY KEY (game, daily)
);
CREATE INDEX by_start ON games (started) WHERE started IS NOT NULL;
CREATE INDEX open_dailies ON games (game, daily) WHERE open AND daily IS NOT NULL;
CREATE INDEX counted ON games
    (game, difficulty, ended, win_moves, win_seconds, aided, repeated, open, reopened, counts)
    WHERE counts;
"""
_FORMAT_1 = """
CREATE TABLE games (
    id INTEGER PRIMARY KEY, turn INTEGER NOT NULL,
    game TEXT NOT NULL, deal INTEGER NOT NULL, rules TEXT NOT NULL, difficulty TEXT NOT NULL,
    started TEXT, seconds REAL NOT NULL, daily TEXT,
    counts INTEGER NOT NULL, aided INTEGER NOT NULL, repeated INTEGER NOT NULL,
    win_moves INTEGER, win_seconds REAL, cursor INTEGER NOT NULL, moves TEXT NOT NULL
);
CREATE TABLE tables (game TEXT PRIMARY KEY, id INTEGER NOT NULL, shown INTEGER NOT NULL);
CREATE INDEX by_turn ON games (turn);
CREATE INDEX by_deal ON games (game, deal) WHERE started IS NOT NULL;
CREATE INDEX by_day ON games (game, daily) WHERE daily IS NOT NULL;
"""
# The new columns' defaults are right for every game that has ended, so those are not rewritten.
_FROM_1 = f"""
DROP INDEX IF EXISTS counted;
ALTER TABLE games RENAME COLUMN turn TO ended;
ALTER TABLE games ADD COLUMN open INTEGER DEFAULT 0;
ALTER TABLE games ADD COLUMN reopened INTEGER DEFAULT 0;
ALTER TABLE games ADD COLUMN winning_line TEXT;
ALTER TABLE games ADD COLUMN aside TEXT DEFAULT '';
ALTER TABLE games ADD COLUMN solver_moves TEXT DEFAULT '';
ALTER TABLE games ADD COLUMN origin TEXT DEFAULT 'dealt';
ALTER TABLE games ADD COLUMN given_away REAL;
ALTER TABLE games ADD COLUMN worst_cost REAL;
ALTER TABLE games ADD COLUMN worst_mistake TEXT DEFAULT '';
ALTER TABLE games ADD COLUMN layout TEXT;
UPDATE games SET open = 1, ended = 0 WHERE win_moves IS NULL AND id IN (SELECT id FROM tables);
ALTER TABLE tables RENAME TO tables_1;
{_NEW_IN_2}
INSERT INTO tables SELECT tables_1.game, daily IS NOT NULL, id, NULL, NULL, shown
    FROM tables_1 JOIN games USING (id);
DROP TABLE tables_1;
"""


class Damaged(sqlite3.DatabaseError):
    """SQLite can read the file, but it does not hold what this program wrote."""


def is_damage(error: Exception) -> bool:
    """A full, locked or read-only disk is no damage. Python 3.10 has no error codes to ask."""
    if isinstance(error, sqlite3.OperationalError):
        return str(error).startswith(("unsupported file format", "no such"))
    return type(error) in (sqlite3.DatabaseError, sqlite3.IntegrityError, Damaged)


def version_of(db: sqlite3.Connection, path: Path) -> int:
    """0 for an empty file. Raises `Refused` for a newer format, and an error for a foreign file."""
    try:
        version: int = db.execute("PRAGMA user_version").fetchone()[0]
        if version > VERSION:
            raise Refused("{file} is from a newer version of this program", file=path)
        found = definitions(db)
    except UnicodeDecodeError:  # SQLite's complaint quotes the damaged text
        raise Damaged("malformed database schema") from None
    # A flipped bit can leave valid SQL that means something else, so every word is compared.
    if (version or found) and not (version > 0 and found >= _expected(version)):
        raise Damaged("not a history of games")
    return version


def definitions(db: sqlite3.Connection) -> set[tuple[str, ...]]:
    """Each table and index, as its words and signs."""
    rows = db.execute("SELECT type, name, tbl_name, sql FROM sqlite_master")
    return {tuple(re.findall(r"\w+|\S", " ".join(map(str, row)), re.ASCII)) for row in rows}


@cache
def _expected(version: int) -> set[tuple[str, ...]]:
    with closing(sqlite3.connect(":memory:")) as db:
        create(db, version)
        return definitions(db)


def create(db: sqlite3.Connection, version: int = VERSION) -> None:
    _run(db, _FORMAT_1 if version == 1 else _GAMES + _NEW_IN_2, version)


def bring_up_to_date(db: sqlite3.Connection, version: int) -> None:
    if version == 0:
        create(db)
    elif version == 1:
        _run(db, _FROM_1, VERSION)


def _run(db: sqlite3.Connection, steps: str, version: int) -> None:
    """In one transaction, so that a kill leaves the old format whole."""
    with db:
        db.executescript(f"BEGIN IMMEDIATE; {steps} PRAGMA user_version = {version};")
