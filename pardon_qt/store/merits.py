"""What is special about one result. The queries stay quick however long the history is."""

from datetime import date
from typing import NamedTuple

from .history import History
from .record import Record
from .statistics import counted, daily_streak


class Merits(NamedTuple):
    streak: int = 0  # the wins in a row up to this one; for a daily deal, the days
    best_time: bool = False
    fewest_moves: bool = False


class Losses(NamedTuple):
    """A run of losses."""

    length: int
    after: int  # the place of the last win in the order of all results, or 0; it names the run


def losses_up_to(history: History, record: Record, most: int) -> Losses:
    """The losses in a row, up to `most`. This game is one of them, though it is not yet left."""
    rules = record.game.rules
    difficulty = record.difficulty or rules.difficulty
    games, values = counted(difficulty), (rules.game, difficulty)
    query = f"SELECT coalesce(max(ended), 0) {games} AND win_moves NOT NULL"
    (last_win,) = history.db.execute(query, values).fetchone()
    earlier = history.db.execute(
        f"SELECT 1 {games} AND ended > ?3 AND id != ?4 LIMIT ?5",
        (*values, last_win, record.id, most - 1),
    ).fetchall()
    return Losses(len(earlier) + 1, last_win)


def merits_of(history: History, record: Record, today: date) -> Merits:
    """A first win is no new best, as there is nothing that it beats."""
    if not (record.won and record.counts) or record.reopened:
        return Merits()
    rules = record.game.rules
    difficulty = record.difficulty or rules.difficulty
    earlier = f"{counted(difficulty)} AND ended < ?3"
    values = rules.game, difficulty, record.ended

    def beats_all(column: str, figure: float | None) -> bool:
        rivals = f"SELECT 1 {earlier} AND {column} NOT NULL AND NOT (repeated OR reopened)"
        query = f"SELECT EXISTS ({rivals}) AND NOT EXISTS ({rivals} AND {column} <= ?4)"
        return not record.repeated and bool(
            history.db.execute(query, (*values, figure)).fetchone()[0]
        )

    if record.daily is None:
        (streak,) = history.db.execute(
            f"""SELECT count(win_moves) + 1 {earlier} AND ended > coalesce((
                SELECT ended {earlier} AND (reopened OR (win_moves IS NULL AND NOT open))
                ORDER BY ended DESC LIMIT 1), 0)""",
            values,
        ).fetchone()
    else:
        streak = daily_streak(history, rules.game, today)
    time, moves = record.win_seconds, record.win_moves
    return Merits(streak, beats_all("win_seconds", time), beats_all("win_moves", moves))


def daily_is_won(history: History, name: str, day: date) -> bool:
    query = "SELECT 1 FROM games WHERE game = ? AND daily = ? AND win_moves NOT NULL"
    return bool(history.db.execute(query, (name, day.isoformat())).fetchall())
