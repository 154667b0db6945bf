"""Best-first search over Canfield's states, which can be paused and resumed.

The estimates only order the queue, so they lose no win. A state is left out in just two cases.

**Dominance.** States that differ only in how far the talon is turned share one entry in the visited
set, which holds all their turnings. A new one is dropped if it has no other turning. A win from it
first makes moves that leave the talon alone, which all those states allow. Then it uses one
turning, and some state that was kept has that turning, in the same pass or an earlier one.

**Pruning.** All that follows a state that is proved lost is lost too. solve.py finds such states.
"""

from __future__ import annotations

import heapq
from collections import defaultdict
from dataclasses import dataclass

from ..budget import Budget
from .graph import StateGraph
from .state import State, Step, talon_cards

BYTES_PER_STATE = 650
# With limited passes the talon must shrink in time, so its cards and each pass used weigh more.
WEIGHTS_WITH_LIMITED_PASSES = 8, 3, 1
PASS_WEIGHT = 30
OFF_GUIDE_PENALTY = 50
REPETITION_PENALTY = 6  # for each doubling of the states of one kind


@dataclass(slots=True, eq=False)
class Node:
    """A state, and how the search came to it."""

    state: State
    step: Step | None = None
    parent: Node | None = None
    proved_lost: bool | None = None  # None until a proof has been tried

    @property
    def path(self) -> list[Node]:
        path = [self]
        while parent := path[-1].parent:
            path.append(parent)
        return path[::-1]

    @property
    def steps(self) -> list[Step]:
        return [node.step for node in self.path if node.step]


class BestFirstSearch:
    # What a card in the reserve, in the talon and on a pile adds to the distance from the win.
    weights = 8, 1, 3

    def __init__(self, graph: StateGraph, start: State, budget: Budget) -> None:
        self.graph, self._budget = graph, budget
        self.best = self.latest = Node(start)  # the nearest to the win, and the last one tried
        self.size = 1
        self._weights = WEIGHTS_WITH_LIMITED_PASSES if graph.rules.passes else self.weights
        reserve, piles, talon, wanted = start
        self._visited = {(reserve, piles, talon_cards(start), wanted): graph.turnings_mask(talon)}
        self._best_distance = self._distance(start)
        # Each entry is (priority, minus its serial number, node): of equals, the newest is first.
        self._queue = [(self._best_distance, 0, self.best)]

    @property
    def won(self) -> bool:
        return not self._best_distance

    @property
    def lost(self) -> bool:
        return not self.won and not self._queue

    def advance(self, states: int) -> BestFirstSearch:
        """Goes on until it is decided, or has seen so many more states."""
        graph, visited, queue, before = self.graph, self._visited, self._queue, self.size
        while queue and self._best_distance and self.size < before + states:
            _, _, node = heapq.heappop(queue)
            if _follows_a_loss(node):
                continue
            self.latest = node
            for step, after in graph.successors(node.state):
                reserve, piles, talon, wanted = after
                cards, _, _ = talon
                key = reserve, piles, cards, wanted
                known, turnings = visited.get(key, 0), graph.turnings_mask(talon)
                if turnings & ~known:
                    visited[key] = known | turnings
                    self.size += 1
                    child, distance = Node(after, step, node), self._distance(after)
                    heapq.heappush(queue, (distance + self._penalty(after), -self.size, child))
                    if distance < self._best_distance:
                        self._best_distance, self.best = distance, child
        self._budget.positions += self.size - before
        if not (self.won or self.lost):
            self._budget.check(self.size * BYTES_PER_STATE)
        return self

    def _distance(self, state: State) -> int:
        """An estimate of the work that is left. It is 0 for a win, and for nothing else."""
        reserve, (first, second, third, fourth), (cards, waste, current_pass), _ = state
        in_reserve, in_talon, on_pile = self._weights
        distance = in_reserve * reserve + on_pile * len(first + second + third + fourth)
        if current_pass and cards:
            distance += PASS_WEIGHT * current_pass + PASS_WEIGHT * waste // len(cards)
        return distance + in_talon * len(cards)

    def _penalty(self, state: State) -> int:
        return 0


class GuidedSearch(BestFirstSearch):
    """Best-first search with two penalties, which change the order and leave nothing out.

    It puts off states of a kind that it has often met (count-based novelty), so that one blind
    alley cannot hold it. And it prefers to take the talon's first cards in the order in which the
    `guide`, a win of a relaxation, took them.
    """

    weights = 4, 1, 1

    def __init__(self, graph: StateGraph, start: State, budget: Budget, guide: Node | None) -> None:
        super().__init__(graph, start, budget)
        talons = [talon_cards(node.state) for node in guide.path] if guide else [b""]
        self._guide_talons = set(talons)
        self._loose_in_guide = talon_cards(start).translate(None, talons[0])
        self._met: dict[object, int] = defaultdict(int)

    def _penalty(self, state: State) -> int:
        reserve, _, (cards, _, _), wanted = state
        on_guide = cards.translate(None, self._loose_in_guide) in self._guide_talons
        met, penalty = self._met, 0 if on_guide else OFF_GUIDE_PENALTY
        for kind in (reserve, cards[:6]), (reserve, wanted), (reserve, len(cards)):
            met[kind] = times = met[kind] + 1
            penalty += REPETITION_PENALTY * times.bit_length()
        return penalty


def _follows_a_loss(node: Node | None) -> bool:
    while node and not node.proved_lost:
        node = node.parent
    return node is not None
