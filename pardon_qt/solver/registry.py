"""Each patience's solver and coach, and the calls that reach them."""

from __future__ import annotations

import gc
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from ..engine.base import Move, Position
from .answers import Advice, Loss, Solution, Verdict
from .budget import MEMORY, Budget, Exhausted
from .canfield.coach import advice as canfield_coach
from .canfield.coach import review as canfield_review
from .canfield.exact import solve as canfield_solve
from .pardon import coach as pardon_coach
from .pardon import review as pardon_review
from .pardon import solve as pardon_solve

P = TypeVar("P", bound=Position)


@dataclass(frozen=True)
class Solver(Generic[P]):
    find_win: Callable[[P, Budget, bool], list[Move] | None]
    advise: Callable[[P], Advice]
    chance: Callable[[P], float | None]
    loss: Callable[[P, Move], Loss | None]  # None for a move that is about as good as the best
    is_free: Callable[[P, Move], bool] = lambda position, move: False  # it decides nothing
    unseen: Callable[[P], int] = lambda position: 0  # how many cards are hidden


SOLVERS: dict[str, Solver[Any]] = {
    "pardon": Solver(
        pardon_solve.find_win, pardon_coach.advise, pardon_review.chance, pardon_review.loss
    ),
    "canfield": Solver(
        canfield_solve.find_win,
        canfield_coach.advise,
        canfield_review.chance,
        canfield_review.loss,
        canfield_review.is_free,
        canfield_review.unseen,
    ),
}


def solve(
    position: Position, seconds: float = 30, memory: int = MEMORY, *, shorten: bool = True
) -> Solution:
    """`UNWINNABLE` is proved. At the limit of `seconds`, or of `memory` bytes, it is `UNKNOWN`.

    A solution is shortened in what is left of that time.
    """
    begun, budget, moves = time.monotonic(), Budget(seconds, memory), None
    try:
        with _no_collection():
            moves = SOLVERS[position.rules.game].find_win(position, budget, shorten)
        verdict = Verdict.UNWINNABLE if moves is None else Verdict.WINNABLE
    except (Exhausted, MemoryError):
        verdict = Verdict.UNKNOWN
    spent = round(time.monotonic() - begun, 3)
    return Solution(verdict, tuple(moves or ()), budget.positions, spent)


def advise(position: Position) -> Advice:
    """Positions that look alike get the same advice, on any machine: no clock limits it."""
    with _no_collection():
        return SOLVERS[position.rules.game].advise(position.as_seen())


def chance(position: Position) -> float | None:
    """Of winning with the coach's play, from what a player knows. None if it cannot be told."""
    with _no_collection():
        return SOLVERS[position.rules.game].chance(position.as_seen())


def loss(position: Position, move: Move) -> Loss | None:
    """What a legal move gives away, unless that is a trifle. What it turns up plays no part."""
    with _no_collection():
        return SOLVERS[position.rules.game].loss(position.as_seen(), move)


def is_free(position: Position, move: Move) -> bool:
    """Whether a legal move leaves every choice as it was."""
    return SOLVERS[position.rules.game].is_free(position.as_seen(), move)


def unseen(position: Position) -> int:
    return SOLVERS[position.rules.game].unseen(position)


@contextmanager
def _no_collection() -> Iterator[None]:
    """Searches make no cycles, and the collector would go through their states again and again."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()
