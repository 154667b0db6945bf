"""Queries about what the reviews found. They look only at recent games, and so stay quick."""

from collections.abc import Collection
from datetime import datetime
from typing import NamedTuple

from . import schema
from .history import KNOWN, History
from .record import Figures, Record
from .statistics import Point, record_if_readable

RECENT = 300
MEAN_OF = 10  # games
GAMES_FOR_A_HABIT = 20
_LAST_ENDED = f"(SELECT * FROM games WHERE ended > 0 ORDER BY ended DESC LIMIT {RECENT})"
# A game in which no move is left has its figures while it still lies open on its table.
_IS_RECENT = f"id IN (SELECT id FROM tables UNION SELECT id FROM {_LAST_ENDED})"


class JudgedGame(NamedTuple):
    id: int
    deal: int
    difficulty: str
    started: str
    figures: Figures


class WeakHabit(NamedTuple):
    habit: str  # its id
    broken_in: int  # so many games
    games: int  # that were looked at


def next_to_review(history: History, without: Collection[int] = ()) -> Record | None:
    """The latest ended game that counts and has no figures."""
    rows = history.db.execute(
        f"SELECT id, figures FROM {_LAST_ENDED} WHERE counts AND NOT open ORDER BY ended DESC"
    )
    for number, stored in rows.fetchall():
        is_due = number not in without and Figures.read(stored) is None
        if is_due and (record := record_if_readable(history, number)):
            return record
    return None


def is_recent(history: History, number: int) -> bool:
    """Whether it is among the games whose figures are looked at."""
    query = f"SELECT 1 FROM games WHERE id = ? AND counts AND {_IS_RECENT}"
    return bool(history.db.execute(query, (number,)).fetchall())


def skill_trend(history: History, game: str, difficulty: str) -> list[Point]:
    """For each game that has a skill, the mean of it and the few before it."""
    rated = [
        (datetime.fromisoformat(each.started), each.figures.skill)
        for each in judged_games(history, game)
        if each.difficulty == difficulty and each.figures.skill is not None
    ]
    skills = [skill for _, skill in rated]
    # Importing `statistics` for the mean would slow every start.
    lasts = ((time, skills[:n][-MEAN_OF:]) for n, (time, _) in enumerate(rated, 1))
    return [Point(time, sum(last) / len(last)) for time, last in lasts]


def weakest_habit(history: History, game: str) -> WeakHabit | None:
    """The one that was broken in most of the last games. Between equals, the costlier."""
    games = [each.figures.slips for each in judged_games(history, game)[-GAMES_FOR_A_HABIT:]]

    def weight(habit: str) -> tuple[int, float]:
        costs = [[slip.cost for slip in slips if slip.habit == habit] for slips in games]
        return sum(map(bool, costs)), sum(map(sum, costs))

    habit = max((slip.habit for slips in games for slip in slips), key=weight, default=None)
    return None if habit is None else WeakHabit(habit, weight(habit)[0], len(games))


def judged_games(history: History, game: str) -> list[JudgedGame]:
    """The recent games that count and have their figures, the latest last."""
    schema.check_rows(history.db, "games", _IS_RECENT)
    rows = history.db.execute(
        f"""SELECT id, deal, difficulty, started, figures FROM games
        WHERE {_IS_RECENT} AND +counts AND +game = ? AND {KNOWN} ORDER BY +started, +id""",
        (game,),
    )
    return [
        JudgedGame._make((*row, figures))
        for *row, stored in rows
        if (figures := Figures.read(stored))
    ]
