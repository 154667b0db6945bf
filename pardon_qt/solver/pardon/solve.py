"""Solves Pardon! across its reshuffles.

A reshuffle depends only on the run lengths that a round ends with. So a round is known by its
number and the runs that it begins with, and one line to each set of run lengths is enough.

Most wins are easy to find, so the search uses iterative broadening: it gives every round a small
limit of states, and starts again with a larger one until it has a win or a proof. That loses no
win, because a round counts as lost only if its search was complete and all its ends are lost.
"""

from __future__ import annotations

import math

from ...engine.base import Move
from ...engine.grid import SHUFFLE, Places
from ...engine.pardon import Pardon, reshuffled
from ..budget import Budget
from ..shorten import without_needless_moves
from .rounds import WON, RoundSearch, search_for_win
from .state import Runs

FIRST_LIMIT = 250  # states in each round
LIMIT_GROWTH = 8
STATES_FOR_AN_EFFORT = 100

RoundKey = tuple[int, Runs]  # a round's number, and the runs that it begins with


def find_win(position: Pardon, budget: Budget, shorten: bool) -> list[Move] | None:
    """The moves to a win, or None if there is none. Raises `Exhausted`."""
    moves = _winning_moves(position, budget)
    return without_needless_moves(position, moves, budget) if moves and shorten else moves


def furthest(position: Pardon, effort: int, budget: Budget) -> tuple[list[Move], bool]:
    found = RoundSearch(position.places, budget, STATES_FOR_AN_EFFORT * effort, sum, sum)
    return found.ends[max(found.ends, key=sum)], found.complete


def _winning_moves(position: Pardon, budget: Budget) -> list[Move] | None:
    lost: set[RoundKey] = set()  # proved, so it holds for every limit
    tried: set[RoundKey] = set()  # with the present limit

    def attempt(places: Places, number: int, runs: Runs, limit: float) -> list[Move] | None:
        last = number == position.rules.shuffles
        # Longer runs can reshuffle worse, so before the last round no end may be left out.
        found = (search_for_win if last else RoundSearch)(places, budget, limit)
        if WON in found.ends:
            return found.ends[WON]
        budget.check(0)  # A small round is over before it looks at the clock.
        ends = [] if last else sorted(found.ends, key=sum, reverse=True)
        for end in ends:
            if (number + 1, end) not in lost and (number + 1, end) not in tried:
                tried.add((number + 1, end))
                rest = attempt(reshuffled(end, position.deal, number), number + 1, end, limit)
                if rest is not None:
                    return [*found.ends[end], SHUFFLE, *rest]
        if found.complete and all((number + 1, end) in lost for end in ends):
            lost.add((number, runs))
        return None

    limit = FIRST_LIMIT if position.shuffles_left else math.inf
    while (position.round, ()) not in lost:  # The round in play needs no runs to tell it apart.
        tried.clear()
        if (moves := attempt(position.places, position.round, (), limit)) is not None:
            return moves
        limit *= LIMIT_GROWTH
    return None
