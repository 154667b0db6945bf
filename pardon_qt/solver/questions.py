"""What the window asks about a game. Each function yields its answers as it finds them."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import NamedTuple

from ..engine.base import Move, Position, Rules
from ..engine.canfield import Canfield
from ..engine.game import Game, random_game
from ..engine.pardon import Pardon
from . import Advice, Solution, Verdict, advise, solve

SECONDS = 4
MOST_TRIES = 200


class Turning(NamedTuple):
    """Where a game stopped being winnable. Between the two cursors, nothing is known."""

    winnable: int  # the last cursor with a solution, or -1
    lost: int  # the first cursor that is proved lost, or one beyond the game
    solution: tuple[Move, ...] = ()  # from `winnable`, once the search is over


class Judgement(NamedTuple):
    """A position in a review."""

    cursor: int
    chance: float | None
    best: Move | None = None


def hint(position: Position) -> Iterator[Advice]:
    yield advise(position)


def verdict(position: Position) -> Iterator[Solution]:
    yield solve(position, SECONDS, shorten=False)


def winnable_deal(rules: Rules) -> Iterator[int | None]:
    """None if the rules are so hard that hardly any deal can be won."""
    for _ in range(MOST_TRIES):
        game = random_game(rules)
        if solve(game.position, 0.5, shorten=False).verdict is Verdict.WINNABLE:
            yield game.deal
            return
    yield None


def turning(game: Game) -> Iterator[Turning]:
    *_, found = _bisection(game)
    if found.solution and (short := solve(game.positions[found.winnable], 2 * SECONDS).moves):
        found = found._replace(solution=short)
    yield found


def _bisection(game: Game) -> Iterator[Turning]:
    """What is known after each search. A look at both ends comes first, and often settles it."""
    found, beyond = Turning(-1, game.cursor + 1), game.cursor + 1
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
    return _REVIEWS[type(game.position)](game.seek(len(game.moves)))


def _review_chances(game: Game) -> Iterator[Judgement]:
    """Backwards: because the late positions are quick."""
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


_REVIEWS: dict[type[Position], Callable[[Game], Iterator[Judgement]]] = {
    Pardon: _review_chances,
    Canfield: _review_verdicts,
}
