"""Looks back over a game: where it was lost, and how good each of its positions was."""

from __future__ import annotations

from collections.abc import Iterator

from ..engine.game import Game
from .answers import Judgement
from .registry import advise
from .turning_point import _bisection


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
