"""Looks back over a game: where it was lost, and how good each of its positions was."""

from __future__ import annotations

from collections.abc import Iterator

from ..engine.base import Move
from ..engine.game import Game
from .answers import Judgement, TurningPoint, Verdict
from .registry import advise, solve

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


def review(game: Game) -> Iterator[Judgement]:
    whole = game.seek(len(game.moves))
    return _review_chances(whole) if game.rules.all_cards_show else _review_verdicts(whole)


def _review_chances(game: Game) -> Iterator[Judgement]:
    """Goes backwards, because the late positions are quick."""
    later = None
    for cursor in range(game.cursor, -1, -1):
        advice = advise(game.positions[cursor])
        chance = advice.chance
        if chance is None:  # too much to search: at least as good as what came of it
            chance = later
        yield Judgement(cursor, chance, advice.move)
        later = chance


def _review_verdicts(game: Game) -> Iterator[Judgement]:
    untold = set(range(game.cursor + 1))
    for winnable, lost, solution in _bisection(game):
        if solution:
            untold.discard(winnable)
            yield Judgement(winnable, 1.0, solution[0])
        for cursor in sorted(untold.difference(range(winnable + 1, lost))):
            untold.remove(cursor)
            yield Judgement(cursor, float(cursor <= winnable))
    yield from (Judgement(cursor, None) for cursor in untold)
