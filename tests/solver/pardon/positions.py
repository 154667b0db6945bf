"""Small positions of Pardon!, which plain search can decide."""

import random
from dataclasses import replace

from pardon_qt.engine.game import Game
from pardon_qt.engine.pardon import Pardon, PardonRules, reshuffled


def late_pardon(rules, seed):
    """Long runs, and the other cards at random. At most two reshuffles are left."""
    runs = random.Random(seed).choices(range(7, 14), k=4)
    start = replace(rules.deal(seed), round=max(1, rules.shuffles - seed % 3))
    return replace(start, places=reshuffled(runs, seed, 9))


def from_the_second_round(number):
    """A game whose searches are quick, and which can still go either way."""
    layout = Pardon(PardonRules(), number, reshuffled((4, 4, 4, 4), number, 1), round=2)
    return Game.start(layout.rules, number, layout=layout)
