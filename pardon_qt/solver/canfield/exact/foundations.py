"""Which cards may go home next, and which of those no pile can need."""

from __future__ import annotations

from typing import Final

from .sets import ALL, CHILDREN, FIRST_COLOUR, FIRST_SUIT, lowest


def _far_below(card: int) -> int:
    """The other colour up to two ranks below the card, and its own colour up to three."""
    height, own = card // 4, FIRST_COLOUR << (card & 1)
    return ~own & (1 << 4 * max(0, height - 1)) - 1 | own & (1 << 4 * max(0, height - 2)) - 1


FAR_BELOW: Final = [_far_below(card) for card in range(52)]


class Foundations:
    """`in_hand` are the loose cards of a relaxation. They go home with a higher card of the suit.
    So may those that are `perhaps_in_hand`, which can also go home by themselves.

    A card is unneeded if both its children are home. By Blake and Gent's wider rule, it is also
    unneeded if all cards far below it are gone. Each of its children can then go home instead of on
    it, and so can each of theirs, and no lower card is left to need any of them.
    """

    def __init__(self, home: int, in_hand: int, perhaps_in_hand: int = 0) -> None:
        self.going_home = self.unneeded = 0
        left = ALL & ~home & ~in_hand | perhaps_in_hand
        for suit in range(4):
            cards = left & FIRST_SUIT << suit
            card = lowest(cards)
            if cards and (not CHILDREN[card] & ~home or not FAR_BELOW[card] & left):
                self.unneeded |= 1 << card
            sure = cards & ~perhaps_in_hand
            self.going_home |= cards & (sure ^ sure - 1)  # up to the lowest sure one, or all
