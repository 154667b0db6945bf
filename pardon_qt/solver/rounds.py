"""Finds the ends of one round of Pardon!

Most positions are only other orders of the same moves. A move clashes with just two others:
those of the next lower and the next higher card. So after all that follows a move has been
searched, the move *sleeps* until one of those two is played. And before the search goes on
without it, a quick and generous forecast asks whether that can ever happen.
"""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from ..engine.base import Move
from ..engine.cards import DECK, KING
from ..engine.pardon import WIDTH, Places
from .base import Budget

Runs = tuple[int, ...]
WON: Runs = (KING,) * 4

GAP = len(DECK)
NOWHERE = 4 * WIDTH  # behind the last place; like an ace's place, it never becomes a gap
BYTES = 200  # for each position seen, while the set grows too

# Sets of cards are bit masks. Low ranks come first, as they have the fewest ways to clash.
_BIT = [1 << card.rank * 4 + card.suit for card in DECK]
_CARD = {bit: card for card, bit in enumerate(_BIT)}
_HIGHER = [0 if card.rank == KING else _BIT[card + 1] for card in DECK] + [0]
_SLEEPS_ON = [~(bit << 4 | bit >> 4) for bit in _BIT]
_DIGIT = [64**card for card in range(len(DECK))]  # a position's key has each card's place

# A card's arrival at a place: the card, the place behind it, and the arrival that this invites.
Arrivals = tuple[tuple[int, int, Any], ...]
_INVITES: list[list[Arrivals]] = [[()] * (NOWHERE + 1) for _ in DECK]
for _card in (card for card in reversed(DECK) if card.rank != KING):
    for _place in range(NOWHERE - 1):
        _INVITES[_card][_place] = ((_card + 1, _place + 2, _INVITES[_card + 1][_place + 1]),)


class _Stop(Exception):
    pass


class Round:
    """Searches at once. `ends` then has a way to each set of run lengths that was found.

    `worth` values an end, and `ceiling` gives the most that an end within those lengths can be
    worth. Where that does not beat the best so far, nothing is searched. A win ends the search.
    """

    def __init__(
        self,
        places: Places,
        budget: Budget,
        worth: Callable[[Runs], float],
        ceiling: Callable[[Runs], float],
        most_positions: float,
    ) -> None:
        self.ends: dict[Runs, list[Move]] = {}
        self.complete = True
        self._budget, self._most_positions = budget, most_positions
        self._worth, self._ceiling, self._best = worth, ceiling, 0.0
        self._board = [GAP if card is None else int(card) for card in places] + [0]
        self._place = [places.index(card) for card in DECK]
        self._gaps = [place for place, card in enumerate(places) if card is None]
        self._invited: list[Any] = [()]
        self._invited += [() if c is None else _INVITES[c][p] for p, c in enumerate(places)]
        self._seen: set[int] = set()
        self._path: list[int] = []
        try:
            with suppress(_Stop):
                self._search(0, sum(_HIGHER[self._board[gap - 1]] for gap in self._gaps), 0)
        finally:
            budget.positions += len(self._seen)
            self._seen.clear()

    def _search(self, key: int, movable: int, asleep: int) -> None:
        """A round has at most 312 moves, so the stack is safe. No position comes twice in it."""
        if not movable:
            self._reach_an_end()
            return
        board, place, gaps, invited = self._board, self._place, self._gaps, self._invited
        seen, awake = self._seen, movable ^ asleep
        while awake:
            bit = awake & -awake
            card = _CARD[bit]
            origin, gap = place[card], place[card - 1] + 1
            after = key + (gap - origin) * _DIGIT[card]
            if after not in seen:
                seen.add(after)
                if not len(seen) & 1023:
                    self._check_limits()
                number, invites = gaps.index(gap), _INVITES[card]
                board[gap], board[origin] = card, GAP
                place[card], gaps[number] = gap, origin
                invited[gap + 1], invited[origin + 1] = invites[gap], ()
                then = movable & ~(bit | _HIGHER[card]) | _HIGHER[board[origin - 1]]
                if board[gap + 1] == GAP:
                    then |= _HIGHER[card]
                self._path.append(card)
                self._search(after, then, asleep & _SLEEPS_ON[card])
                self._path.pop()
                board[gap], board[origin] = GAP, card
                place[card], gaps[number] = origin, gap
                invited[gap + 1], invited[origin + 1] = (), invites[origin]
            awake ^= bit
            asleep |= bit
            if awake and not self._promising(asleep):
                return

    def _promising(self, asleep: int) -> bool:
        """The forecast. In it, a place that was left stays open, and a card that has moved
        also stays wherever it was. So it allows all that can really happen, and more.
        """
        place, waiting = self._place, self._invited[:]  # who waits for a place; None if open
        arrivals: list[Any] = []
        sleepers: list[Any] = []
        for gap in self._gaps:
            for arrival in waiting[gap]:
                (sleepers if asleep & _BIT[arrival[0]] else arrivals).append(arrival)
            waiting[gap] = None
        while arrivals:
            for card, behind, invites in arrivals:
                if waiting[behind] is None:
                    arrivals += invites
                else:
                    waiting[behind] += invites
                if (freed := waiting[place[card]]) is not None:
                    waiting[place[card]] = None
                    arrivals += freed
            arrivals = []
            for arrival in sleepers[:]:  # the next higher card may come behind it, and wake it
                if _HIGHER[arrival[0]] and waiting[place[arrival[0]] + 1] is None:
                    sleepers.remove(arrival)
                    arrivals.append(arrival)
        for card, _, _ in sleepers:  # or else the next lower card must go away
            if waiting[place[card - 1]] is not None:
                return False
        return self._ceiling(self._runs(waiting)) > self._best

    def _runs(self, waiting: list[Any]) -> Runs:
        """How long the runs are, if each open place gets the right card."""
        board, runs = self._board, []
        for suit in range(4):
            place = suit * WIDTH
            end = place + KING
            while place < end and (board[place] == place - suit or waiting[place] is None):
                place += 1
            runs.append(place - suit * WIDTH)
        return tuple(runs)

    def _reach_an_end(self) -> None:
        runs = self._runs(self._invited)
        if runs not in self.ends:
            self.ends[runs] = [Move(DECK[card]) for card in self._path]
            self._best = max(self._best, self._worth(runs))
            if runs == WON:
                raise _Stop

    def _check_limits(self) -> None:
        self._budget.check(len(self._seen) * BYTES)
        if len(self._seen) >= self._most_positions:
            self.complete = False
            raise _Stop


def every_end(places: Places, budget: Budget, most_positions: float) -> Round:
    return Round(places, budget, lambda _: 0, lambda _: 1, most_positions)


def winning_end(places: Places, budget: Budget, most_positions: float) -> Round:
    return Round(places, budget, WON.__eq__, WON.__eq__, most_positions)
