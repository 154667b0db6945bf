"""Finds the ends of one round of Montana: by beam search, and as in Pardon! once all twos stand."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from typing import NamedTuple

from ...engine.base import Move, Status
from ...engine.montana import MOST_SHIFTS_KEPT, Montana
from ..budget import Budget
from ..pardon.coach import best_end
from . import odds
from .beam import BeamSearch, Node
from .value import state_of

STATES_FOR_A_WIDTH = 20  # that Pardon!'s search gets, to take about as long as the beam


class Plan(NamedTuple):
    """Moves to the end of a round."""

    moves: tuple[Move, ...]
    end: Montana
    is_best: bool = False  # whether it is proved that no end is better

    @property
    def chance(self) -> float:
        return odds.chance(self.end.rules.gaps, self.end.shuffles_left, self.end.runs)


def best_plan(position: Montana, width: int, budget: Budget) -> Plan:
    """To the end with the best chance. It repeats no shift that the round has had."""
    if position.as_pardon is not None or len(position.shifts) == MOST_SHIFTS_KEPT:
        return played_out(position, (), width, budget)
    earlier = [state_of(replace(position, places=places)) for places in position.shifts]
    found = BeamSearch(state_of(position), width, budget, earlier)
    plan = played_out(position, found.best.line(), width, budget)

    def chance(end: Node) -> float:
        return odds.chance(position.rules.gaps, position.shuffles_left, tuple(map(len, end.runs())))

    # Shorter runs can be better, because a full row's gap takes nothing.
    if found.ends and chance(other := max(found.ends, key=chance)) > plan.chance:
        plan = played_out(position, other.line(), width, budget)
    return plan._replace(is_best=found.complete and not earlier)


def played_out(start: Montana, line: Sequence[Move], width: int, budget: Budget) -> Plan:
    """Goes on from the line without a shift, so no run gets shorter and the round ends."""
    position, moves = reduce(Montana.play, line, start), list(line)
    while position.as_pardon is None and position.status is Status.PLAYING:
        others = (move for move in position.moves if not position.is_shift(move))
        moves.append(max(others, key=lambda move: position.play(move).placed))
        position = position.play(moves[-1])
    if position.as_pardon is None:
        return Plan(tuple(moves), position, not moves)
    places, states = position.as_pardon.places, STATES_FOR_A_WIDTH * width
    # Where the gaps fall at random, Pardon!'s odds do not hold, and the longest runs will do.
    left = position.shuffles_left if position.rules.gaps == "runs" else 0
    found, best = best_end(places, left, budget, states)
    rest = found.ends[best]
    return Plan((*moves, *rest), reduce(Montana.play, rest, position), found.complete and not moves)


def mended(plan: Plan, played: Move, after: Montana) -> Plan | None:
    """The plan for the position after a move, if its other moves still lead to the same end."""
    moves = list(plan.moves)
    if played not in moves:
        return None
    moves.remove(played)
    if played != plan.moves[0]:
        for move in moves:
            if after.refusal(move):
                return None
            after = after.play(move)
        if after != plan.end:
            return None
    return plan._replace(moves=tuple(moves))
