"""Best-first search over Canfield's states, with which the coach looks for a win.

A state is left out if all its turnings were met before. exact/search.py says why that loses no win.
"""

from __future__ import annotations

import heapq
from dataclasses import dataclass

from ...budget import stop_if_cancelled
from ..state import State, Step
from .graph import StateGraph

# What a card in the reserve, in the talon and on a pile adds to the distance from the win.
WEIGHTS = 8, 1, 3
# With limited passes the talon must shrink in time, so its cards and each pass used weigh more.
WEIGHTS_WITH_LIMITED_PASSES = 8, 3, 1
PASS_WEIGHT = 30


@dataclass(slots=True, eq=False)
class Node:
    """A state, and how the search came to it."""

    state: State
    step: Step | None = None
    parent: Node | None = None

    @property
    def steps(self) -> list[Step]:
        return [*self.parent.steps, self.step] if self.parent and self.step else []


class BestFirstSearch:
    """Searches when it is made, until it is decided or has seen so many more states."""

    def __init__(self, graph: StateGraph, start: State, states: int) -> None:
        stop_if_cancelled()
        self._weights = WEIGHTS_WITH_LIMITED_PASSES if graph.rules.passes else WEIGHTS
        self.best = Node(start)  # the nearest to the win
        _, _, talon, _ = start
        visited = {graph.key(start): graph.turnings_mask(talon)}
        size, least = 0, self._distance(start)
        # Each entry is (distance, minus its serial number, node): of equals, the newest is first.
        queue = [(least, 0, self.best)]
        while queue and least and size < states:
            _, _, node = heapq.heappop(queue)
            for step, after in graph.successors(node.state):
                _, _, talon, _ = after
                key, turnings = graph.key(after), graph.turnings_mask(talon)
                known = visited.get(key, 0)
                if turnings & ~known:
                    visited[key] = known | turnings
                    size += 1
                    child, distance = Node(after, step, node), self._distance(after)
                    heapq.heappush(queue, (distance, -size, child))
                    if distance < least:
                        least, self.best = distance, child
        self.size = size
        self.won, self.lost = not least, bool(least) and not queue

    def _distance(self, state: State) -> int:
        """An estimate of the work that is left. It is 0 for a win, and for nothing else."""
        reserve, (first, second, third, fourth), (cards, waste, current_pass), _ = state
        in_reserve, in_talon, on_pile = self._weights
        distance = in_reserve * reserve + on_pile * len(first + second + third + fourth)
        if current_pass and cards:
            distance += PASS_WEIGHT * current_pass + PASS_WEIGHT * waste // len(cards)
        return distance + in_talon * len(cards)
