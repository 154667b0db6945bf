"""A best-first search over Canfield tables, which can be taken up again."""

from __future__ import annotations

import heapq
from collections import defaultdict
from dataclasses import dataclass

from ..budget import Budget
from .state import Step, Table, Tableau

BYTES = 650  # for each table seen
HURRIED, PASS_WEIGHT = (8, 3, 1), 30  # with limited passes, the talon must shrink in time


@dataclass(slots=True, eq=False)
class Node:
    """A table, and how the search came to it."""

    table: Table
    step: Step | None = None
    parent: Node | None = None
    doomed: bool | None = None  # proved lost, so nothing after it is tried; None until judged

    @property
    def way(self) -> list[Node]:
        way = [self]
        while parent := way[-1].parent:
            way.append(parent)
        return way[::-1]

    @property
    def steps(self) -> list[Step]:
        return [node.step for node in self.way if node.step]


class Search:
    # What a card in the reserve, in the talon and on a pile adds to the distance from the win.
    weights = 8, 1, 3

    def __init__(self, tableau: Tableau, start: Table, budget: Budget) -> None:
        self.tableau, self._budget = tableau, budget
        self.best = self.latest = Node(start)  # the nearest to the win, and the last one tried
        self.size = 1
        self._weights = HURRIED if tableau.rules.passes else self.weights
        # For tables that differ only in how far the talon is turned, all that they can turn to.
        self._seen = {(start[0], start[1], start[2][0], start[3]): tableau.reach(start[2])}
        self._nearest = self._distance(start)
        self._queue = [(self._nearest, 0, self.best)]

    @property
    def won(self) -> bool:
        return not self._nearest

    @property
    def lost(self) -> bool:
        return not self.won and not self._queue

    def advance(self, tables: int) -> Search:
        """Goes on until it is decided, or has seen so many more tables."""
        tableau, seen, queue, before = self.tableau, self._seen, self._queue, self.size
        while queue and self._nearest and self.size < before + tables:
            node = heapq.heappop(queue)[2]
            if _follows_doom(node):
                continue
            self.latest = node
            for step, after in tableau.steps(node.table):
                reserve, piles, talon, wanted = after
                key = reserve, piles, talon[0], wanted
                known, reach = seen.get(key, 0), tableau.reach(talon)
                if reach & ~known:
                    seen[key] = known | reach
                    self.size += 1
                    child, distance = Node(after, step, node), self._distance(after)
                    heapq.heappush(queue, (distance + self._delay(after), -self.size, child))
                    if distance < self._nearest:
                        self._nearest, self.best = distance, child
        self._budget.positions += self.size - before
        if not (self.won or self.lost):
            self._budget.check(self.size * BYTES)
        return self

    def _distance(self, table: Table) -> int:
        reserve, (first, second, third, fourth), (cards, waste, passes), _ = table
        in_reserve, in_talon, on_pile = self._weights
        distance = in_reserve * reserve + on_pile * len(first + second + third + fourth)
        if passes and cards:
            distance += PASS_WEIGHT * passes + PASS_WEIGHT * waste // len(cards)
        return distance + in_talon * len(cards)

    def _delay(self, table: Table) -> int:
        return 0


class Roaming(Search):
    """Puts off tables of a kind that it has often met, so that one blind alley cannot hold it.
    And it prefers to take the talon's first cards as the `guide`, a win of an easier game, did.
    """

    weights = 4, 1, 1

    def __init__(self, tableau: Tableau, start: Table, budget: Budget, guide: Node | None) -> None:
        super().__init__(tableau, start, budget)
        talons = [node.table[2][0] for node in guide.way] if guide else [b""]
        self._guided, self._unguided = set(talons), start[2][0].translate(None, talons[0])
        self._met: dict[object, int] = defaultdict(int)

    def _delay(self, table: Table) -> int:
        reserve, _, (cards, _, _), wanted = table
        met, delay = self._met, 0 if cards.translate(None, self._unguided) in self._guided else 50
        for kind in (reserve, cards[:6]), (reserve, wanted), (reserve, len(cards)):
            met[kind] = times = met[kind] + 1
            delay += 6 * times.bit_length()
        return delay


def _follows_doom(node: Node | None) -> bool:
    while node and not node.doomed:
        node = node.parent
    return node is not None
