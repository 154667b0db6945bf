"""Queries about what the reviews found. They look only at recent games, and so stay quick."""

from __future__ import annotations

from datetime import datetime
from typing import NamedTuple

from . import schema
from .history import KNOWN, History
from .record import Figures
from .statistics import Point

RECENT = 300
MEAN_OF = 10  # games
LEAST_COST = 0.1  # A smaller mistake makes no exercise.
# A game in which no move is left has its figures while it still lies open on its table.
_IS_RECENT = f"""id IN (SELECT id FROM tables UNION
    SELECT id FROM (SELECT id FROM games WHERE ended > 0 ORDER BY ended DESC LIMIT {RECENT}))"""


class JudgedGame(NamedTuple):
    id: int
    deal: int
    difficulty: str
    started: str
    counts: bool
    figures: Figures


def games_to_review(history: History) -> list[int]:
    """Those of the last five ended games that count and have no figures, the latest first."""
    rows = history.db.execute(
        f"""SELECT id, figures FROM
        (SELECT * FROM games WHERE ended > 0 ORDER BY ended DESC LIMIT 5)
        WHERE counts AND NOT open AND {KNOWN} ORDER BY ended DESC"""
    )
    return [number for number, stored in rows if Figures.read(stored) is None]


def given_away_trend(history: History, game: str, difficulty: str) -> list[Point]:
    """For each game, the mean of it and the few before it."""
    games = [g for g in _judged(history, game) if g.counts and g.difficulty == difficulty]
    given = [each.figures.given_away for each in games]
    return [
        Point(datetime.fromisoformat(each.started), sum(given[:n][-MEAN_OF:]) / min(n, MEAN_OF))
        for n, each in enumerate(games, 1)
    ]


def worst_mistakes(history: History, game: str) -> list[JudgedGame]:
    """The games with a mistake that is worth trying again, the costliest first."""
    games = [each for each in _judged(history, game) if each.figures.worst_cost >= LEAST_COST]
    return sorted(games, key=lambda each: -each.figures.worst_cost)


def _judged(history: History, game: str) -> list[JudgedGame]:
    schema.check_rows(history.db, "games", _IS_RECENT)
    rows = history.db.execute(
        f"""SELECT id, deal, difficulty, started, counts, figures FROM games
        WHERE {_IS_RECENT} AND +game = ? AND {KNOWN} ORDER BY +started""",
        (game,),
    )
    return [
        JudgedGame._make((*row, figures))
        for *row, stored in rows
        if (figures := Figures.read(stored))
    ]
