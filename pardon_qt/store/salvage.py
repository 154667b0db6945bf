"""Makes a sound history, in memory, of all that is readable in a damaged file."""

from __future__ import annotations

import json
import sqlite3
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ..engine.game import GAMES
from . import checks, files, schema
from .pages import Pages, Value

# A row is known by its number of values. A migrated game keeps the 16 that it had.
_GAME_1, _TABLE_1, _TABLE_2 = 16, 3, 6


class Salvage(NamedTuple):
    db: sqlite3.Connection
    lost: set[int]  # the ids of the games that are known to be missing
    cut_short: bool  # the end of the file is gone, and with it any trace of some games


def salvage(path: Path) -> Salvage:
    """No connection of this process may be open: closing the file would end its locks."""
    pages = Pages(path)
    rows = list(pages.rows())
    games = [[rowid, *values[1:]] for rowid, values in rows if len(values) >= _GAME_1]
    is_new = pages.user_version == 2 or any(len(game) > _GAME_1 for game in games)
    tables = [values for _, values in rows if len(values) == (_TABLE_2 if is_new else _TABLE_1)]
    db = files.connect(":memory:")
    schema.create(db, 2 if is_new else 1)
    with db:
        _insert(db, "games", games)
        _insert(db, "tables", tables)
        _mend_names(db)
        if not is_new:
            _mend_tables_of_format_1(db)
    schema.bring_up_to_date(db, 2 if is_new else 1)
    with db:
        db.execute(f"DELETE FROM games WHERE NOT {checks.is_sound('games')}")
        _mend_tables(db)
    # Only the index `by_turn` has entries of two integers, and it has one for every game.
    indexed = (entry for entry in pages.index_entries() if list(map(type, entry)) == [int, int])
    known = {entry[1] for entry in indexed} | {game[0] for game in games}
    lost = known - {number for (number,) in db.execute("SELECT id FROM games")}
    return Salvage(db, {number for number in lost if isinstance(number, int)}, pages.cut_short)


def _insert(db: sqlite3.Connection, table: str, rows: list[list[Value]]) -> None:
    """Missing values get their defaults. A row that breaks a constraint is left out."""
    columns = [column[1] for column in db.execute(f"PRAGMA table_info({table})")]
    for row in rows:
        if len(row) <= len(columns):
            names, marks = ", ".join(columns[: len(row)]), ", ".join("?" * len(row))
            db.execute(f"INSERT OR IGNORE INTO {table} ({names}) VALUES ({marks})", row)


def _mend_names(db: sqlite3.Connection) -> None:
    """A game's rules tell which patience it is, and at what difficulty."""
    rows = db.execute("SELECT id, game, difficulty, rules FROM games").fetchall()
    for number, game, difficulty, text in rows:
        if (game, difficulty) in checks.KINDS:
            continue
        for name, patience in GAMES.items():
            with suppress(ValueError, TypeError, AttributeError):
                values = json.loads(text)
                rules = patience.of(typed=values.items())
                if rules.values == values:
                    mend = "UPDATE games SET game = ?, difficulty = ? WHERE id = ?"
                    db.execute(mend, (name, rules.difficulty, number))


def _mend_tables_of_format_1(db: sqlite3.Connection) -> None:
    """There, a game that is on no table is lost. So a table that is gone gets the last game."""
    db.execute(
        """DELETE FROM tables WHERE game NOT IN (SELECT game FROM games)
        OR typeof(id) != 'integer' OR typeof(shown) != 'integer'"""
    )
    db.execute(
        """INSERT OR IGNORE INTO tables
        SELECT game, id, 0 FROM (SELECT game, id, max(turn) FROM games GROUP BY game)"""
    )


def _mend_tables(db: sqlite3.Connection) -> None:
    """No table names a game that is gone, and a table that is gone gets its last open game."""
    db.execute(
        f"""DELETE FROM tables WHERE NOT {checks.is_sound("tables")} OR NOT EXISTS (
            SELECT 1 FROM games WHERE id = tables.id AND game = tables.game
            AND (daily NOT NULL) = tables.daily)"""
    )
    for column in ("waiting", "previous"):
        db.execute(
            f"UPDATE tables SET {column} = NULL WHERE {column} NOT IN (SELECT id FROM games)"
        )
    db.execute(
        """INSERT OR IGNORE INTO tables SELECT game, daily NOT NULL, max(id), NULL, NULL, 0
        FROM games WHERE open GROUP BY game, daily NOT NULL"""
    )
