"""A best-first search over Canfield tables, which can be taken up again."""

from __future__ import annotations

import heapq

from .base import Budget
from .tableau import Step, Table, Tableau

BYTES = 900  # for each table seen, with room for the smaller searches beside it

# What a card in the reserve, in the talon and on a pile adds to the distance from the win.
Weights = tuple[int, int, int]
USUAL: Weights = (8, 1, 3)
PASS_WEIGHT = 5


class Search:
    def __init__(
        self, tableau: Tableau, start: Table, budget: Budget, weights: Weights = USUAL
    ) -> None:
        self.tableau, self._budget, self._weights = tableau, budget, weights
        self.best = self.latest = start  # the table nearest to the win, and the last one tried
        self.doomed: set[Table] = set()  # nothing that was reached through these is tried
        self._trail: dict[Table, tuple[Table, Step] | None] = {start: None}
        self._queue = [(self._distance(start), 0, start)]
        self._nearest = self._distance(start)

    @property
    def won(self) -> bool:
        return not self._nearest

    @property
    def lost(self) -> bool:
        return not self.won and not self._queue

    def advance(self, tables: int) -> Search:
        """Goes on until it is decided, or has seen so many more tables."""
        trail, queue, before = self._trail, self._queue, len(self._trail)
        try:
            while queue and self._nearest and len(trail) < before + tables:
                table = heapq.heappop(queue)[2]
                if self.doomed and not self.doomed.isdisjoint(self.way_to(table)):
                    continue
                self.latest = table
                for step, after in self.tableau.steps(table):
                    if after not in trail and not (after[2][2] and self._seen_sooner(after)):
                        trail[after] = table, step
                        distance = self._distance(after)
                        heapq.heappush(queue, (distance, -len(trail), after))
                        if distance < self._nearest:
                            self._nearest, self.best = distance, after
        finally:
            self._budget.positions += len(trail) - before
        if not (self.won or self.lost):
            self._budget.check(len(trail) * BYTES)
        return self

    def way_to(self, table: Table) -> list[Table]:
        way = [table]
        while link := self._trail[way[-1]]:
            way.append(link[0])
        return way[::-1]

    def steps_to(self, table: Table) -> list[Step]:
        return [link[1] for link in map(self._trail.get, self.way_to(table)) if link]

    def _seen_sooner(self, table: Table) -> bool:
        reserve, piles, (cards, waste, passes), wanted = table
        sooner = ((reserve, piles, (cards, waste, n), wanted) for n in range(1, passes))
        return not self._trail.keys().isdisjoint(sooner)

    def _distance(self, table: Table) -> int:
        reserve, talon, piles = self._weights
        cards, _, passes = table[2]
        distance = reserve * table[0] + piles * sum(map(len, table[1]))
        return distance + talon * len(cards) + PASS_WEIGHT * passes if cards else distance
