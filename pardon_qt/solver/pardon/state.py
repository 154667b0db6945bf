"""Pardon! in a form that is quick to search.

Places are numbered row by row, and `card + 1` is the next higher card of the suit. The place
*behind* a card is its right neighbour. The card *invites* its next higher card to that place.

Two moves *clash* (in the literature: are dependent) if they move adjacent cards of one suit. When
the 6H moves, it withdraws its invitation, so the 7H cannot go where it could before. No other pair
clashes: a gap takes one card only, so two moves never compete for one, and whether the 7H can move
depends only on where the 6H lies and on the gap behind it. Two legal moves that do not clash can
thus be played in either order, and lead to the same state.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from ...engine.cards import DECK, KING
from ...engine.pardon import WIDTH, Places

Runs = tuple[int, ...]  # the length of each row's run
NOWHERE = 4 * WIDTH  # behind the last place; like an ace's place, it never becomes a gap

# An arrival is a card's move to a place: (the card, the place behind its new one, the `Arrivals`
# that it invites there). An invitation is a tuple of one arrival, or of none for a king or a gap,
# so that the forecast can join invitations without testing for an empty one.
Arrivals = tuple[tuple[int, int, Any], ...]

# For each place, None if it may open, or else the `Arrivals` that wait for it. See forecast.py.
Forecast = list[Any]
_ALL_MAY_OPEN: Forecast = [None] * (NOWHERE + 1)


def _all_invitations() -> list[list[Arrivals]]:
    """By card and place, what that card invites when it lies in that place."""
    invitations: list[list[Arrivals]] = [[()] * (NOWHERE + 1) for _ in DECK]
    for card in (card for card in reversed(DECK) if card.rank != KING):
        for place in range(NOWHERE):
            invitations[card][place] = ((card + 1, place + 2, invitations[card + 1][place + 1]),)
    return invitations


_INVITATIONS = _all_invitations()


@dataclass(slots=True)
class State:
    """Where the cards lie, with the search's sleep set and the moves that led here."""

    place: bytearray  # of each card, and of one more, so that each has a next higher one
    invited: list[Any]  # the `Arrivals` invited to each place; empty while that move sleeps
    gaps: list[int]
    asleep: dict[int, Arrivals]  # the sleep set: the invitation of each card that must not move
    played: bytearray

    @classmethod
    def of(cls, places: Places) -> State:
        invited = [() if card is None else _INVITATIONS[card][at] for at, card in enumerate(places)]
        return cls(
            place=bytearray([*map(places.index, DECK), NOWHERE]),
            invited=[(), *invited],  # each invitation is to the next place
            gaps=[at for at, card in enumerate(places) if card is None],
            asleep={},
            played=bytearray(),
        )

    def copy(self) -> State:
        return State(
            self.place[:], self.invited[:], self.gaps[:], self.asleep.copy(), self.played[:]
        )

    def fill(self, gap: int, others: Forecast = _ALL_MAY_OPEN) -> None:
        """Plays the move into the gap. Without `others`, that is all.

        `others` is a forecast for the other gaps that found no clash with this move. The gap that
        the card leaves is then filled too, and so on, for as long as that forecast still holds
        and shows no clash with the next move. Each of these moves is a persistent set by itself
        (see rounds.py), so this only saves making the forecast again.
        """
        place, invited, asleep = self.place, self.invited, self.asleep
        self.gaps.remove(gap)
        ((card, behind, invites),) = invited[gap]
        while True:
            place[card], gap = gap, place[card]
            invited[behind], invited[gap + 1] = invites, ()
            self.played.append(card)
            if asleep:
                # A clash ends a sleep. The higher card's invitation is withdrawn, so it is just
                # dropped. The lower card's still stands, and the forecast is stale once it wakes.
                asleep.pop(card + 1, None)
                if card - 1 in asleep:
                    invited[place[card - 2] + 1] = asleep.pop(card - 1)
                    break
            if not invited[gap]:
                break
            if others[behind] is None:  # The forecast is stale: it lacks the new invitation.
                break
            if others[gap - 1] is None:  # The others may move the next move's lower card.
                break
            ((card, behind, invites),) = invited[gap]
            if others[place[card + 1]] is None:  # The others may move its higher card.
                break
        self.gaps.append(gap)

    def put_to_sleep(self, gap: int) -> None:
        """Forbids the move into the gap until a move that clashes with it has been played."""
        ((card, _, _),) = invitation = self.invited[gap]
        self.asleep[card], self.invited[gap] = invitation, ()
