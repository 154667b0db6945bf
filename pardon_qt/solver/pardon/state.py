"""Pardon! in a form that is quick to search, and to look ahead in.

A move clashes with just two others: those of the next lower and the next higher card. In any
other pair of moves, the order makes no difference.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from ...engine.cards import DECK, KING
from ...engine.pardon import WIDTH, Places

Runs = tuple[int, ...]
NOWHERE = 4 * WIDTH  # behind the last place; like an ace's place, it never becomes a gap

# A card's arrival at a place: the card, the place behind it, and the arrival that this invites.
Arrivals = tuple[tuple[int, int, Any], ...]
_INVITES: list[list[Arrivals]] = [[()] * (NOWHERE + 1) for _ in DECK]
for _card in (card for card in reversed(DECK) if card.rank != KING):
    for _place in range(NOWHERE):
        _INVITES[_card][_place] = ((_card + 1, _place + 2, _INVITES[_card + 1][_place + 1]),)

# For each place, the arrivals that wait for it to open, or None if it may open.
Forecast = list[Any]
_ANYTHING: Forecast = [None] * (NOWHERE + 1)


@dataclass(slots=True)
class Rows:
    place: bytearray  # of each card, and of one more, so that each has a next higher one
    invited: list[Any]  # at each place, the arrival that the card to its left invites
    gaps: list[int]
    asleep: dict[int, Arrivals]  # the invitations that are put off until a clashing move
    played: bytearray

    @classmethod
    def of(cls, places: Places) -> Rows:
        return cls(
            bytearray([*map(places.index, DECK), NOWHERE]),
            [(), *(() if card is None else _INVITES[card][at] for at, card in enumerate(places))],
            [at for at, card in enumerate(places) if card is None],
            {},
            bytearray(),
        )

    def copy(self) -> Rows:
        return Rows(
            self.place[:], self.invited[:], self.gaps[:], self.asleep.copy(), self.played[:]
        )

    def fill(self, gap: int, others: Forecast = _ANYTHING) -> None:
        """Fills the gap, and each that this leaves while the other gaps cannot interfere."""
        place, invited, asleep = self.place, self.invited, self.asleep
        self.gaps.remove(gap)
        ((card, behind, invites),) = invited[gap]
        while True:
            place[card], gap = gap, place[card]
            invited[behind], invited[gap + 1] = invites, ()
            self.played.append(card)
            if asleep:
                asleep.pop(card + 1, None)
                if card - 1 in asleep:
                    invited[place[card - 2] + 1] = asleep.pop(card - 1)
                    break
            # The others may come behind the moved card, or take the next one's lower card away,
            if not invited[gap] or others[behind] is None or others[gap - 1] is None:
                break
            ((card, behind, invites),) = invited[gap]
            if others[place[card + 1]] is None:  # or move its higher card.
                break
        self.gaps.append(gap)

    def put_off(self, gap: int) -> None:
        self.asleep[self.invited[gap][0][0]], self.invited[gap] = self.invited[gap], ()

    def forecast(self, without: int = 0) -> tuple[Forecast, int]:
        """All that can happen, and more: here a place that was left stays open, and a card that
        has moved also stays wherever it was.

        `without` a gap, it stops at a clash with that gap's move. The number tells how far off
        that is, in arrivals found so far, and is 0 if there is no clash.
        """
        place, waiting = self.place, self.invited[:]
        if self.asleep:
            for card, arrival in self.asleep.items():
                if arrival[0][2]:  # the next higher card may come behind it, and wake it
                    waiting[place[card] + 1] += arrival
        arrivals: list[Any] = []
        for gap in self.gaps:
            if gap != without:
                arrivals += waiting[gap]
                waiting[gap] = None
        clashing = (without - 1, place[self.invited[without][0][0] + 1]) if without else ()
        for card, behind, invites in arrivals:
            if waiting[behind] is None:
                arrivals += invites
            else:
                waiting[behind] += invites
            if waiting[origin := place[card]] is not None:
                if origin in clashing:
                    return waiting, len(arrivals)
                arrivals += waiting[origin]
                waiting[origin] = None
        return waiting, 0

    def runs(self, forecast: Forecast) -> Runs:
        """How long the runs are, if each place that may open gets the right card."""
        place, runs = self.place, []
        for suit in range(4):
            at = suit * WIDTH
            end = at + KING
            while at < end and (forecast[at] is None or place[at - suit] == at):
                at += 1
            runs.append(at - suit * WIDTH)
        return tuple(runs)
