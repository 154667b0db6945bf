"""Small positions of Canfield, which plain search can decide."""

import random
from dataclasses import replace
from itertools import product

from pardon_qt.engine.canfield import CanfieldRules

ALL_RULES = [
    CanfieldRules(*values)
    for values in product((1, 3), (0, 2), ("auto", "waste", "any"), (False, True))
]


def late_canfield(rules, seed, home=9):
    """A position with about `home` cards on each foundation, and the others at random."""
    dice = random.Random(seed)
    start = replace(rules.deal(seed), home=tuple(home + dice.randint(-1, 1) for _ in range(4)))
    heaps = start.reserve + start.stock + sum(start.piles, ())
    cards = [card for card in heaps if (card.rank - start.base) % 13 >= start.home[card.suit]]
    cut = dice.randint(4, 9)
    waste = dice.randint(cut, len(cards))
    return replace(
        start,
        piles=tuple((card,) for card in cards[:4]),
        reserve=tuple(cards[4:cut]),
        waste=tuple(cards[cut:waste]),
        stock=tuple(cards[waste:]),
    )
