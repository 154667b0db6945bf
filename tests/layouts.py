"""Layouts for the tests, most of them such as no deal gives."""

import json
import random
from functools import cache

from pardon_qt import api
from pardon_qt.engine.cards import DECK, Card, names
from tests.helpers import case


def as_layout(game):
    """A game that begins where this one stands."""
    file = json.loads(api.dumps(game)) | {"format": 2, "layout": game.position.as_layout()}
    return api.loads(json.dumps(file | {"moves": []}))


def canfield_table(seed, reserve, waste=0, home=1):
    """So many cards in each. The piles have one each if any are left, and the stock the rest."""
    dice = random.Random(seed)
    base = dice.randint(1, 13)
    foundations = [Card.of(base + n // 4, n % 4) for n in range(home)]
    rest = names(card for card in DECK if card not in foundations)
    dice.shuffle(rest)
    talon = rest[4 + reserve :]
    return {
        "piles": [rest[n : n + 1] for n in range(4)],
        "reserve": rest[4 : 4 + reserve],
        "waste": talon[:waste],
        "stock": talon[waste:],
        "foundations": names(foundations),
    }


def canfield(seed, reserve, waste=0, home=1, difficulty=None):
    return api.loads(json.dumps(canfield_table(seed, reserve, waste, home)), difficulty)


@cache
def odd_ones():
    """By what is odd about each."""
    return {
        "a reserve of 47": canfield(1, 47),
        "a reserve of 20": canfield(2, 20, waste=5, difficulty="hard"),
        "a stock of 47": canfield(3, 0, difficulty="easy"),
        "a waste of 46": canfield(4, 0, waste=46),
        "Canfield, won": canfield(5, 0, home=52),
        "Canfield, lost": as_layout(case("canfield: lost")),
        "Pardon!, won": as_layout(case("pardon: won")),
        "Pardon!, stuck": as_layout(case("pardon: stuck")),
        "Pardon!, lost": api.loads(str(case("pardon: stuck").position)[:-1] + "0"),
        "Pardon!, second round": as_layout(case("pardon: the first reshuffle")),
        "Montana, won": as_layout(case("montana: won")),
        "Montana, lost": as_layout(case("montana: lost")),
        "Addiction, nearly won": as_layout(case("montana: won with gaps at random", back=12)),
    }
