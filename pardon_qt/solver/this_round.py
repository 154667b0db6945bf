"""For real cards, whose reshuffles nobody knows: can this round be won, and else how far can the
runs get?
"""

from __future__ import annotations

import time
from contextlib import suppress
from functools import reduce

from ..engine.base import Position, Status
from .answers import Reach, Verdict
from .budget import Budget, Exhausted
from .registry import no_collection, solve, solver_of

EFFORTS = (16, 128, 1024, 8192)  # each the width of a beam


def reach(position: Position, seconds: float) -> Reach:
    """Half of the time is for the search for a win."""
    begun, position = time.monotonic(), position.last_round()
    furthest = solver_of(position).furthest
    assert furthest is not None
    verdict, moves, positions, spent = solve(position, seconds / 2)
    end, is_best, budget = reduce(Position.play, moves, position), False, Budget(seconds - spent)
    with no_collection(), suppress(Exhausted, MemoryError):
        for effort in EFFORTS:
            if is_best or end.status is Status.WON:
                break
            # The first search is small and has no deadline, so there is always a line.
            line, is_best = furthest(position, effort, budget if moves else Budget())
            reached = reduce(Position.play, line, position)
            if reached.placed > end.placed or not moves:
                moves, end = tuple(line), reached
    if end.status is Status.WON:
        verdict = Verdict.WINNABLE
    elif is_best:
        verdict = Verdict.UNWINNABLE
    spent = time.monotonic() - begun
    return Reach(verdict, moves, end, is_best, positions + budget.positions, spent)
