"""Solves Canfield. The exact search takes turns with a ladder of ever harder games.

The ladder's rungs are relaxations (relaxed.py) with more and more fixed cards. If one is lost, so
is the real game. If it is won, that proves nothing, but the win guides the search of the next rung.
The last rung is the real game with heuristic shortcuts. There it is the other path round: a win is
real, and a loss proves nothing.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator
from functools import partial
from itertools import chain

from ...engine.base import Move
from ...engine.canfield import Canfield
from ..budget import Budget
from ..shorten import shortened
from .convert import count_moves, graph_of, moves_of
from .graph import StateGraph
from .relaxed import RelaxedGraph
from .search import BYTES_PER_STATE, BestFirstSearch, GuidedSearch
from .state import State, Step

STATES_PER_SLICE = 1000  # for the exact search, before the ladder gets twice as many
STATES_PER_PROBE = 600  # for each relaxation, to see whether one state is lost
FIXED_ON_THE_LADDER = range(3, 31, 3)
FIXED_IN_A_PROBE = range(3, 16, 6)


def find_win(position: Canfield, budget: Budget, shorten: bool) -> list[Move] | None:
    """The moves to a win, or None if there is none. Raises `Exhausted`."""
    steps = _winning_steps(position, budget)
    if steps is None:
        return None
    if shorten:
        steps = shortened(steps, partial(count_moves, position), reach=8)
    return list(moves_of(position, steps))


def _winning_steps(position: Canfield, budget: Budget) -> list[Step] | None:
    exact, start = graph_of(position)
    heuristic, _ = graph_of(position, heuristic=True)
    search = BestFirstSearch(exact, start, budget)
    relaxations = (
        (relaxed, relaxed.start) for relaxed in _relaxations(exact, start, FIXED_ON_THE_LADDER)
    )
    ladder, rung = chain(relaxations, [(heuristic, start)]), None
    while not (search.advance(STATES_PER_SLICE).won or search.lost):
        rung = rung or GuidedSearch(*next(ladder), budget, None)
        until = budget.positions + 2 * STATES_PER_SLICE
        while rung.advance(until - budget.positions).won:
            if rung.graph is heuristic:
                return rung.best.steps
            rung = GuidedSearch(*next(ladder), budget, rung.best)
        if rung.lost and rung.graph is not heuristic:
            return None
        _prune(search, budget)
        budget.check(BYTES_PER_STATE * (search.size + rung.size))
    return search.best.steps if search.won else None


def _prune(search: BestFirstSearch, budget: Budget) -> None:
    """Marks the first state on the search's present path that a relaxation proves lost.

    A probe can give up, so the answers need not be in order along the path. Bisection may then miss
    the first such state, but it only ever returns one for which the probe said yes.
    """
    before = budget.positions
    path = [node for node in search.latest.path if node.proved_lost is None]
    first = bisect_left(
        path, True, key=lambda node: _is_proved_lost(search.graph, node.state, budget)
    )
    for index, node in enumerate(path[: first + 1]):
        node.proved_lost = index == first
    if first == len(path):  # The probes were in vain, so the search gets as much time again.
        search.advance(budget.positions - before)


def _is_proved_lost(real: StateGraph, state: State, budget: Budget) -> bool:
    for relaxed in _relaxations(real, state, FIXED_IN_A_PROBE):
        if not (
            search := BestFirstSearch(relaxed, relaxed.start, budget).advance(STATES_PER_PROBE)
        ).won:
            return search.lost
    return False


def _relaxations(real: StateGraph, state: State, fixed: range) -> Iterator[RelaxedGraph]:
    """There are none where part of a pile may move, as their proof does not hold there."""
    return (RelaxedGraph(real, state, count) for count in (() if real.rules.partial else fixed))
