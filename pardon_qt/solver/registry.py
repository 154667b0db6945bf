"""Each patience's solver and coach, and the calls that reach them."""

from __future__ import annotations

import gc
import time
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from ..engine.base import Move, Position
from ..engine.text import Text
from .answers import Advice, Gain, Loss, Solution, Verdict
from .budget import MEMORY, Budget, Exhausted
from .canfield.coach import advice as canfield_coach
from .canfield.coach import chance as canfield_chance
from .canfield.coach import review as canfield_review
from .canfield.exact import solve as canfield_solve
from .canfield.pupil import CanfieldPupil
from .grid import review as grid_review
from .montana import coach as montana_coach
from .montana import review as montana_review
from .montana import solve as montana_solve
from .montana.pupil import MontanaPupil
from .pardon import coach as pardon_coach
from .pardon import review as pardon_review
from .pardon import solve as pardon_solve
from .pardon.pupil import PardonPupil
from .pupil import Pupil

P = TypeVar("P", bound=Position)
Line = tuple[Move, ...]


@dataclass(frozen=True)
class Solver(Generic[P]):
    find_win: Callable[[P, Budget, bool], list[Move] | None]
    advise: Callable[[P], Advice]
    chance: Callable[[P], float | None]
    loss: Callable[[P, Move], Loss | None]  # None for a move that is about as good as the best
    harm: Callable[[P, Move, Line], Text]  # what a move does to a better line, or else to the best
    pupil: type[Pupil[Any, Any]]
    short_lines: Callable[[P, Line], Iterable[Line]]  # that begin so, for a slip to choose from
    gains: Callable[[P, P], Iterable[Gain]]  # from one position to another, the most telling first
    # The ids of the habits that a move, a better line and its gain illustrate, the best first.
    habits_shown: Callable[[P, Move, Line, Gain], Sequence[str]]
    lead: Callable[[P, Move, Line, bool], float]  # of a line over a move; if true, with more effort
    drop: Callable[[P, Move], float]  # in chance, by a quick estimate
    least_drop: float  # A smaller one is within the error of the estimate.
    # Advice that begins with one of these lines, if that is about as good as the given advice.
    beginning_with: Callable[[P, Advice, Sequence[Line]], Advice | None] = lambda *_: None
    # For a round's positions and the moves between them, where `chance` alone would waver.
    chances_of_a_round: Callable[[Sequence[P], Line], Sequence[float]] | None = None
    is_calibrated: Callable[[P], bool] = lambda position: True  # If not, `chance` is never shown.
    is_free: Callable[[P, Move], bool] = lambda position, move: False  # it decides nothing
    unseen: Callable[[P], int] = lambda position: 0  # how many cards are hidden
    # With some effort: a line to a round's longest runs, and whether none is longer.
    furthest: Callable[[P, int, Budget], tuple[Sequence[Move], bool]] | None = None


SOLVERS: dict[str, Solver[Any]] = {
    "pardon": Solver(
        find_win=pardon_solve.find_win,
        advise=pardon_coach.advise,
        chance=pardon_review.chance,
        loss=pardon_review.loss,
        harm=pardon_review.harm,
        pupil=PardonPupil,
        short_lines=grid_review.short_lines,
        gains=grid_review.gains,
        habits_shown=grid_review.habits_shown,
        lead=pardon_review.lead,
        drop=pardon_review.drop,
        least_drop=0.002,
        beginning_with=pardon_coach.beginning_with,
        furthest=pardon_solve.furthest,
    ),
    "canfield": Solver(
        find_win=canfield_solve.find_win,
        advise=canfield_coach.advise,
        chance=canfield_review.chance,
        loss=canfield_review.loss,
        harm=canfield_review.harm,
        pupil=CanfieldPupil,
        short_lines=canfield_review.short_lines,
        gains=canfield_review.gains,
        habits_shown=canfield_review.habits_shown,
        lead=canfield_review.lead,
        drop=canfield_review.drop,
        least_drop=0.01,
        is_calibrated=canfield_chance.is_calibrated,
        is_free=canfield_review.is_free,
        unseen=canfield_review.unseen,
    ),
    "montana": Solver(
        find_win=montana_solve.find_win,
        advise=montana_coach.advise,
        chance=montana_review.chance,
        loss=montana_review.loss,
        harm=montana_review.harm,
        pupil=MontanaPupil,
        short_lines=grid_review.short_lines,
        gains=grid_review.gains,
        habits_shown=grid_review.habits_shown,
        lead=montana_review.lead,
        drop=montana_review.drop,
        least_drop=0.002,
        beginning_with=montana_coach.beginning_with,
        furthest=montana_solve.furthest,
        chances_of_a_round=montana_review.chances_of_a_round,
    ),
}


def solver_of(position: Position) -> Solver[Any]:
    return SOLVERS[position.rules.game]


def pupil_of(position: Position, without: Collection[str] = ()) -> Pupil[Any, Any]:
    return solver_of(position).pupil(position.as_seen(), without)


def solve(
    position: Position, seconds: float = 30, memory: int = MEMORY, *, shorten: bool = True
) -> Solution:
    """`UNWINNABLE` is proved. At the limit of `seconds`, or of `memory` bytes, it is `UNKNOWN`.

    A solution is shortened in what is left of that time.
    """
    begun, budget, moves = time.monotonic(), Budget(seconds, memory), None
    try:
        with no_collection():
            moves = solver_of(position).find_win(position, budget, shorten)
        verdict = Verdict.UNWINNABLE if moves is None else Verdict.WINNABLE
    except (Exhausted, MemoryError):
        verdict = Verdict.UNKNOWN
    spent = round(time.monotonic() - begun, 3)
    return Solution(verdict, tuple(moves or ()), budget.positions, spent)


def chance(position: Position) -> float | None:
    """Of winning with the coach's play, from what a player knows. None if it cannot be told."""
    with no_collection():
        return solver_of(position).chance(position.as_seen())


def loss(position: Position, move: Move) -> Loss | None:
    """What a legal move gives away, unless that is a trifle. What it turns up plays no part."""
    with no_collection():
        return solver_of(position).loss(position.as_seen(), move)


def is_free(position: Position, move: Move) -> bool:
    """Whether a legal move leaves every choice as it was."""
    return solver_of(position).is_free(position.as_seen(), move)


def unseen(position: Position) -> int:
    return solver_of(position).unseen(position)


@contextmanager
def no_collection() -> Iterator[None]:
    """Searches make no cycles, and the collector would go through their states again and again."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()
