"""Canfield in a form that is quick to search.

A card is 4 times its height above the base rank, plus its suit. So the base cards are 0 to 3,
`card + 4` follows it on its foundation, `card & 3` is its suit and `card & 1` its colour. The
*talon* is the waste and the stock together.

The piles are kept sorted, with the spaces first. This is symmetry reduction, and loses no win,
because no rule tells one pile from another.

These are plain tuples, which are much quicker to make than named ones. Unpack them into names.
"""

from __future__ import annotations

from typing import Final

Piles = tuple[bytes, ...]  # each from bottom to top
Wanted = tuple[int, ...]  # the card that each foundation takes next; 52 or more once it is full

# (cards, waste, current_pass): the cards in the order in which they are turned, how many of them
# are the waste, and the pass, which is 0 where passes have no limit.
Talon = tuple[bytes, int, int]

# (reserve, piles, talon, wanted). The reserve's order never changes, so its size is enough.
State = tuple[int, Piles, Talon, Wanted]

# (card, onto, waste_top): the card that moves; the card that it goes on, or TO_HOME, TO_SPACE, or
# TO_PILE for any pile that takes it; and the card to turn up first, which is NO_CARD for an empty
# waste, and None if any will do.
Step = tuple[int, int, int | None]
TO_HOME: Final = -1
TO_SPACE: Final = -2
TO_PILE: Final = -3
NO_CARD: Final = -4
UNKNOWN: Final = 60  # a hidden card, which fits nowhere and takes nothing

# For each card, those that go on it. A base card never lies on a pile.
FITTING = [
    [card for card in range(4, 52) if card // 4 == top // 4 - 1 < 12 and (card ^ top) & 1]
    for top in range(UNKNOWN + 1)
]


def reserve_size(state: State) -> int:
    reserve, _, _, _ = state
    return reserve


def talon_cards(state: State) -> bytes:
    _, _, (cards, _, _), _ = state
    return cards
