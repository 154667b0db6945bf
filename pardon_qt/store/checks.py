"""Finds the damage that SQLite does not notice. Each check raises `Damaged`."""

from __future__ import annotations

import sqlite3
from contextlib import closing
from functools import cache

from ..engine.game import GAMES
from . import schema

# Each patience with each difficulty that a row may name.
KINDS = {(name, each) for name, rules in GAMES.items() for each in (*rules.difficulties, "custom")}


@cache
def is_sound(table: str) -> str:
    """An SQL condition that a row meets if the statistics can use it. Moves are not replayed."""
    with closing(sqlite3.connect(":memory:")) as db:
        schema.create(db)
        columns = db.execute(f"PRAGMA table_info({table})").fetchall()
    conditions = []
    for _, name, kind, required, default, _ in columns:
        fits = f"typeof({name}) = '{kind.lower()}'"
        conditions.append(fits if required or default else f"({fits} OR {name} IS NULL)")
    if table == "games":
        kinds = ", ".join(f"'{game} {difficulty}'" for game, difficulty in sorted(KINDS))
        conditions += [
            f"game || ' ' || difficulty IN ({kinds})",
            "date(daily, '+0 days') IS daily",
            "date(started, '+0 days') IS substr(started, 1, 10)",
            "seconds BETWEEN 0 AND 1e12 AND coalesce(win_seconds, 0) BETWEEN 0 AND 1e12",
        ]
    else:
        conditions.append("game IN ({})".format(", ".join(f"'{name}'" for name in GAMES)))
    return f"({' AND '.join(conditions)})"


def check_game(db: sqlite3.Connection, number: int) -> None:
    _find_none(db, f"games WHERE id = ? AND NOT {is_sound('games')}", number)


def check_games(db: sqlite3.Connection, subquery: str) -> None:
    _find_none(db, f"{subquery} WHERE NOT {is_sound('games')}")


def check_tables(db: sqlite3.Connection) -> None:
    _find_none(db, f"tables WHERE NOT {is_sound('tables')}")


def check_kinds(db: sqlite3.Connection) -> None:
    """No counted game hides under a misspelt name. This jumps through an index, so it is quick."""
    counted = "SELECT game, difficulty FROM games WHERE counts AND {} ORDER BY 1, 2 LIMIT 1"
    kind = ("", "")
    while found := (
        db.execute(counted.format("game = ? AND difficulty > ?"), kind).fetchall()
        or db.execute(counted.format("game > ?"), kind[:1]).fetchall()
    ):
        if found[0] not in KINDS or found[0] <= kind:
            raise schema.Damaged("a row is damaged")
        kind = found[0]


def check_everything(db: sqlite3.Connection) -> None:
    """This reads the whole file, which the window's start has no time for."""
    if db.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
        raise schema.Damaged("database disk image is malformed")
    _find_none(db, f"games WHERE NOT {is_sound('games')}")
    check_tables(db)
    check_kinds(db)


def _find_none(db: sqlite3.Connection, rows: str, *values: object) -> None:
    if db.execute(f"SELECT 1 FROM {rows} LIMIT 1", values).fetchall():
        raise schema.Damaged("a row is damaged")
