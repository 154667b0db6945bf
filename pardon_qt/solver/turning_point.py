"""Finds where a game stopped being winnable, and a way to win from there."""

from __future__ import annotations

import time

from ..engine.base import Move, Position, Status
from ..engine.game import Game
from .answers import TurningPoint, Verdict
from .hints import advise
from .registry import solve

SECONDS = 4  # for the last position and for the first, without which there is nothing to show
SECONDS_BETWEEN = 1.2  # for all the others together, and half of that for any one
COACH_SECONDS = 1  # the most that the player waits for the coach's line


def turning_point(game: Game) -> TurningPoint:
    found = _bisection(game)
    if not found.solution:
        return found
    start = game.positions[found.winnable]
    fair, reached = best_play(start, COACH_SECONDS)
    if reached.status is Status.WON:
        return found._replace(solution=fair, fair_moves=len(fair), foresight=False)
    rest = solve(reached, SECONDS / 2)
    if rest.verdict is Verdict.WINNABLE:
        return found._replace(solution=fair + rest.moves, fair_moves=len(fair))
    solution = solve(start, SECONDS).moves or found.solution
    foresight = True if rest.verdict is Verdict.UNWINNABLE else None
    return found._replace(solution=_fair_at_the_end(start, solution), foresight=foresight)


def best_play(position: Position, seconds: float) -> tuple[tuple[Move, ...], Position]:
    """The coach's moves and where they lead, until the game or the time is over."""
    deadline, moves = time.monotonic() + seconds, list[Move]()
    while time.monotonic() < deadline and (line := advise(position).line):
        for move in line:
            if move not in position.moves:  # a card that has come to light is in the way
                break
            position = position.play(move)
            moves.append(move)
    return tuple(moves), position


def _fair_at_the_end(position: Position, solution: tuple[Move, ...]) -> tuple[Move, ...]:
    """The coach takes over after the first reshuffle from which it wins."""
    for count, move in enumerate(solution, 1):
        reshuffled, position = position.is_reshuffle(move), position.play(move)
        if reshuffled:
            fair, reached = best_play(position, COACH_SECONDS / 2)
            if reached.status is Status.WON:
                return solution[:count] + fair
    return solution


def _bisection(game: Game) -> TurningPoint:
    """The last and the first position are solved first, because they often settle it."""
    found, beyond = TurningPoint(-1, game.cursor + 1), game.cursor + 1
    left = SECONDS_BETWEEN
    while beyond - found.winnable > 1 and left > 0:
        cursor = (found.winnable + beyond) // 2 if found.winnable >= 0 else 0
        cursor = game.cursor if beyond > game.cursor else cursor
        between = 0 < cursor < game.cursor
        seconds = min(left, SECONDS_BETWEEN / 2) if between else SECONDS
        verdict, moves, _, spent = solve(game.positions[cursor], seconds, shorten=False)
        left -= spent * between
        if verdict is Verdict.WINNABLE:
            found = found._replace(winnable=cursor, solution=moves)
        else:
            beyond = cursor
            found = found._replace(lost=cursor) if verdict is Verdict.UNWINNABLE else found
    return found
