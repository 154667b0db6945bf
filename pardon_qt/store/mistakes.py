"""Queries about what the reviews found. They look only at recent games, and so stay quick."""

from __future__ import annotations

from datetime import datetime
from typing import NamedTuple

from . import checks
from .history import History
from .statistics import Point

RECENT = 300
MEAN_OF = 10  # games
LEAST_COST = 0.1  # a smaller mistake makes no puzzle
# A game in which no move is left has its figure while it still lies open on its table.
_RECENT_GAMES = f"""(SELECT * FROM games WHERE id IN (SELECT id FROM tables UNION
    SELECT id FROM (SELECT id FROM games WHERE ended > 0 ORDER BY ended DESC LIMIT {RECENT})))"""


class WorstMistake(NamedTuple):
    id: int  # of its game
    deal: int
    cursor: int


def games_to_review(history: History) -> list[int]:
    """Those of the last five ended games that count and have no figure, the latest first."""
    rows = history.db.execute(
        """SELECT id FROM (SELECT * FROM games WHERE ended > 0 ORDER BY ended DESC LIMIT 5)
        WHERE counts AND NOT open AND given_away IS NULL ORDER BY ended DESC"""
    )
    return [number for (number,) in rows]


def given_away_trend(history: History, game: str, difficulty: str) -> list[Point]:
    """For each game, the mean of it and the few before it."""
    checks.check_games(history.db, _RECENT_GAMES)
    rows = history.db.execute(
        f"""SELECT started, given_away FROM {_RECENT_GAMES}
        WHERE counts AND game = ? AND difficulty = ? AND given_away NOT NULL ORDER BY started""",
        (game, difficulty),
    ).fetchall()
    figures = [figure for _, figure in rows]
    return [
        Point(
            datetime.fromisoformat(started), sum(figures[max(0, n - MEAN_OF) : n]) / min(n, MEAN_OF)
        )
        for n, (started, _) in enumerate(rows, 1)
    ]


def worst_mistakes(history: History, game: str) -> list[WorstMistake]:
    """The costliest first."""
    checks.check_games(history.db, _RECENT_GAMES)
    rows = history.db.execute(
        f"""SELECT id, deal, CAST(worst_mistake AS INTEGER) FROM {_RECENT_GAMES}
        WHERE game = ? AND worst_cost >= ? ORDER BY worst_cost DESC""",
        (game, LEAST_COST),
    )
    return [WorstMistake(*row) for row in rows]
