"""Finds the ends of one round of Pardon!, depth first. An *end* is a state with no legal move.

Most states are only other orders of the same moves. Four techniques leave them out. state.py says
which moves clash, and forecast.py how the search looks ahead.

**Partial-order reduction with persistent sets.** If the forecast shows that the other gaps can
never lead to a clash with move m, then m alone is a persistent set, and nothing else is tried.
Take any line to an end. Until it plays m it has no move that clashes with m, so m stays legal, and
the line must play m before it can end. It reaches the same end with m moved to the front.

**Sleep sets.** Where every move may clash, the search forks on one move m. First it searches all
that follows m. Then it goes on with m *asleep*: m is forbidden until a move that clashes with it
has been played. A line that plays m before such a move is a reordering of one that begins with m.

**Branch and bound.** The forecast bounds the runs. If no end within those bounds is worth more than
the best end so far, the line is dropped.

**A visited set**, keyed by the places of the cards and not by the sleep set. In general this is
unsound together with sleep sets: a state is first met with m asleep, so m is not tried; it is met
again with m awake, and skipped; and what follows m is lost. It is sound here, because the graph has
no cycle and the search is depth first:

1. There is no cycle. A card can move again only after its lower card has moved, and aces never
   move. So a card of rank r moves at most r - 1 times, and a round has at most 312 moves.
2. Call a state *covered* if every end that it can reach by any legal moves, sleeping ones too, has
   been recorded or is worth no more than the best end. The best worth only grows, so a covered
   state stays covered, and all states that follow it are covered as well.
3. The claim is that a state is covered when the search has finished with it. The proof is by
   induction on the order in which states are finished.
4. A visited state that is not finished lies on the current line. By 1, no move leads back to it.
   So a state that is skipped as visited is finished, and covered.
5. Let m sleep in state s. It was put to sleep in a state a on the current line, after "a, then m"
   had been finished or skipped, so that state is covered. No move from a to s clashes with m, so
   "s, then m" follows from "a, then m", and is covered too. This is the step that fails in a
   graph with cycles, where "a, then m" can be skipped while it is still unfinished.
6. By 5, a line from s that plays a move while it sleeps has a covered end. Every other line is
   within the forecast. So it is a reordering of a line that begins with the persistent move; or at
   a fork it belongs to one of the two branches; or the bound holds for it. Hence s is covered.

Only the states before and after a fork are put into the set. Between forks a line has no choice,
so meeting one of those states again costs a few moves. The argument holds for any part of the set,
since a state that is not skipped is searched.

The argument needs the search to run to its end, with one visited set for each search. One that
stops at its limit proves nothing about the ends that it lacks, and says so in `complete`.
"""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress

from ...engine.base import Move
from ...engine.cards import DECK, KING
from ...engine.grid import Places
from ..budget import Budget
from .forecast import forecast, longest_runs
from .state import Runs, State

WON: Runs = (KING,) * 4
BYTES_PER_STATE = 200  # in the visited set, with room for the set to grow
STATES_PER_CHECK = 256  # between two looks at the limits


class _Stop(Exception):
    """Unwinds the search, at a win or at its limit."""


class RoundSearch:
    """Searches when it is made. `ends` then has a line to each set of run lengths that it found.

    `worth` values an end. `upper_bound`, if given, turns on branch and bound: it must give at least
    the worth of every end whose runs are no longer than its argument. A win ends the search.
    `complete` is false if it gave up at `max_states`.
    """

    def __init__(
        self,
        places: Places,
        budget: Budget,
        max_states: float,
        worth: Callable[[Runs], float] = sum,
        upper_bound: Callable[[Runs], float] | None = None,
    ) -> None:
        self.ends: dict[Runs, list[Move]] = {}
        self.complete = True
        self._budget, self._max_states = budget, max_states
        self._worth, self._upper_bound, self._best_worth = worth, upper_bound, 0.0
        self._visited: set[bytes] = set()
        try:
            with suppress(_Stop):
                self._search(State.of(places))
        finally:
            budget.positions += len(self._visited)
            self._visited.clear()

    def _search(self, state: State) -> None:
        """Each level of recursion plays a move, so it is never more than 312 deep."""
        while gap := self._play_to_a_fork(state):
            if not state.asleep and not self._may_beat_the_best(state):
                return
            fork = state.copy()
            fork.fill(gap)
            if self._visit(fork):
                self._search(fork)
            state.put_to_sleep(gap)

    def _play_to_a_fork(self, state: State) -> int:
        """Plays each move with which nothing can clash. Returns the gap to fork on, or 0 if the
        line is over. Any gap would be sound. The one with the nearest clash is taken, because the
        search then learns soonest whether its sleeping move wakes up.

        A gap is not examined again once it has a clash. Its move stays legal, since no move that
        is played here clashes with it, and a needless fork loses nothing.
        """
        gaps, invited = state.gaps, state.invited
        fork = nearest = index = 0
        clashing = 0  # a bit for each gap that has a clash
        moved = False
        while index < len(gaps):
            gap = gaps[index]
            if invited[gap] and not clashing >> gap & 1:
                others = invited.copy()
                distance = forecast(state, others, gap)
                if not distance:
                    state.fill(gap, others)
                    moved, index = True, 0
                    continue
                clashing |= 1 << gap
                if not fork or distance < nearest:
                    fork, nearest = gap, distance
            index += 1
        # A sleeping move is still legal, so a state that has one is no end.
        if not fork and not state.asleep:
            self._record_end(state)
        return fork if fork and (not moved or self._visit(state)) else 0

    def _may_beat_the_best(self, state: State) -> bool:
        if not self._upper_bound:
            return True
        places = state.invited.copy()
        forecast(state, places)
        return self._upper_bound(longest_runs(state, places)) > self._best_worth

    def _visit(self, state: State) -> bool:
        """Whether the state is new. The module's docstring says why its sleep set is ignored."""
        visited, key = self._visited, bytes(state.place)
        if key in visited:
            return False
        visited.add(key)
        if not len(visited) % STATES_PER_CHECK:
            self._budget.check(len(visited) * BYTES_PER_STATE)
            if len(visited) >= self._max_states:
                self.complete = False
                raise _Stop
        return True

    def _record_end(self, state: State) -> None:
        # Read as a forecast, `invited` opens no place, so the bound is the runs as they are.
        runs = longest_runs(state, state.invited)
        if runs not in self.ends:
            self.ends[runs] = [Move(DECK[card]) for card in state.played]
            self._best_worth = max(self._best_worth, self._worth(runs))
            if runs == WON:
                raise _Stop


def search_for_win(places: Places, budget: Budget, max_states: float) -> RoundSearch:
    """A search in which only a win is worth anything, so most other ends are left out."""
    return RoundSearch(places, budget, max_states, worth=WON.__eq__, upper_bound=WON.__eq__)
