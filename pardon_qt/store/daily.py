"""Which deal each day has."""

import json
from datetime import date

from ..engine.game import GAMES, Game
from ..paths import resource


def daily_game(name: str, day: date) -> Game:
    """The list never changes: it is what makes a day's deal the same in every release."""
    deals = json.loads(resource("daily.json").read_bytes())[name]
    return Game.start(GAMES[name](), deals[day.toordinal() % len(deals)])
