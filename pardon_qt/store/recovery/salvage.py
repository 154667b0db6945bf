"""Reads a history of any released format into memory, with all that damage has left of it."""

import os
import sqlite3
from collections.abc import Iterable, Sequence
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any, NamedTuple

from .. import files, migration, schema
from ..history import History
from .backup import backup_of

Values = tuple[Any, ...]
# No table names a game that is gone, and a table that is gone gets its last open game.
_MEND_TABLES = """
DELETE FROM tables WHERE NOT EXISTS (SELECT 1 FROM games
    WHERE id = tables.id AND game = tables.game AND (daily NOT NULL) = tables.daily);
UPDATE tables SET waiting = (SELECT id FROM games WHERE id = waiting),
    previous = (SELECT id FROM games WHERE id = previous);
INSERT OR IGNORE INTO tables SELECT game, daily NOT NULL, max(id), NULL, NULL, 0
    FROM games WHERE open GROUP BY game, daily NOT NULL;
"""


class Salvage(NamedTuple):
    history: History
    lost: set[int]  # the ids of the games that are known to be missing
    sure: bool  # nothing else can be missing


def read(path: Path) -> History:
    """For reading only, also while a window writes. A missing file counts as empty."""
    if not path.exists():
        return History.in_memory()
    try:
        with ExitStack() as stack:
            db = stack.enter_context(closing(files.connect_to_read(path)))
            schema.check_everything(db, path)
            stack.pop_all()
        return History(db)
    except sqlite3.Error as error:
        found = salvage(path) if schema.is_damage(error) else None
        if found is None or not (found.sure or found.history.next_id() > 1):
            raise
        return found.history


def salvage(path: Path) -> Salvage:
    """What the file no longer gives is taken from its backup."""
    history, (games, tables, ids, sure) = History.in_memory(), _readable(path)
    with history.db as db:
        _insert(db, "games", map(migration.game_of_today, games))
        missing = ids - _ids_in(db)
        if missing or not sure or not tables:
            spare_games, spare_tables, _, _ = _readable(backup_of(path))
            # A game that a sound index does not list was deleted, and must not come back.
            spare_games = [game for game in spare_games if game[0] in missing or not sure]
            _insert(db, "games", spare_games)
            tables, sure = tables or spare_tables, sure and not spare_games
        if games and migration.format_of(games[0]) == 1:
            migration.lay_tables_of_format_1(db, [row for row in tables if len(row) == 3])
        else:
            _insert(db, "tables", tables)
        db.executescript(_MEND_TABLES)
    return Salvage(history, missing - _ids_in(db), sure)


def _readable(path: Path) -> tuple[list[Values], list[Values], set[int], bool]:
    """The games, the tables, the ids of all games, and whether those are certainly all."""
    if not os.access(path, os.R_OK) or not path.stat().st_size:
        return [], [], set(), False
    with closing(files.connect_to_read(path)) as db:
        # With this, SQLite passes over a faulty index definition and a file that is cut short.
        db.execute("PRAGMA writable_schema = ON")
        games, scanned = _select(db, "SELECT * FROM games")
        listed, indexed = _select(db, "SELECT id FROM games INDEXED BY by_turn")
        ids, sure = {row[0] for row in games + listed}, scanned or indexed
        # A scan stops at a bad page or passes it over, so the other games are asked for by id.
        # Without the index, each id is tried that a file of this size is likely to hold.
        likely = () if sure else range(path.stat().st_size // 50)
        for number in ids.union(likely) - {game[0] for game in games}:
            games += _select(db, "SELECT * FROM games WHERE id = ?", number)[0]
        if not all(isinstance(number, int) for number in ids):  # The ids' definition is damaged.
            return [], [], set(), False
        return games, _select(db, "SELECT * FROM tables")[0], ids, sure


def _select(db: sqlite3.Connection, query: str, *values: object) -> tuple[list[Values], bool]:
    """The rows up to the first damage, and whether they are all."""
    rows: list[Values] = []
    try:
        rows.extend(db.execute(query, values))
    except (sqlite3.Error, UnicodeError) as error:
        if not schema.is_damage(error):
            raise
        return rows, False
    return rows, True


def _ids_in(db: sqlite3.Connection) -> set[int]:
    return {number for (number,) in db.execute("SELECT id FROM games")}


def _insert(db: sqlite3.Connection, name: str, rows: Iterable[Sequence[object]]) -> None:
    """A row that is not sound is left out."""
    size = len(schema.columns(name))
    insert = f"INSERT OR IGNORE INTO {name} VALUES ({', '.join('?' * size)})"
    db.executemany(insert, (row for row in rows if len(row) == size))
    db.execute(f"DELETE FROM {name} WHERE NOT {schema.is_sound(name)}")
