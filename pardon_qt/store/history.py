"""Every game, in SQLite. Each save is one transaction."""

from __future__ import annotations

import re
import sqlite3
from contextlib import ExitStack, closing
from datetime import date
from pathlib import Path
from typing import Any, cast

from ..engine.game import Game
from ..engine.text import Refused
from .record import Record

VERSION = 1
_SCHEMA = f"""
BEGIN;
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
CREATE INDEX counted ON games
    (game, difficulty, turn, win_moves, win_seconds, aided, repeated, counts) WHERE counts;
PRAGMA user_version = {VERSION};
COMMIT;
"""


class History:
    """Methods raise `sqlite3.Error` when the file is damaged or cannot be written."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self.db = connection
        self._last: dict[str, Any] = {}

    @staticmethod
    def open(path: Path) -> History:
        path.parent.mkdir(parents=True, exist_ok=True)
        db = sqlite3.connect(path, timeout=0.2)
        try:
            empty = _is_empty(db, path)
            db.execute("PRAGMA journal_mode = WAL")
            # A commit then survives a killed program without waiting for the disk; see `flush`.
            db.execute("PRAGMA synchronous = NORMAL")
            db.execute("PRAGMA wal_autocheckpoint = 10000")
            if empty:
                db.executescript(_SCHEMA)
        except (sqlite3.Error, Refused):
            db.close()
            raise
        return History(db)

    @staticmethod
    def read(path: Path) -> History:
        """For reading only, also while a window writes. No file is an empty history."""
        if not path.exists():
            return History.in_memory()
        try:
            return History._read(path, "mode=ro")
        except sqlite3.OperationalError:  # a read-only folder has no room for the WAL's index
            return History._read(path, "immutable=1")

    @staticmethod
    def _read(path: Path, how: str) -> History:
        # SQLite takes no host name, so a Windows share has to be part of the path.
        uri = re.sub("^file://(?!/)", "file:////", path.as_uri())
        with ExitStack() as stack:  # Windows cannot rename a file that is left open
            db = stack.enter_context(closing(sqlite3.connect(f"{uri}?{how}", uri=True)))
            if _is_empty(db, path):
                return History.in_memory()
            stack.pop_all()
        return History(db)

    @staticmethod
    def in_memory(original: History | None = None) -> History:
        db = sqlite3.connect(":memory:")
        if original is None:
            db.executescript(_SCHEMA)
        else:
            original.db.backup(db)
        return History(db)

    def close(self) -> None:
        self.db.close()

    def flush(self) -> None:
        """Waits for the disk, so that a power cut loses nothing."""
        self.db.execute("PRAGMA wal_checkpoint(PASSIVE)")
        # The first write after a checkpoint waits for the disk too: let it not be a move.
        self.db.execute(f"PRAGMA user_version = {VERSION}")

    def tables(self) -> dict[str, int]:
        """The id of the game on each patience's table. The one last shown comes first."""
        return dict(self.db.execute("SELECT game, id FROM tables ORDER BY shown DESC"))

    def record(self, number: int) -> Record:
        rows = self.db.execute("SELECT * FROM games WHERE id = ?", (number,))
        columns = [column[0] for column in rows.description]
        for row in rows.fetchall():
            return Record.from_row(dict(zip(columns, row, strict=True)))
        raise Refused("a saved game is missing")

    def save(self, record: Record, shown: bool = True) -> None:
        """Stores a record as the one on its patience's table."""
        row = record.row()
        with self.db:
            if row["turn"] is None:
                (row["turn"],) = self.db.execute("SELECT max(turn) FROM games").fetchone()
                row["turn"] = (row["turn"] or 0) + 1
            if row["id"] is not None and row["id"] == self._last.get("id"):
                self._update({key: v for key, v in row.items() if v != self._last[key]}, row["id"])
            else:
                row["id"] = self._replace(row)
                self._put_on_table(row, shown)
        record.id, record.turn = row["id"], row["turn"]
        self._last = row if shown else {}

    def _update(self, changes: dict[str, Any], number: int) -> None:
        """Columns that are left alone cost no index a write."""
        if changes:
            columns = ", ".join(f"{column} = ?" for column in changes)
            self.db.execute(f"UPDATE games SET {columns} WHERE id = ?", (*changes.values(), number))

    def _replace(self, row: dict[str, Any]) -> int | None:
        columns, marks = ", ".join(row), ", ".join("?" * len(row))
        statement = f"INSERT OR REPLACE INTO games ({columns}) VALUES ({marks})"
        return self.db.execute(statement, tuple(row.values())).lastrowid

    def _put_on_table(self, row: dict[str, Any], shown: bool) -> None:
        self.db.execute(
            "DELETE FROM games WHERE moves = '' AND id != :id"
            " AND id = (SELECT id FROM tables WHERE game = :game)",
            row,
        )
        if shown:
            self.db.execute("UPDATE tables SET shown = 0")
        self.db.execute("REPLACE INTO tables VALUES (?, ?, ?)", (row["game"], row["id"], shown))

    def mark_aided(self, record: Record) -> None:
        """Unlike `save`, this puts nothing on a table."""
        with self.db:
            self.db.execute("UPDATE games SET aided = 1 WHERE id = ?", (record.id,))

    def daily(self, name: str, day: date) -> int | None:
        """The id of the last game of that day's deal."""
        query = "SELECT max(id) FROM games WHERE game = ? AND daily = ?"
        return cast("int | None", self.db.execute(query, (name, str(day))).fetchone()[0])

    def has_played(self, name: str, game: Game | None = None) -> bool:
        """Whether a patience, or that deal of it, was ever played."""
        low, high = (game.deal, game.deal) if game else (0, 2**62)
        query = "SELECT 1 FROM games WHERE game = ? AND deal BETWEEN ? AND ? AND started NOT NULL"
        return bool(self.db.execute(f"{query} LIMIT 1", (name, low, high)).fetchall())

    def forget(self) -> None:
        """Resets the statistics. The games on the tables stay, and count if still unwon."""
        with self.db:
            self.db.execute("DELETE FROM games WHERE id NOT IN (SELECT id FROM tables)")
            self.db.execute("UPDATE games SET counts = 0 WHERE win_moves NOT NULL")
        self._last = {}


def _is_empty(db: sqlite3.Connection, path: Path) -> bool:
    (version,) = db.execute("PRAGMA user_version").fetchone()
    if version > VERSION:
        raise Refused("{file} is from a newer version of this program", file=path)
    names = {name for (name,) in db.execute("SELECT name FROM sqlite_master")}
    if (version or names) and not (version == VERSION and names >= {"games", "tables"}):
        raise sqlite3.DatabaseError("not a history of games")
    return not names
