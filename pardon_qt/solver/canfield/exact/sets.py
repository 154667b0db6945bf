"""Sets of cards as bits of an integer (bitboards). ../state.py says how cards are numbered.

Two cards of one rank and colour are *twins*. A card's *children* are the two that fit on it, and it
is their *parent*. A pile descends, so the set of its cards says all: the highest is its bottom.
"""

from __future__ import annotations

from typing import Final

ALL: Final = (1 << 52) - 1
BASE_CARDS: Final = 0b1111
FIRST_SUIT: Final = 0x1111111111111
FIRST_TWINS: Final = 0x3333333333333
FIRST_COLOUR: Final = 0x5555555555555


def set_of(cards: bytes) -> int:
    found = 0
    for card in cards:
        found |= 1 << card
    return found


def lowest(cards: int) -> int:
    """It is -1 for no cards."""
    return (cards & -cards).bit_length() - 1


def twins(cards: int) -> int:
    return (cards & FIRST_TWINS) << 2 | cards >> 2 & FIRST_TWINS


def with_twins(cards: int) -> int:
    return cards | (cards & FIRST_TWINS) << 2 | cards >> 2 & FIRST_TWINS


def children(pairs: int) -> int:
    """Of a set that has both twins or neither. Base cards count, though no pile takes them."""
    return (pairs & FIRST_COLOUR) >> 3 | pairs >> 5 & FIRST_COLOUR


def _ancestors(card: int) -> int:
    return PARENTS[card] and PARENTS[card] | _ancestors(lowest(PARENTS[card]))


CHILDREN: Final = [children(with_twins(1 << card)) & ~BASE_CARDS for card in range(52)]
PARENTS: Final = [with_twins(16 << (card ^ 1)) & ALL for card in range(52)]
ANCESTORS: Final = [_ancestors(card) for card in range(52)]
# A card and the lower ones of its suit.
UP_TO: Final = [FIRST_SUIT << (card & 3) & (2 << card) - 1 for card in range(52)]
