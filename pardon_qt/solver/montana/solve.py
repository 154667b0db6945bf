"""Solves Montana across its reshuffles, by searches of growing width.

A last round only has to be won, and has a search of its own in exact/.
A reshuffle depends only on the runs that a round ends with, so one line to each set of runs is
enough. A round counts as lost only if its search left nothing out and all its ends are lost.
"""

from __future__ import annotations

import math
import sys
from dataclasses import replace
from functools import reduce

from ...engine.base import Move, Status
from ...engine.grid import SHUFFLE, Places
from ...engine.montana import Montana
from ..budget import Budget
from ..pardon.rounds import RoundSearch, search_for_win
from ..shorten import without_needless_moves
from .beam import WON, BeamSearch
from .exact.moves import moves_to
from .exact.search import WinSearch
from .exact.state import State
from .exact.value import weights
from .rounds import STATES_FOR_A_WIDTH, best_plan, played_out
from .value import state_of

FIRST_WIDTH = 16
GROWTH = 3
WIDTH_FOR_AN_END = 8  # A search that is no proof follows only its best ends into the next round.


def find_win(position: Montana, budget: Budget, shorten: bool) -> list[Move] | None:
    """The moves to a win, or None if there is none. Raises `Exhausted`."""
    lost = set[tuple[int, Places]]()
    # With no reshuffle left there is nothing to choose between, so one search runs without a limit.
    width = FIRST_WIDTH if position.shuffles_left else sys.maxsize
    while (position.round, position.places) not in lost:
        if (moves := _attempt(position, width, budget, lost, set())) is not None:
            return without_needless_moves(position, moves, budget) if shorten else moves
        width *= GROWTH
    return None


def furthest(position: Montana, effort: int, budget: Budget) -> tuple[list[Move], bool]:
    """In a last round, the best plan is the one with the longest runs."""
    plan = best_plan(replace(position.last_round(), shifts=()), effort, budget)
    return list(plan.moves), plan.is_best


def _attempt(
    position: Montana,
    width: int,
    budget: Budget,
    lost: set[tuple[int, Places]],
    tried: set[tuple[int, Places]],
) -> list[Move] | None:
    """`lost` holds the rounds that are proved lost, and `tried` those that this width has had."""
    budget.check(0)
    lines, complete = _ends(position, width, budget)
    for line in lines if complete else lines[: math.isqrt(width // WIDTH_FOR_AN_END)]:
        end = reduce(Montana.play, line, position)
        if end.status is Status.WON:
            return line
        if end.status is Status.LOST:
            continue
        following = end.play(SHUFFLE)
        if (key := (following.round, following.places)) not in lost and key not in tried:
            tried.add(key)
            if (rest := _attempt(following, width, budget, lost, tried)) is not None:
                return [*line, SHUFFLE, *rest]
        complete = complete and key in lost
    if complete:
        lost.add((position.round, position.places))
    return None


def _ends(position: Montana, width: int, budget: Budget) -> tuple[list[list[Move]], bool]:
    """Lines to the ends that matter, the best first, and whether there is no other."""
    if position.as_pardon is not None:
        search = RoundSearch if position.shuffles_left else search_for_win
        found = search(position.as_pardon.places, budget, STATES_FOR_A_WIDTH * width)
        return [found.ends[end] for end in sorted(found.ends, key=sum)[::-1]], found.complete
    # A last round first gets the narrowest beam too, which finds an easy win sooner.
    if not position.shuffles_left and width > FIRST_WIDTH:
        last = WinSearch(State.of(position), weights(), budget, STATES_FOR_A_WIDTH * width)
        return [moves_to(last.win, position)] if last.win else [], last.complete
    beam = BeamSearch(state_of(position), width, budget)
    lines = [list(played_out(position, beam.best.line(), width, budget).moves)]
    if position.shuffles_left and beam.best.placed < WON:
        ends = {end.runs(): end for end in sorted(beam.ends, key=lambda end: -end.placed)}
        lines += [end.line() for end in ends.values()]
    return lines, beam.complete
