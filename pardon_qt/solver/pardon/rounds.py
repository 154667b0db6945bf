"""Finds the ends of one round of Pardon!

Most positions are only other orders of the same moves. So a move is simply played if the other
gaps cannot lead to one that clashes with it. Only where every move may clash, the search forks:
the one with the nearest clash is played, or else it sleeps until that clash has come.
"""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress

from ...engine.base import Move
from ...engine.cards import DECK, KING
from ...engine.pardon import Places
from ..budget import Budget
from .state import Rows, Runs

WON: Runs = (KING,) * 4
BYTES = 200  # for each position seen, while the set grows too


class _Stop(Exception):
    pass


class Round:
    """Searches at once. `ends` then has a way to each set of run lengths that was found.

    `worth` values an end, and `ceiling` gives the most that an end within those lengths can be
    worth. Where that does not beat the best so far, nothing is searched. A win ends the search.
    `complete` is false if it gave up at `most_positions`.
    """

    def __init__(
        self,
        places: Places,
        budget: Budget,
        most_positions: float,
        worth: Callable[[Runs], float] = sum,
        ceiling: Callable[[Runs], float] | None = None,
    ) -> None:
        self.ends: dict[Runs, list[Move]] = {}
        self.complete = True
        self._budget, self._most_positions = budget, most_positions
        self._worth, self._ceiling, self._best = worth, ceiling, 0.0
        self._seen: set[bytes] = set()
        try:
            with suppress(_Stop):
                self._search(Rows.of(places))
        finally:
            budget.positions += len(self._seen)
            self._seen.clear()

    def _search(self, rows: Rows) -> None:
        """A round has at most 312 moves, so the stack is safe. No position comes twice in it."""
        while clashes := self._play_up_to_clashes(rows):
            if not rows.asleep and not self._promising(rows):
                return
            gap, fork = min(clashes, key=clashes.__getitem__), rows.copy()
            fork.fill(gap)
            if self._is_new(fork):
                self._search(fork)
            rows.put_off(gap)

    def _play_up_to_clashes(self, rows: Rows) -> dict[int, int]:
        """How near the clash is for each gap that can be filled then. Empty if the line ends."""
        clashes: dict[int, int] = {}
        gaps, invited = rows.gaps, rows.invited
        while True:
            for gap in gaps:
                if invited[gap] and gap not in clashes:
                    others, distance = rows.forecast(gap)
                    if not distance:
                        rows.fill(gap, others)
                        break
                    clashes[gap] = distance
            else:
                if not clashes and not rows.asleep:
                    self._reach_an_end(rows)
                return clashes
            if not self._is_new(rows):
                return {}

    def _promising(self, rows: Rows) -> bool:
        return not self._ceiling or self._ceiling(rows.runs(rows.forecast()[0])) > self._best

    def _is_new(self, rows: Rows) -> bool:
        """What sleeps makes no difference: all that follows it has been searched already."""
        seen, key = self._seen, bytes(rows.place)
        if key in seen:
            return False
        seen.add(key)
        if not len(seen) & 511:
            self._budget.check(len(seen) * BYTES)
            if len(seen) >= self._most_positions:
                self.complete = False
                raise _Stop
        return True

    def _reach_an_end(self, rows: Rows) -> None:
        runs = rows.runs(rows.invited)  # as a forecast, in which nothing opens
        if runs not in self.ends:
            self.ends[runs] = [Move(DECK[card]) for card in rows.played]
            self._best = max(self._best, self._worth(runs))
            if runs == WON:
                raise _Stop


def winning_end(places: Places, budget: Budget, most_positions: float) -> Round:
    return Round(places, budget, most_positions, WON.__eq__, WON.__eq__)
