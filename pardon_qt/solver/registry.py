"""Each patience's solver and coach, and the two calls that reach them."""

from __future__ import annotations

import gc
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from ..engine.base import Move, Position
from .answers import Advice, Solution, Verdict
from .budget import MEMORY, Budget, Exhausted
from .canfield import coach as canfield_coach
from .canfield import solve as canfield_solve
from .pardon import coach as pardon_coach
from .pardon import solve as pardon_solve

P = TypeVar("P", bound=Position)


@dataclass(frozen=True)
class Solver(Generic[P]):
    find_win: Callable[[P, Budget, bool], list[Move] | None]
    advise: Callable[[P], Advice]


SOLVERS: dict[str, Solver[Any]] = {
    "pardon": Solver(pardon_solve.find_win, pardon_coach.advise),
    "canfield": Solver(canfield_solve.find_win, canfield_coach.advise),
}


def solve(
    position: Position, seconds: float = 30, memory: int = MEMORY, *, shorten: bool = True
) -> Solution:
    """`UNWINNABLE` is proved. At the limit of `seconds`, or of `memory` bytes, it is `UNKNOWN`.

    Shortening a solution comes on top of that time, and mostly takes under a second.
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
