"""Turns the rows of each released format of the history into today's."""

import sqlite3
from collections.abc import Sequence

from . import schema
from .record import Row

_FORMAT_1 = """id ended game deal rules difficulty started seconds daily counts aided repeated
    win_moves win_seconds cursor moves"""
# The columns that format 2 added, with the values that are right for an ended game of format 1.
_ADDED_IN_2: Row = {"open": 0, "reopened": 0, "winning_line": None, "aside": "", "solver_moves": ""}
_ADDED_IN_2 |= {"origin": "dealt", "given_away": None, "worst_cost": None, "worst_mistake": ""}
_ADDED_IN_2 |= {"layout": None}
_OLD_COLUMNS = [*_FORMAT_1.split(), *_ADDED_IN_2]


def format_of(values: Sequence[object]) -> int:
    """A game's number of columns tells its format, also where the file's header is damaged."""
    return {len(_FORMAT_1.split()): 1, len(_OLD_COLUMNS): 2}.get(len(values), schema.VERSION)


def game_of_today(values: Sequence[object]) -> Sequence[object]:
    if format_of(values) == schema.VERSION:
        return values
    row = _ADDED_IN_2 | dict(zip(_OLD_COLUMNS, values, strict=False))
    # The figures of format 2 are left behind. They were a cache of what is no longer shown.
    return [row.get(name) for name, _, _ in schema.columns("games")]


def lay_tables_of_format_1(db: sqlite3.Connection, tables: Sequence[Sequence[object]]) -> None:
    """In format 1 a patience had one table, and an unwon game was open only while it lay there."""
    last = "SELECT game, id, 0 FROM (SELECT game, id, max(ended) FROM games GROUP BY game)"
    reopen = "UPDATE games SET open = 1, ended = 0 WHERE win_moves IS NULL AND id = ?"
    table = "SELECT game, daily NOT NULL, id, NULL, NULL, ? FROM games WHERE id = ?"
    for _, number, shown in tables or db.execute(last).fetchall():
        db.execute(reopen, (number,))
        db.execute(f"INSERT OR IGNORE INTO tables {table}", (shown, number))
