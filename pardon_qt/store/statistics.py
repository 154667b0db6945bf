"""Statistics are queries over the history, never counters, so they cannot drift."""

from datetime import date, datetime, timedelta
from enum import Enum, auto
from typing import NamedTuple

from ..engine.game import GAMES
from ..engine.text import Refused
from . import schema
from .history import KNOWN, History
from .record import Record

_OUTCOME = "CASE WHEN win_moves NOT NULL THEN 'won' WHEN open THEN 'open' ELSE 'lost' END"
# A win after a loss changes only how many games are won and lost.
_WON_AT_ONCE = "win_moves NOT NULL AND NOT reopened"
_IN_TIME = f"{_WON_AT_ONCE} AND daily = substr(started, 1, 10)"
_FIRST_RESULT = f"CASE WHEN {_WON_AT_ONCE} THEN 'W' WHEN reopened OR NOT open THEN 'L' END"
# The games of the patience ?1, or of all if that is NULL.
_BEGUN = f"FROM games WHERE started NOT NULL AND coalesce(game = ?1, 1) AND {KNOWN}"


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
    layout: bool  # if so, `deal` did not give its cards


class Point(NamedTuple):
    """A figure at some time."""

    time: datetime
    value: float


class DayState(Enum):
    """What became of a daily deal that was played."""

    OPEN = auto()
    LOST = auto()
    WON_LATE = auto()  # begun on another day, or won after a loss, so it is in no streak
    WON = auto()


class Day(NamedTuple):
    state: DayState
    moves: int
    seconds: float
    no_move_left: bool = False  # in an open game; only its moves can tell, and no query


def counted(difficulty: str) -> str:
    """The SQL for the games that count, of the patience ?1 at the difficulty ?2.

    Only custom rules can hold a rule that we do not know. For a preset, the index alone answers.
    """
    known = f"AND {KNOWN}" if difficulty == "custom" else ""
    return f"FROM games WHERE counts AND game = ?1 AND difficulty = ?2 {known}"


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
            min(CASE WHEN NOT (repeated OR reopened) THEN win_moves END),
            (SELECT coalesce(group_concat(result, ''), '') FROM (
                SELECT {_FIRST_RESULT} AS result {counted(difficulty)} ORDER BY ended))
        {counted(difficulty)}""",
        (game, difficulty),
    ).fetchone()
    if not played:
        return None
    streaks = [len(streak) for streak in results.split("L")]
    return Summary(
        *(game, difficulty, played, won, lost, unaided, round(won / max(1, won + lost), 4)),
        *(streaks[-1], max(streaks), seconds and int(seconds * 10) / 10, moves and int(moves)),
        daily_streak(history, game, today) if difficulty == "normal" else None,
    )


def daily_streak(history: History, game: str, today: date) -> int:
    """Daily deals in a row that were begun on their day and won. Today's may still be open."""
    rows = history.db.execute(
        f"""SELECT daily FROM games INDEXED BY by_day WHERE game = ? AND daily NOT NULL
        AND counts AND {_IN_TIME}""",
        (game,),
    )
    won = {day for (day,) in rows}
    streak = 0
    while str(today - timedelta(streak + 1)) in won:
        streak += 1
    return streak + (str(today) in won)


def month(history: History, game: str, first: date) -> dict[date, Day]:
    """The daily deals that were played, of the month that begins with `first`."""
    # Format 1 could hold several games for a day. The best comes last, and so stays.
    rows = history.db.execute(
        f"""SELECT daily, CASE WHEN {_IN_TIME} THEN 'WON' WHEN win_moves NOT NULL THEN 'WON_LATE'
            WHEN open THEN 'OPEN' ELSE 'LOST' END,
            coalesce(win_moves, cursor), coalesce(win_seconds, seconds)
        FROM games INDEXED BY by_day WHERE game = ? AND daily BETWEEN ? AND ? AND counts
        ORDER BY {_IN_TIME}, win_moves NOT NULL, open""",
        (game, str(first), f"{first:%Y-%m}-31"),
    ).fetchall()
    return {
        date.fromisoformat(day): Day(DayState[state], int(moves), int(seconds))
        for day, state, moves, seconds in rows
    }


def trend(history: History, game: str, difficulty: str, points: int = 60) -> list[Point]:
    """The win rate over time: each point covers a fifth of the ended games, and at least 10."""
    # One string from the index alone is many times quicker than a row for each game.
    (joined,) = history.db.execute(
        f"""SELECT coalesce(group_concat(result, ' '), '') FROM (
        SELECT CASE WHEN win_moves NOT NULL THEN 'W' || id WHEN NOT open THEN 'L' || id END
        AS result {counted(difficulty)} ORDER BY ended)""",
        (game, difficulty),
    ).fetchone()
    ended = joined.split()
    results = "".join([each[0] for each in ended])
    window = max(10, len(ended) // 5)
    # The first few games swing between 0 and 100%, so they show only while there is little else.
    first = 10 if len(ended) >= 20 else 1
    points = min(points, len(ended) - first + 1)
    ends = [first + (len(ended) - first) * n // max(1, points - 1) for n in range(points)]
    rates = [results.count("W", max(0, end - window), end) / min(end, window) for end in ends]
    # Only a game's start has a time, and games need not end in the order of their starts.
    times = sorted(_started(history, int(ended[end - 1][1:])) for end in ends)
    return [Point(*point) for point in zip(times, rates, strict=True)]


def _started(history: History, number: int) -> datetime:
    (started,) = history.db.execute("SELECT started FROM games WHERE id = ?", (number,)).fetchone()
    return datetime.fromisoformat(started).replace(tzinfo=None)


def last_losses(history: History, game: str, difficulty: str, count: int = 10) -> list[int]:
    """The most cards that were in place in each, the latest last. This replays those games."""
    rows = history.db.execute(
        f"""SELECT id {counted(difficulty)}
        AND win_moves IS NULL AND NOT open ORDER BY ended DESC LIMIT ?3""",
        (game, difficulty, count),
    ).fetchall()
    records = (record_if_readable(history, number) for (number,) in reversed(rows))
    return [record.most_placed for record in records if record]


def count_recent(history: History, game: str | None = None) -> int:
    return int(history.db.execute(f"SELECT count(*) {_BEGUN}", (game,)).fetchone()[0])


def recent(
    history: History, skip: int = 0, count: int = 50, game: str | None = None
) -> list[Entry]:
    rows = history.db.execute(
        f"""SELECT id, started, game, deal, difficulty, {_OUTCOME}, counts,
            coalesce(win_moves, cursor), coalesce(win_seconds, seconds), daily, layout NOT NULL
        {_BEGUN} ORDER BY started DESC, id DESC LIMIT ?2 OFFSET ?3""",
        (game, count, skip),
    ).fetchall()
    for row in rows:
        schema.check_rows(history.db, "games", "id = ?", row[0])
    return [Entry(*row) for row in rows]


def record_if_readable(history: History, number: int) -> Record | None:
    """The player hears of an unreadable game only when they ask for it."""
    try:
        return history.find(number)
    except Refused:
        return None


def lines(history: History, number: int) -> list[list[str]]:
    """A game's lines as they are stored: the present one first, then those set aside."""
    present, winning, aside = history.db.execute(
        "SELECT moves, winning_line, aside FROM games WHERE id = ?", (number,)
    ).fetchone()
    found = dict.fromkeys((present, winning or present, *aside.splitlines()))
    return [line.split() for line in found]


def as_csv(rows: list[Summary], separator: str = ",", decimal_point: str = ".") -> str:
    def cell(value: object) -> str:
        if isinstance(value, float) and separator != ",":
            # LibreOffice can be set to split at commas and semicolons alike, but not in quotes.
            return f'"{value}"'.replace(".", decimal_point)
        return "" if value is None else str(value)

    return "".join(separator.join(map(cell, row)) + "\n" for row in (Summary._fields, *rows))
