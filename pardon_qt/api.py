"""What other programs may rely on, as far as docs/command-line.md names it. It needs no Qt."""

from .engine.base import Move, RuleValue, Status
from .engine.game import Game, patience
from .engine.gamefile import dumps, loads
from .engine.text import Refused
from .solver.answers import Verdict
from .solver.registry import advise, solve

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
    """A new game of "pardon" or "canfield". Raises `Refused`."""
    return Game.start(patience(game).of(difficulty, rules.items()), number)
