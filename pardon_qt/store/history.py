"""Every game, in SQLite. Each save is one transaction."""

from __future__ import annotations

import json
import sqlite3
from dataclasses import dataclass, field
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from ..engine.game import GAMES
from ..engine.text import Refused
from . import files, schema
from .record import Record, Row

# An SQL condition. A game that fails it is from a later release: it stays as it is, out of view.
KNOWN = "is_known(CAST(game AS BLOB), CAST(difficulty AS BLOB), CAST(rules AS BLOB))"


class TableRow(NamedTuple):
    game: str
    daily: bool
    id: int  # of the game that it shows
    waiting: int | None  # its own game, while it shows one that was only taken up
    previous: int | None  # the last game that was left there
    shown: int  # the table that was shown last has the highest number


@dataclass
class Changes:
    """What one transaction writes."""

    rows: dict[int, Row] = field(default_factory=dict)  # whole games, by their ids
    dropped: set[int] = field(default_factory=set)  # the ids of deals that were never played
    tables: list[TableRow] = field(default_factory=list)

    def add(self, later: Changes) -> None:
        """Saving the sum does what saving one after the other would do."""
        for number in later.dropped:
            self.rows.pop(number, None)
        self.rows |= later.rows
        self.dropped = (self.dropped | later.dropped) - later.rows.keys()
        tables = {(row.game, row.daily): row for row in (*self.tables, *later.tables)}
        self.tables = list(tables.values())

    def drop_unplayed_deals(self) -> None:
        self.rows = {number: row for number, row in self.rows.items() if row["started"]}
        self.tables = [table for table in self.tables if table.id in self.rows]


class History:
    """Methods raise `sqlite3.Error` when the file is damaged or cannot be written."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self.db = connection
        self.db.create_function("is_known", 3, _is_known, deterministic=True)
        self.first_number = 1  # the least that `next_id`, `next_end` and `next_shown` give
        self._last_saved: dict[int, Row] = {}

    @staticmethod
    def in_memory(original: History | None = None) -> History:
        """An empty history, or a copy."""
        db = files.connect(":memory:")
        schema.create(db) if original is None else files.copy(original.db, db)
        return History(db)

    def close(self) -> None:
        self.db.close()

    def tables(self) -> list[TableRow]:
        """The one that was shown last comes first. In a tie it is the ordinary one."""
        schema.check_rows(self.db, "tables")
        rows = self.db.execute("SELECT * FROM tables ORDER BY shown DESC, daily")
        return [TableRow(game, bool(daily), *rest) for game, daily, *rest in rows]

    def row(self, number: int) -> Row | None:
        schema.check_rows(self.db, "games", "id = ?", number)
        rows = self.db.execute("SELECT * FROM games WHERE id = ?", (number,))
        columns = [column[0] for column in rows.description]
        return next((dict(zip(columns, row, strict=True)) for row in rows.fetchall()), None)

    def find(self, number: int) -> Record | None:
        """None if there is no such game in view. Raises `Refused` for one that does not replay."""
        row = self.row(number)
        known = self._number(f"SELECT {KNOWN} FROM games WHERE id = ?", number)
        return Record.from_row(row) if row and known else None

    def record(self, number: int) -> Record:
        if (record := self.find(number)) is None:
            raise Refused("the history has no game {number}", number=number)
        return record

    def next_id(self) -> int:
        return self._next("id", "games")

    def next_end(self) -> int:
        """The place of the next result in the order of all results."""
        return self._next("ended", "games")

    def next_shown(self) -> int:
        return self._next("shown", "tables")

    def daily(self, name: str, day: date) -> int | None:
        """The id of that day's game. Format 1 could hold several, of which a won one is taken."""
        return self._number(
            "SELECT id FROM games WHERE game = ? AND daily = ?"
            " ORDER BY open DESC, win_moves IS NULL, id DESC",
            name,
            day.isoformat(),
        )

    def open_dailies(self, name: str) -> list[int]:
        """The ids of the daily games that were begun, and are neither won nor lost."""
        query = "SELECT id FROM games WHERE game = ? AND open AND daily NOT NULL AND counts"
        return [number for (number,) in self.db.execute(query, (name,))]

    def latest_daily(self, name: str, last: date) -> int | None:
        """The id of the latest daily game that was played, up to that day."""
        query = "SELECT id FROM games WHERE game = ? AND daily <= ? AND counts ORDER BY daily DESC"
        return self._number(query, name, last.isoformat())

    def has_played_daily(self, name: str, after: date, last: date) -> bool:
        query = "SELECT 1 FROM games WHERE game = ? AND daily > ? AND daily <= ? AND counts"
        return bool(self._number(query, name, after.isoformat(), last.isoformat()))

    def has_played(self, name: str, deal: int | None = None) -> bool:
        """Whether a patience, or that deal of it, was ever played."""
        query = "SELECT 1 FROM games WHERE game = ? AND started NOT NULL"
        if deal is None:
            return bool(self._number(query, name))
        return bool(self._number(f"{query} AND deal = ? AND layout IS NULL", name, deal))

    def lacks_moves_of(self, changes: Changes) -> bool:
        query = "SELECT 1 FROM games WHERE id = ? AND moves = ? AND cursor = ?"
        return any(
            row["moves"] and not self._number(query, number, row["moves"], row["cursor"])
            for number, row in changes.rows.items()
        )

    def save(self, changes: Changes) -> None:
        with self.db:
            for number in changes.dropped:
                self.db.execute("DELETE FROM games WHERE id = ?", (number,))
            for row in changes.rows.values():
                self._write(row)
            self.db.executemany("REPLACE INTO tables VALUES (?, ?, ?, ?, ?, ?)", changes.tables)
        self._last_saved = dict(changes.rows)

    def forget(self) -> None:
        """Resets the statistics. The games on the tables stay, and count if they are open."""
        with self.db:
            self.db.execute(
                f"DELETE FROM games WHERE {KNOWN} AND id NOT IN"
                " (SELECT id FROM tables UNION SELECT coalesce(waiting, id) FROM tables)"
            )
            self.db.execute(
                f"UPDATE games SET counts = counts AND open, reopened = 0, ended = 0 WHERE {KNOWN}"
            )
            self.db.execute(
                "UPDATE tables SET previous = NULL"
                f" WHERE previous NOT IN (SELECT id FROM games WHERE NOT {KNOWN})"
            )
        self._last_saved = {}

    def _write(self, row: Row) -> None:
        """Updates only the changed columns of a game that was just saved, to spare the indexes."""
        if (last := self._last_saved.get(row["id"])) is None:
            columns, marks = ", ".join(row), ", ".join("?" * len(row))
            self.db.execute(f"REPLACE INTO games ({columns}) VALUES ({marks})", (*row.values(),))
        elif new := {column: value for column, value in row.items() if value != last[column]}:
            columns = ", ".join(f"{column} = ?" for column in new)
            self.db.execute(f"UPDATE games SET {columns} WHERE id = ?", (*new.values(), row["id"]))

    def _next(self, column: str, name: str) -> int:
        return max((self._number(f"SELECT max({column}) FROM {name}") or 0) + 1, self.first_number)

    def _number(self, query: str, *values: object) -> int | None:
        rows = self.db.execute(f"{query} LIMIT 1", values).fetchall()
        number = rows[0][0] if rows else None
        if number is None or isinstance(number, int):
            return number
        raise schema.Damaged("a number is damaged")


@lru_cache(maxsize=1024)
def _is_known(game: bytes, difficulty: bytes, rules: bytes) -> bool:
    try:
        kind = GAMES[game.decode()]
        kind.of(typed=json.loads(rules).items())
        return difficulty.decode() in (*kind.difficulties, "custom")
    except (KeyError, Refused, UnicodeError):
        return False
    except (ValueError, TypeError, AttributeError):  # This is damage, which reading will name.
        return True
