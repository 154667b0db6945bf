"""Small positions of Canfield, which plain search can decide."""

import random
from dataclasses import replace
from itertools import product

from pardon_qt.engine.canfield import Canfield, CanfieldRules
from pardon_qt.engine.cards import DECK

# Every combination of the declared values, but one limit of passes stands for them all.
CHOICES = CanfieldRules.choices | {"passes": (0, 2)}
ALL_RULES = [
    CanfieldRules(**dict(zip(CHOICES, values, strict=True)))
    for values in product(*map(sorted, CHOICES.values()))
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


def tight_canfield(rules, seed):
    """Most cards lie in the reserve, so that it is often lost. Every third one has a long talon."""
    position = late_canfield(rules, seed, 7)
    if seed % 3 == 0:
        return position
    talon = position.waste + position.stock
    return replace(position, reserve=talon[5:] + position.reserve, waste=(), stock=talon[:5])


def short_canfield(rules, seed, ranks):
    """A layout of the lowest ranks only, so that base cards lie in the reserve and the talon."""
    dice = random.Random(seed)
    cards = [card for card in DECK[1:] if card.rank <= ranks]
    # High cards come first, which makes a win hard.
    cards.sort(key=lambda card: dice.uniform(0, 8) - card.rank)
    piles = tuple((cards.pop(0),) if dice.random() < 0.9 else () for _ in range(4))
    cut = dice.choice((0, 2, 6, 10))
    waste = dice.randint(cut, len(cards))
    heaps = tuple(cards[:cut][::-1]), tuple(cards[waste:]), tuple(cards[cut:waste][::-1])
    current_pass = dice.randint(1, rules.passes or 1)
    return Canfield(rules, 1, *heaps, piles, (1, 0, 0, 0), current_pass).settled()
