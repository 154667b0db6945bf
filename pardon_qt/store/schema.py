"""The history's format, and whether a file keeps to it. An unknown name is no damage."""

import re
import sqlite3
from contextlib import closing
from functools import cache
from pathlib import Path

from ..engine.text import Refused

VERSION = 3

# `Record` says what the columns of `games` mean, and `TableRow` those of `tables`.
# `mark` holds one random number, by which the window knows its own file: see `WatchedFile`.
_DEFINITIONS = """
CREATE TABLE games (
    id INTEGER PRIMARY KEY, ended INTEGER NOT NULL,
    game TEXT NOT NULL, deal INTEGER NOT NULL, rules TEXT NOT NULL, difficulty TEXT NOT NULL,
    started TEXT, utc_offset INTEGER, seconds REAL NOT NULL, daily TEXT, origin TEXT NOT NULL,
    counts INTEGER NOT NULL, aided INTEGER NOT NULL, repeated INTEGER NOT NULL,
    open INTEGER NOT NULL, reopened INTEGER NOT NULL, win_moves INTEGER, win_seconds REAL,
    figures TEXT, layout TEXT, cursor INTEGER NOT NULL, moves TEXT NOT NULL,
    winning_line TEXT, aside TEXT NOT NULL, solver_moves TEXT NOT NULL
);
CREATE TABLE tables (
    game TEXT NOT NULL, daily INTEGER NOT NULL, id INTEGER NOT NULL,
    waiting INTEGER, previous INTEGER, shown INTEGER NOT NULL, PRIMARY KEY (game, daily)
);
CREATE TABLE mark (value INTEGER NOT NULL);
CREATE INDEX by_deal ON games (game, deal) WHERE started IS NOT NULL;
CREATE INDEX by_day ON games (game, daily) WHERE daily IS NOT NULL;
CREATE INDEX by_turn ON games (ended);
CREATE INDEX by_start ON games (started) WHERE started IS NOT NULL;
CREATE INDEX open_dailies ON games (game, daily) WHERE open AND daily IS NOT NULL;
CREATE INDEX counted ON games
    (game, difficulty, ended, win_moves, win_seconds, aided, repeated, open, reopened, counts)
    WHERE counts;
"""
_OF_A_GAME = (
    "date(daily, '+0 days') IS daily",
    "date(started, '+0 days') IS substr(started, 1, 10)",
    "seconds BETWEEN 0 AND 1e12 AND coalesce(win_seconds, 0) BETWEEN 0 AND 1e12",
)


class Damaged(sqlite3.DatabaseError):
    """SQLite can read the file, but it does not hold what this program wrote."""


class Outdated(Damaged):
    """The file has an earlier format. Like a damaged one, it is read into a new file."""

    def __init__(self, version: int) -> None:
        self.version = version


def is_damage(error: Exception) -> bool:
    """A full, locked or read-only disk is no damage. Python 3.10 has no error codes to ask."""
    if isinstance(error, sqlite3.OperationalError):
        return str(error).startswith(("unsupported file format", "no such"))
    kinds = (sqlite3.DatabaseError, sqlite3.IntegrityError, Damaged, Outdated, UnicodeDecodeError)
    return type(error) in kinds


def create(db: sqlite3.Connection) -> sqlite3.Connection:
    db.executescript(f"{_DEFINITIONS} INSERT INTO mark VALUES (0); PRAGMA user_version = {VERSION}")
    return db


@cache
def columns(name: str) -> list[tuple[str, str, bool]]:
    """The name and type of each column of `games` or `tables`, and whether it needs a value."""
    with closing(create(sqlite3.connect(":memory:"))) as db:
        return [row[1:4] for row in db.execute(f"PRAGMA table_info({name})")]


def check_format(db: sqlite3.Connection, path: Path) -> None:
    """Raises `Refused` for a newer format, and `Damaged` for anything else but today's."""
    try:
        (version,) = db.execute("PRAGMA user_version").fetchone()
        if version > VERSION:
            raise Refused("{file} is from a newer version of this program", file=path)
        if 0 < version < VERSION:
            raise Outdated(version)
        found = db.execute("SELECT sql FROM sqlite_master").fetchall()
    except UnicodeDecodeError:  # SQLite's complaint quotes the damaged text.
        raise Damaged("malformed database schema") from None
    # A flipped bit can leave valid SQL that means something else, so every word is compared.
    expected = {_words(each) for each in _DEFINITIONS.split(";")[:-1]}
    if version != VERSION or not expected <= {_words(str(sql)) for (sql,) in found}:
        raise Damaged("not a history of games")


@cache
def is_sound(name: str) -> str:
    """An SQL condition that a usable row of `games` or `tables` meets. Moves are not replayed."""
    conditions = [
        f"typeof({column}) IN ('{kind.lower()}', '{'' if required else 'null'}')"
        for column, kind, required in columns(name)
    ]
    return f"({' AND '.join([*conditions, *(_OF_A_GAME if name == 'games' else ())])})"


def check_rows(db: sqlite3.Connection, name: str, which: str = "1", *values: object) -> None:
    """Raises `Damaged` unless all rows that meet the SQL condition `which` are sound."""
    query = f"SELECT 1 FROM {name} WHERE {which} AND NOT {is_sound(name)} LIMIT 1"
    if db.execute(query, values).fetchall():
        raise Damaged("a row is damaged")


def check_everything(db: sqlite3.Connection, path: Path) -> None:
    """This reads the whole file, which the window's start has no time for."""
    check_format(db, path)
    if db.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
        raise Damaged("database disk image is malformed")
    check_rows(db, "games")
    check_rows(db, "tables")


def _words(sql: str) -> tuple[str, ...]:
    return tuple(re.findall(r"\w+|\S", sql, re.ASCII))
