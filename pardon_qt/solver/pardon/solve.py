"""Solves Pardon! Each reshuffle depends only on the run lengths that a round ends with."""

from __future__ import annotations

import math
from contextlib import suppress
from functools import reduce

from ...engine.base import Move, Status
from ...engine.pardon import SHUFFLE, Pardon, Places, reshuffled
from ...engine.text import Refused
from ..budget import Budget
from ..shorten import shortened
from .rounds import WON, Round, winning_end
from .state import Runs


def find_win(position: Pardon, budget: Budget, shorten: bool) -> list[Move] | None:
    """The moves to a win, or None if there is none. Raises `Exhausted`."""

    def length(moves: list[Move]) -> float:
        with suppress(Refused):
            if reduce(Pardon.play, moves, position).status is Status.WON:
                return len(moves)
        return math.inf

    moves = _winning_moves(position, budget)
    return shortened(moves, length, reach=0) if moves and shorten else moves


def _winning_moves(position: Pardon, budget: Budget) -> list[Move] | None:
    """Most wins are easy to find, so it glances at many rounds before it studies any."""
    hopeless: set[tuple[int, Runs]] = set()  # a round, and the runs that it begins with

    def attempt(places: Places, number: int, runs: Runs, effort: float) -> list[Move] | None:
        last = number == position.rules.shuffles
        found = (winning_end if last else Round)(places, budget, effort)
        if WON in found.ends:
            return found.ends[WON]
        budget.check(0)
        ends = [] if last else sorted(found.ends, key=sum, reverse=True)
        for end in ends:
            if (number + 1, end) not in hopeless and (number + 1, end) not in tried:
                tried.add((number + 1, end))
                rest = attempt(reshuffled(end, position.deal, number), number + 1, end, effort)
                if rest is not None:
                    return [*found.ends[end], SHUFFLE, *rest]
        if found.complete and all((number + 1, end) in hopeless for end in ends):
            hopeless.add((number, runs))
        return None

    effort = 2000 if position.shuffles_left else math.inf
    while (position.round, ()) not in hopeless:
        tried: set[tuple[int, Runs]] = set()
        if (moves := attempt(position.places, position.round, (), effort)) is not None:
            return moves
        effort *= 8
    return None
