"""Statistics are queries over the history, never counters, so they cannot drift."""

from __future__ import annotations

import csv
import io
from datetime import date, timedelta
from typing import NamedTuple

from ..engine.game import GAMES
from .history import History

_OUTCOME = "CASE WHEN win_moves NOT NULL THEN 'won' WHEN open THEN 'open' ELSE 'lost' END"
# A win after a loss changes only how many games are won and lost.
_WON_AT_ONCE = "win_moves NOT NULL AND NOT reopened"
_FIRST_RESULTS = f"""SELECT coalesce(group_concat(result, ''), '') FROM (
    SELECT CASE WHEN {_WON_AT_ONCE} THEN 'W' WHEN reopened OR NOT open THEN 'L' END AS result
    FROM games WHERE counts AND game = ?1 AND difficulty = ?2 ORDER BY ended)"""


class Summary(NamedTuple):
    game: str
    difficulty: str
    played: int
    won: int
    lost: int
    unaided: int
    win_rate: float
    current_streak: int
    best_streak: int
    best_seconds: float | None
    fewest_moves: int | None
    daily_streak: int | None  # at normal, where the daily deals are played


class Entry(NamedTuple):
    """A line of the list of recent games."""

    id: int
    started: str
    game: str
    deal: int
    difficulty: str
    outcome: str  # won, lost or open
    counts: bool
    moves: int
    seconds: float
    daily: str | None


def summaries(history: History, today: date | None = None) -> list[Summary]:
    """One for each game and difficulty that was played."""
    found = (
        _summary(history, game, difficulty, today or date.today())
        for game, rules in GAMES.items()
        for difficulty in (*rules.difficulties, "custom")
    )
    return [summary for summary in found if summary]


def _summary(history: History, game: str, difficulty: str, today: date) -> Summary | None:
    played, won, lost, unaided, seconds, moves, results = history.db.execute(
        f"""SELECT count(*), count(win_moves), sum(win_moves IS NULL AND NOT open),
            sum({_WON_AT_ONCE} AND NOT aided),
            min(CASE WHEN NOT (repeated OR reopened) THEN win_seconds END),
            min(CASE WHEN NOT (repeated OR reopened) THEN win_moves END), ({_FIRST_RESULTS})
        FROM games WHERE counts AND game = ?1 AND difficulty = ?2""",
        (game, difficulty),
    ).fetchone()
    if not played:
        return None
    streaks = [len(streak) for streak in results.split("L")]
    return Summary(
        *(game, difficulty, played, won, lost, unaided, round(won / max(1, won + lost), 4)),
        *(streaks[-1], max(streaks), seconds and int(seconds * 10) / 10, moves),
        daily_streak(history, game, today) if difficulty == "normal" else None,
    )


def daily_streak(history: History, game: str, today: date) -> int:
    """Daily deals in a row that were begun on their day and won. Today's may still be open."""
    rows = history.db.execute(
        f"""SELECT daily FROM games INDEXED BY by_day WHERE game = ? AND daily NOT NULL
        AND counts AND {_WON_AT_ONCE} AND daily = substr(started, 1, 10)""",
        (game,),
    )
    won = {day for (day,) in rows}
    streak = 0
    while str(today - timedelta(streak + 1)) in won:
        streak += 1
    return streak + (str(today) in won)


def trend(history: History, game: str, difficulty: str, points: int = 60) -> list[float]:
    """The win rate over time: each point covers a tenth of the ended games, and at least 10."""
    (results,) = history.db.execute(
        """SELECT coalesce(group_concat(result, ''), '') FROM (
        SELECT CASE WHEN win_moves NOT NULL THEN 'W' WHEN NOT open THEN 'L' END AS result
        FROM games WHERE counts AND game = ? AND difficulty = ? ORDER BY ended)""",
        (game, difficulty),
    ).fetchone()
    count = len(results)
    window, points = max(10, count // 10), min(points, count)
    ends = [count * n // points for n in range(1, points + 1)]
    return [results.count("W", max(0, end - window), end) / min(end, window) for end in ends]


def recent(history: History, skip: int = 0, count: int = 50) -> list[Entry]:
    rows = history.db.execute(
        f"""SELECT id, started, game, deal, difficulty, {_OUTCOME}, counts,
            coalesce(win_moves, cursor), coalesce(win_seconds, seconds), daily
        FROM games WHERE started NOT NULL ORDER BY started DESC, id DESC LIMIT ? OFFSET ?""",
        (count, skip),
    )
    return [Entry(*row) for row in rows]


def lines(history: History, number: int) -> list[list[str]]:
    """A game's lines as they are stored: the present one first, then those set aside."""
    present, winning, aside = history.db.execute(
        "SELECT moves, winning_line, aside FROM games WHERE id = ?", (number,)
    ).fetchone()
    found = dict.fromkeys((present, winning or present, *aside.splitlines()))
    return [line.split() for line in found]


def as_csv(rows: list[Summary]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows([Summary._fields, *rows])
    return text.getvalue()
