"""Searches a round of Montana for a win, by anytime beam search.

Each depth, counted in forks, has a queue. The search takes the best few states of each in turn, and
then begins again at the top. So it reaches the end of the round at once, like a narrow beam, and
grows wider with each cycle. It forgets no state, so empty queues prove that the round is lost.

Three techniques leave states out. Call a line *allowed* if it plays no move while that sleeps. The
claim is: if the search takes up a state with an allowed line of n moves to a win, it finds a win.
The proof is by induction on n, so circles do no harm.

**The forecast** follows every allowed line, so a state that it drops has none that wins.

**Persistent sets.** If nothing can clash with a plain move, that move alone is played. It stays
legal until it is played, and a won game has no legal move. So the line has it, and can play it
first. The rest of the line is allowed and shorter. The same holds if no other move is awake.

**Sleep sets.** At a fork, each plain move sleeps in the branches of the moves after it, until a
move clashes with it. Of the moves that the line can play first, take the earliest branch. The rest
of the line is shorter, and allowed there: a move that it played asleep could have come first too.

Unlike in Pardon!, a state is skipped only if it was taken up before, and all that slept then sleeps
now too. So every allowed line was allowed then. Else it is searched again, with the moves asleep
that sleep both times, which only allows more.
"""

from __future__ import annotations

from heapq import heappop, heappush
from typing import Final

from ...budget import Budget
from .forecast import may_clash, may_win
from .state import State, Step
from .value import value

FORKS_FOR_A_DEPTH: Final = 8  # in each cycle
SIBLING_PENALTY: Final = 200  # in value, so that a queue does not fill with the moves of one fork
BYTES_PER_STATE: Final = 300  # for each that was made, with its share of the visited set


class WinSearch:
    """Searches when it is made. `complete` is false if it gave up at `max_states`."""

    def __init__(self, start: State, weights: list[int], budget: Budget, max_states: float) -> None:
        self.win: State | None = None
        self.complete = True
        self.queues: list[list[tuple[int, int, State]]] = [[(0, 0, start)]]
        self._weights, self._made = weights, 1
        self._visited: dict[bytes, int] = {}  # with the sleep set
        try:
            self._search(budget, max_states)
        finally:
            budget.positions += len(self._visited)

    def _search(self, budget: Budget, max_states: float) -> None:
        while any(self.queues):
            if self._made >= max_states:
                self.complete = False
                return
            depth = 0
            while depth < len(self.queues):
                if self.queues[depth]:
                    budget.check(self._made * BYTES_PER_STATE)
                    self._take_the_best(depth)
                    if self.win is not None:
                        return
                depth += 1

    def _take_the_best(self, depth: int) -> None:
        queue, forks = self.queues[depth], 0
        while queue and forks < FORKS_FOR_A_DEPTH and self.win is None:
            first = heappop(queue)[2]
            if not self._visit(first):
                continue
            state = play_to_a_fork(first)
            if (state is first or self._visit(state)) and may_win(state):
                forks += 1
                self._fork(state, depth + 1)

    def _fork(self, state: State, depth: int) -> None:
        steps = state.steps()
        if not steps:  # `may_win` has passed, and with nothing to play, it sees the table as it is.
            self.win = state
            return
        if depth == len(self.queues):
            self.queues.append([])
        ranked: list[tuple[int, Step, State]] = []
        for step in steps:
            following = state.play(step[0], step[1])
            ranked.append((-value(following, self._weights), step, following))
        ranked.sort()
        asleep = penalty = 0
        for cost, (card, gap), following in ranked:
            following.asleep |= state.still_asleep(asleep, card)
            heappush(self.queues[depth], (cost + penalty, self._made, following))
            self._made += 1
            penalty += SIBLING_PENALTY
            if state.is_plain(card, gap):
                asleep |= 1 << gap

    def _visit(self, state: State) -> bool:
        earlier = self._visited.get(state.place)
        if earlier is not None:
            if not earlier & ~state.asleep:
                return False
            state.asleep &= earlier
        self._visited[state.place] = state.asleep
        return True


def play_to_a_fork(state: State) -> State:
    """Only plain moves are played, and so it comes to an end as a round of Pardon! does."""
    while True:
        steps = state.steps()
        for card, gap in steps:
            if state.is_plain(card, gap) and (len(steps) == 1 or not may_clash(state, card, gap)):
                state = state.play(card, gap)
                break
        else:
            return state
