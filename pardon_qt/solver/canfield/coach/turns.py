"""Counts the turns of the stock that steps take, and finds a win with few of them."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from ...budget import stop_if_cancelled
from ..state import NO_CARD, State, Step, talon_cards
from .graph import StateGraph

BEAM_WIDTH = 24
# The turns that a card in the reserve, in the talon and on a pile is reckoned to cost yet.
WEIGHTS = 4.0, 2.5, 0.5
BEAM_STARTS = 0, 6, 12, 18  # steps of the known win after which the beam is tried


def turned(cards: bytes, waste: int, waste_top: int, left: int, draw: int) -> tuple[int, int]:
    """The turns to that top card, and the waste after a step that leaves `left` in the talon."""
    size, turns = 0 if waste_top == NO_CARD else cards.index(waste_top) + 1, 0
    if size < waste or ((size - waste) % draw and size < len(cards)):  # in the next pass
        turns, waste = (len(cards) - waste + draw - 1) // draw + 1, 0
    return turns + (size - waste + draw - 1) // draw, max(0, size - len(cards) + left)


class Route(NamedTuple):
    """Steps, and where they lead. The waste is the real one, which a state may have rounded off."""

    state: State
    waste: int
    turns: int = 0
    steps: tuple[Step, ...] = ()

    def then(self, step: Step, after: State, draw: int) -> Route:
        _, _, waste_top = step
        if waste_top is None:
            return Route(after, self.waste, self.turns, (*self.steps, step))
        left = len(talon_cards(after))
        turns, waste = turned(talon_cards(self.state), self.waste, waste_top, left, draw)
        return Route(after, waste, self.turns + turns, (*self.steps, step))

    def along(self, graph: StateGraph, steps: tuple[Step, ...]) -> Route:
        route = self
        for step in steps:
            route = route.then(
                step, dict(graph.all_successors(route.state))[step], graph.rules.draw
            )
        return route


def quick_win(graph: StateGraph, start: Route, known_win: tuple[Step, ...]) -> Route:
    """A win with few turns. The beam can run into a dead end, and then it starts further on."""
    known = start.along(graph, known_win)
    for steps in BEAM_STARTS:
        if found := min(
            _beam(graph, start.along(graph, known_win[:steps])), key=_cost, default=None
        ):
            return min(found, known, key=_cost)
    return known


def _beam(graph: StateGraph, start: Route) -> Iterator[Route]:
    """The wins that beam search finds. It ends, as the graph has no cycle."""
    beam, draw = [start], graph.rules.draw
    while beam:
        stop_if_cancelled()
        reached: dict[tuple[State, int], Route] = {}
        for route in beam:
            _, _, _, wanted = route.state
            if min(wanted) >= 52:
                yield route
            for step, after in graph.successors(route.state):
                further = route.then(step, after, draw)
                if further.turns < reached.setdefault((after, further.waste), further).turns:
                    reached[after, further.waste] = further
        beam = sorted(reached.values(), key=_cost)[:BEAM_WIDTH]


def _cost(route: Route) -> float:
    """The turns so far, and an estimate of those to come."""
    reserve, piles, (cards, _, _), _ = route.state
    in_reserve, in_talon, on_pile = WEIGHTS
    laid = len(b"".join(piles))
    return route.turns + in_reserve * reserve + in_talon * len(cards) + on_pile * laid
