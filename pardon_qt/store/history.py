"""Every game, in SQLite. Each save is one transaction."""

from __future__ import annotations

import sqlite3
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import NamedTuple

from ..engine.text import Refused
from . import checks, opening, schema
from .record import Record, Row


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


class History:
    """Methods raise `sqlite3.Error` when the file is damaged or cannot be written."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self.db = connection
        self._last_saved: dict[int, Row] = {}

    @staticmethod
    def open(path: Path) -> History:
        """For writing. A missing file is made, and one of an earlier format is migrated."""
        return History(opening.for_writing(path))

    @staticmethod
    def read(path: Path) -> History:
        """For reading only, also while a window writes. Of a damaged file, what is readable."""
        return History(opening.for_reading(path))

    @staticmethod
    def in_memory(original: History | None = None) -> History:
        """An empty history, or a copy in today's format."""
        return History(opening.in_memory(None if original is None else original.db))

    def close(self) -> None:
        self.db.close()

    def flush(self) -> None:
        """Waits for the disk, so that a power cut loses nothing."""
        self.db.execute("PRAGMA wal_checkpoint(PASSIVE)")
        # The first write after a checkpoint waits for the disk too: let it not be a move.
        self.db.execute(f"PRAGMA user_version = {schema.VERSION}")

    def tables(self) -> list[TableRow]:
        """The one that was shown last comes first."""
        checks.check_tables(self.db)
        rows = self.db.execute("SELECT * FROM tables ORDER BY shown DESC")
        return [TableRow(game, bool(daily), *rest) for game, daily, *rest in rows]

    def on_tables(self) -> Changes:
        """The tables and their games: all that play needs in order to go on."""
        tables = self.tables()
        numbers = {n for table in tables for n in (table.id, table.waiting, table.previous) if n}
        return Changes({n: row for n in numbers if (row := self.row(n))}, tables=tables)

    def row(self, number: int) -> Row | None:
        checks.check_game(self.db, number)
        rows = self.db.execute("SELECT * FROM games WHERE id = ?", (number,))
        columns = [column[0] for column in rows.description]
        return next((dict(zip(columns, row, strict=True)) for row in rows.fetchall()), None)

    def record(self, number: int) -> Record:
        if (row := self.row(number)) is None:
            raise Refused("the history has no game {number}", number=number)
        return Record.from_row(row)

    def next_id(self) -> int:
        return (self._number("SELECT max(id) FROM games") or 0) + 1

    def next_end(self) -> int:
        """The place of the next result in the order of all results."""
        return (self._number("SELECT max(ended) FROM games") or 0) + 1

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

    def has_played_daily_after(self, name: str, day: date) -> bool:
        query = "SELECT 1 FROM games WHERE game = ? AND daily > ? AND counts"
        return bool(self._number(query, name, day.isoformat()))

    def has_played(self, name: str, deal: int | None = None) -> bool:
        """Whether a patience, or that deal of it, was ever played."""
        query = "SELECT 1 FROM games WHERE game = ? AND started NOT NULL"
        if deal is None:
            return bool(self._number(query, name))
        return bool(self._number(f"{query} AND deal = ? AND layout IS NULL", name, deal))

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
                "DELETE FROM games WHERE id NOT IN"
                " (SELECT id FROM tables UNION SELECT coalesce(waiting, id) FROM tables)"
            )
            self.db.execute("UPDATE games SET counts = counts AND open, reopened = 0, ended = 0")
            self.db.execute("UPDATE tables SET previous = NULL")
        self._last_saved = {}

    def _write(self, row: Row) -> None:
        """Of the game that was saved last, only what has changed: that spares the indexes."""
        if (last := self._last_saved.get(row["id"])) is None:
            columns, marks = ", ".join(row), ", ".join("?" * len(row))
            self.db.execute(f"REPLACE INTO games ({columns}) VALUES ({marks})", (*row.values(),))
        elif new := {column: value for column, value in row.items() if value != last[column]}:
            columns = ", ".join(f"{column} = ?" for column in new)
            self.db.execute(f"UPDATE games SET {columns} WHERE id = ?", (*new.values(), row["id"]))

    def _number(self, query: str, *values: object) -> int | None:
        rows = self.db.execute(f"{query} LIMIT 1", values).fetchall()
        number = rows[0][0] if rows else None
        if number is None or isinstance(number, int):
            return number
        raise schema.Damaged("a number is damaged")
