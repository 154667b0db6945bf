"""The history's format, and the migration from each earlier one."""

from __future__ import annotations

import sqlite3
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
    origin TEXT DEFAULT 'dealt'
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
UPDATE games SET open = 1, ended = 0 WHERE win_moves IS NULL AND id IN (SELECT id FROM tables);
ALTER TABLE tables RENAME TO tables_1;
{_NEW_IN_2}
INSERT INTO tables SELECT tables_1.game, daily IS NOT NULL, id, NULL, NULL, shown
    FROM tables_1 JOIN games USING (id);
DROP TABLE tables_1;
"""


def version_of(db: sqlite3.Connection, path: Path) -> int:
    """0 for an empty file. Raises `Refused` for a newer format, and an error for a foreign file."""
    (version,) = db.execute("PRAGMA user_version").fetchone()
    if version > VERSION:
        raise Refused("{file} is from a newer version of this program", file=path)
    names = {name for (name,) in db.execute("SELECT name FROM sqlite_master")}
    if (version or names) and not (version > 0 and names >= {"games", "tables"}):
        raise sqlite3.DatabaseError("not a history of games")
    return int(version)


def bring_up_to_date(db: sqlite3.Connection, version: int) -> None:
    """In one transaction, so that a kill leaves the old format whole."""
    if version < VERSION:
        steps = _FROM_1 if version else _GAMES + _NEW_IN_2
        with db:
            db.executescript(f"BEGIN IMMEDIATE; {steps} PRAGMA user_version = {VERSION};")
