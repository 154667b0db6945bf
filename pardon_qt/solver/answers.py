"""What the solver answers. The window imports these without loading any search."""

from collections.abc import Callable, Sequence
from enum import Enum, IntEnum
from typing import Any, NamedTuple

from ..engine.base import Move, Position
from ..engine.cards import Card, Cards
from ..engine.text import Text

ADVISORS = ("coach", "habits")


class Verdict(Enum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"


class Solution(NamedTuple):
    verdict: Verdict
    moves: tuple[Move, ...] = ()  # from the position to the win
    positions: int = 0
    seconds: float = 0.0


class Reach(NamedTuple):
    """How far one round can get. The verdict is about this round alone."""

    verdict: Verdict
    moves: tuple[Move, ...]  # to the win, or else to the longest runs that were found
    end: Position
    is_best: bool  # whether it is proved that the runs get no longer
    positions: int = 0
    seconds: float = 0.0

    @property
    def words(self) -> Text:
        if self.verdict is Verdict.WINNABLE:
            return Text("Winnable in this round")
        verdict = Text("Not winnable in this round")
        if self.verdict is Verdict.UNKNOWN:
            verdict = Text("No win found in this round")
        values = {
            "verdict": verdict,
            "count": self.end.placed,
            "all": self.end.rules.cards_to_place,
        }
        if self.is_best:
            return Text("{verdict}; the runs reach at most {count} of {all} cards", **values)
        return Text("{verdict}; the runs reach at least {count} of {all} cards", **values)


class Habit(NamedTuple):
    """A rule of thumb that a player can apply by looking at the table."""

    id: str
    name: Text
    text: Text
    worth: int = 0  # games in 100 that the pupil loses without it, as docs/benchmarks.md has it


class Advice(NamedTuple):
    line: tuple[Move, ...] = ()  # the move, and those that need no more thought after it
    chance: float | None = None
    reason: Text | None = None
    habit: str | None = None  # the id of one that explains the move

    @property
    def move(self) -> Move | None:
        return self.line[0] if self.line else None


class TurningPoint(NamedTuple):
    """Where a game stopped being winnable. Between the two cursors, nothing is known."""

    winnable: int  # the last cursor with a solution, or -1
    lost: int  # the first cursor that is proved lost, or one beyond the game
    solution: tuple[Move, ...] = ()  # from `winnable`
    fair_moves: int = 0  # so many of the solution's first moves are the coach's
    foresight: bool | None = None  # whether the coach loses from there; None if not known yet


class Judgement(NamedTuple):
    """A position in a review."""

    cursor: int
    chance: float | None


class Loss(NamedTuple):
    """What a move gives away, by what the player could know."""

    better: tuple[Move, ...]  # the better line, up to its point
    cost: float  # in chance of winning
    story: Text  # what the move does to the better line


class Mistake(NamedTuple):
    """A move of a game, with its `Loss`."""

    cursor: int  # of the position before the move
    played: Move
    better: tuple[Move, ...]
    cost: float
    story: Text
    habit: Habit | None = None  # None if the mistake was hard to see
    rest: tuple[Move, ...] = ()  # if so: `better` and what follows, as far as it can be planned


class Gain(NamedTuple):
    """Something that a line brings about, and that can be seen on the table."""

    order: int  # The lowest is the most telling.
    habit: str  # the id of the habit that aims at it
    card: Card  # that it is about
    words: Text
    is_there: Callable[[Any], bool]  # in a position


class Clarity(IntEnum):
    """How well two small tables show a slip."""

    MURKY = 0  # The game as it went looks better, or the habit does not fit the picture.
    FAIR = 1
    PLAIN = 2  # The better line is ahead in the game's aim.


class Slip(NamedTuple):
    """A move against a habit, where the habit's move is better by the coach's measure too."""

    cursor: int  # of the position before the move
    played: Move
    line: tuple[Move, ...]  # the better one, up to its gain
    cost: float
    habit: Habit
    reason: Text
    cards: Cards = ()  # those that the gain is about
    until: int = 0  # the cursor at which the game had made as many card moves as the line
    harm: Text | None = None  # what the move does to the line
    clarity: Clarity = Clarity.FAIR


class GoodMove(NamedTuple):
    """A move that was much better than a tempting one."""

    cursor: int  # of the position before the move
    habit: Habit | None  # None if it went against the habits, and was right


class Findings(NamedTuple):
    """The last answer of a review."""

    mistakes: list[Mistake]  # the costliest first
    lost_by: int | None  # the cursor of the move that made a deal with hidden cards unwinnable
    slips: Sequence[Slip] = ()  # the most instructive first
    skill: int | None = None  # from 0 to 100; None if there was too little to choose
    good_move: GoodMove | None = None
    decisions: Sequence[int] = ()  # the cursors of the moves that were real choices
    luck: float = 0  # the chance that reshuffles and turned-up cards gave, or took if negative
    calibrated: bool = True  # If not, chances, costs and luck only rank moves, and are not shown.


class SecondTry(NamedTuple):
    start: Position  # before a slip
    played: Move  # the slip
    better: tuple[Move, ...]
    tried: tuple[Move, ...]  # from the start, this time


class Ruling(NamedTuple):
    """What a judge says of the player's try in an exercise."""

    right: bool | None  # None while the try goes on
    words: Text | None = None
    line: tuple[Move, ...] = ()  # after a right try, how it would go on
    blamed: tuple[Move, ...] = ()  # a wrong try up to the move that is to be taken back and marked
