"""Solves a position of Canfield, and shortens the solution."""

from __future__ import annotations

import math
from functools import partial

from ....engine.base import Move
from ....engine.canfield import Canfield
from ...budget import Budget
from ...shorten import shortened
from ..coach.search import BestFirstSearch
from ..coach.turns import turned
from ..convert import encoded, encoded_talon, graph_of, moves_of
from ..state import Step
from .beam import beam_search
from .graph import Board, Graph
from .parts import PartsGraph
from .search import DepthFirstSearch
from .sets import UP_TO, set_of
from .talons import Talon
from .whole import WholePilesGraph

FIXED_CARDS: tuple[int, ...] = 9, 15, 21  # in each relaxation, the easiest first
STATES_FOR_A_QUICK_WIN = 3000


def find_win(position: Canfield, budget: Budget, shorten: bool) -> list[Move] | None:
    """The moves to a win, or None if there is none. Raises `Exhausted`."""
    graph, easier = exact_graph(position), _easier_searches(position, budget)
    board, talon = start_of(position, graph)
    if position.rules.passes:
        steps = beam_search(graph, board, talon, budget, easier)
    elif (steps := _quick_win(position, budget)) is None:
        search = DepthFirstSearch(graph, budget, easier[-1] if easier else None)
        steps = search.steps_back[::-1] if search.can_win(board, talon) else None
    if steps is None:
        return None
    if shorten:
        steps = shortened(steps, partial(_count_moves, position, graph), 8, budget)
    return list(moves_of(position, steps))


def _quick_win(position: Canfield, budget: Budget) -> list[Step] | None:
    """With single cards and whole piles, the relaxations prove little, and wins are many."""
    if position.rules.draw > 1 or position.rules.partial:
        return None
    search = BestFirstSearch(*graph_of(position), STATES_FOR_A_QUICK_WIN)
    budget.positions += search.size
    return search.best.steps if search.won else None


def _easier_searches(position: Canfield, budget: Budget) -> list[DepthFirstSearch]:
    rules, searches = position.rules, list[DepthFirstSearch]()
    counts = FIXED_CARDS[::2] if rules.partial else FIXED_CARDS  # More do not pay there.
    if rules.draw == 1 and not rules.passes:
        # All of the talon really is in hand. Fixed cards only tell loose twins apart.
        counts = (0, *counts[:1]) if rules.partial else (0,)
    for fixed in counts:
        if fixed < len(position.waste + position.stock):
            easier = searches[-1] if searches else None
            searches.append(DepthFirstSearch(exact_graph(position, fixed), budget, easier))
    return searches


def exact_graph(position: Canfield, fixed: int | None = None) -> Graph:
    """The real game, or the relaxation with so many `fixed` cards."""
    kind = PartsGraph if position.rules.partial else WholePilesGraph
    loose = b"" if fixed is None else encoded_talon(position)[fixed:]
    return kind(position.rules, encoded(position, position.reserve), loose)


def start_of(position: Canfield, graph: Graph) -> tuple[Board, Talon]:
    home = sum(UP_TO[4 * (count - 1) + suit] for suit, count in enumerate(position.home) if count)
    piles = graph.arranged([set_of(encoded(position, pile)) for pile in position.piles])
    talon = graph.talons.of(encoded_talon(position), len(position.waste), position.current_pass)
    return (len(position.reserve), home, piles), talon


def _count_moves(position: Canfield, graph: Graph, steps: list[Step]) -> float:
    """The steps and their turns, or infinity if they do not win."""
    board, talon = start_of(position, graph)
    waste, count = len(position.waste), len(steps)
    for step in steps:
        cards, (_, _, waste_top) = talon.cards, step
        found = [each for each in graph.successors(board, talon, every=True) if each[0] == step]
        if not found:
            return math.inf
        _, board, talon = found[0]
        if waste_top is not None:
            turns, waste = turned(cards, waste, waste_top, len(talon.cards), position.rules.draw)
            count += turns
    return count if graph.is_won(board, talon) else math.inf
