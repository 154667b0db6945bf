"""What other programs may rely on, as far as docs/command-line.md names it. It needs no Qt."""

from .engine import gamefile
from .engine.base import Move, RuleValue, Status
from .engine.game import Game, patience
from .engine.gamefile import dumps
from .engine.text import Refused
from .solver.answers import Verdict
from .solver.hints import advise
from .solver.registry import solve

__all__ = [
    "Game",
    "Move",
    "Refused",
    "Status",
    "Verdict",
    "advise",
    "deal",
    "dumps",
    "loads",
    "solve",
]


def deal(game: str, number: int | str, difficulty: str = "normal", **rules: RuleValue) -> Game:
    """A new game of the patience with that name, such as "pardon". Raises `Refused`."""
    return Game.start(patience(game).of(difficulty, rules.items()), number)


def loads(
    data: bytes | str, difficulty: str | None = None, *, game: str | None = None, **rules: RuleValue
) -> Game:
    """A game file or a layout. Game and rules go with one that names none. Raises `Refused`."""
    name = None if game is None else patience(game).game
    return gamefile.loads(data, gamefile.Choice(difficulty, tuple(rules.items()), game=name))
