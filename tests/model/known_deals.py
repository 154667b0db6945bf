"""Deals with a known solution: a few ordinary ones, and the daily ones of a few days."""

import json
from datetime import date, timedelta
from functools import cache
from pathlib import Path

from pardon_qt.engine.game import GAMES, Game
from tests.helpers import wander

DAYS = [date(2026, 3, 1) + timedelta(n) for n in range(8)]
_SOLUTIONS = json.loads(Path(__file__).with_name("solutions.json").read_text())
NUMBERS = {name: [int(number) for number in deals] for name, deals in _SOLUTIONS.items()}
# The other rules are milder than the normal ones, so the same solutions hold.
RULES = {
    "pardon": [GAMES["pardon"](), GAMES["pardon"].of("easy")],
    "canfield": [GAMES["canfield"](), GAMES["canfield"].of(typed=[("partial", True)])],
    "montana": [GAMES["montana"](), GAMES["montana"].of("easy")],
}


@cache
def known_deal(rules, index):
    numbers = NUMBERS[rules.game]
    return Game.start(rules, numbers[index % len(numbers)])


@cache
def solved(rules, number):
    return Game.start(rules, number, _SOLUTIONS[rules.game][str(number)].split())


@cache
def botched(rules, number):
    """Random play, which on a grid comes to a lost position."""
    return wander(Game.start(rules, number), seed=0, steps=200 if rules.all_cards_show else 20)


def shared(game, line):
    """How many of the moves that were played in a game are those of a line."""
    pairs = list(zip(game.played, line.moves, strict=False))
    return next((n for n, (one, other) in enumerate(pairs) if one != other), len(pairs))


def along(game, line, cursor):
    """A game that is on a line, after that line's moves up to a cursor."""
    if game.moves[:cursor] == line.moves[:cursor]:
        return game.seek(cursor)
    return line.seek(cursor).without_redo()
