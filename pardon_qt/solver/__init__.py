"""Whether a game can be won with all cards known, and the best move from what a player knows."""

from __future__ import annotations

import gc
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from ..engine.base import Move, Position
from ..engine.canfield import Canfield
from ..engine.pardon import Pardon
from . import canfield, canfield_coach, pardon, pardon_coach
from .base import MEMORY, Advice, Budget, Exhausted, Solution, Verdict

__all__ = ["Advice", "Solution", "Verdict", "advise", "solve"]

_SOLVERS: dict[type[Position], Callable[[Any, Budget, bool], list[Move] | None]] = {
    Pardon: pardon.find_win,
    Canfield: canfield.find_win,
}
_COACHES: dict[type[Position], Callable[[Any], Advice]] = {
    Pardon: pardon_coach.advise,
    Canfield: canfield_coach.advise,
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
            moves = _SOLVERS[type(position)](position, budget, shorten)
        verdict = Verdict.UNWINNABLE if moves is None else Verdict.WINNABLE
    except (Exhausted, MemoryError):
        verdict = Verdict.UNKNOWN
    spent = round(time.monotonic() - begun, 3)
    return Solution(verdict, tuple(moves or ()), budget.positions, spent)


def advise(position: Position) -> Advice:
    """Positions that look alike get the same advice, on any machine: no clock limits it."""
    with _no_collection():
        return _COACHES[type(position)](position.as_seen())


@contextmanager
def _no_collection() -> Iterator[None]:
    """Searches make no cycles, and the collector would go through their tables again and again."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()
