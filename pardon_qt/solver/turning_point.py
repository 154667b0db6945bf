"""Finds where a game stopped being winnable."""

from __future__ import annotations

from collections.abc import Iterator

from ..engine.base import Move
from ..engine.game import Game
from .answers import TurningPoint, Verdict
from .registry import solve

SECONDS = 4  # for each position


def turning_point(game: Game) -> TurningPoint:
    *_, found = _bisection(game)
    if found.solution and (short := solve(game.positions[found.winnable], 2 * SECONDS).moves):
        found = found._replace(solution=short)
    return found


def _bisection(game: Game) -> Iterator[TurningPoint]:
    """What is known after each search. A look at both ends comes first, and often settles it."""
    found, beyond = TurningPoint(-1, game.cursor + 1), game.cursor + 1
    solution: tuple[Move, ...] = ()
    while beyond - found.winnable > 1:
        yield found
        cursor = (found.winnable + beyond) // 2 if found.winnable >= 0 else 0
        cursor = game.cursor if beyond > game.cursor else cursor
        verdict, moves, _, _ = solve(game.positions[cursor], SECONDS, shorten=False)
        if verdict is Verdict.WINNABLE:
            found, solution = found._replace(winnable=cursor), moves
        else:
            beyond = cursor
            found = found._replace(lost=cursor) if verdict is Verdict.UNWINNABLE else found
    yield found._replace(solution=solution)
