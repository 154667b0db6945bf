"""Pardon! in a form that is quick to search.

Places are numbered row by row, and `card + 1` is the next higher card of the suit. The place
*behind* a card is its right neighbour. The card *invites* its next higher card to that place.

Two moves *clash* (in the literature: are dependent) if they move adjacent cards of one suit. When
the 6H moves, it withdraws its invitation, so the 7H cannot go where it could before. No other pair
clashes: a gap takes one card only, so two moves never compete for one, and whether the 7H can move
depends only on where the 6H lies and on the gap behind it. Two legal moves that do not clash can
thus be played in either order, and lead to the same state.

A card that already lies behind its lower card counts as not invited. It can leave only after the
lower card has, and that withdraws the invitation. So no move is lost, and the forecast is spared
following a sequence once for each of its cards.
"""

from __future__ import annotations

from typing import Final

from ...engine.cards import DECK, KING
from ...engine.grid import Places
from ...engine.pardon import WIDTH

Runs = tuple[int, ...]  # the length of each row's run
NOWHERE: Final = 4 * WIDTH  # behind the last place; like an ace's place, it never becomes a gap

# The card that each card invites. Card 0 is an ace, which is never invited, so 0 stands for none.
HIGHER: Final = [0 if card.rank == KING else card + 1 for card in DECK]

# For each place, None if it may open, or else the cards that wait for it. See forecast.py.
Forecast = list[int | None]
_ALL_MAY_OPEN: Final[Forecast] = [None] * (NOWHERE + 1)


class State:
    """Where the cards lie, with the search's sleep set and the moves that led here."""

    __slots__ = ("asleep", "gaps", "invited", "place", "played")

    def __init__(
        self,
        place: bytearray,
        invited: Forecast,
        gaps: list[int],
        asleep: list[int],
        played: bytearray,
    ) -> None:
        self.place = place  # of each card
        self.invited = invited  # the card invited to each place; 0 while that move sleeps
        self.gaps = gaps
        self.asleep = asleep  # the sleep set: the cards that must not move
        self.played = played

    @classmethod
    def of(cls, places: Places) -> State:
        invited: Forecast = [0]  # each invitation is to the next place
        invited += [0 if card is None else HIGHER[card] for card in places]
        for at, card in enumerate(places):
            if invited[at] == card:
                invited[at] = 0
        gaps = [at for at, card in enumerate(places) if card is None]
        return State(bytearray(map(places.index, DECK)), invited, gaps, [], bytearray())

    def copy(self) -> State:
        return State(
            self.place[:], self.invited.copy(), self.gaps.copy(), self.asleep.copy(), self.played[:]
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
        card = invited[gap]
        while card:
            behind, higher, origin = gap + 1, HIGHER[card], place[card]
            place[card] = gap
            invited[gap] = 0
            invited[behind] = 0 if place[higher] == behind else higher
            invited[origin + 1] = 0
            gap = origin
            self.played.append(card)
            if asleep:
                # A clash ends a sleep. The higher card's invitation is withdrawn, so it is just
                # dropped. The lower card's still stands, and the forecast is stale once it wakes.
                if higher in asleep:
                    asleep.remove(higher)
                if card - 1 in asleep:
                    asleep.remove(card - 1)
                    invited[place[card - 2] + 1] = card - 1
                    break
            if others[behind] is None:  # The forecast is stale: it lacks the new invitation.
                break
            if others[gap - 1] is None:  # The others may move the next move's lower card.
                break
            card = invited[gap]
            if card and others[place[HIGHER[card]]] is None:  # They may move its higher card.
                break
        self.gaps.append(gap)

    def put_to_sleep(self, gap: int) -> None:
        """Forbids the move into the gap until a move that clashes with it has been played."""
        card = self.invited[gap]
        assert card
        self.asleep.append(card)
        self.invited[gap] = 0
