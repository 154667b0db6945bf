"""What a move of Pardon! gives away, and why, in card words."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache, reduce

from ...engine.base import Move, Status
from ...engine.cards import Card
from ...engine.pardon import Pardon
from ...engine.text import Text
from ..answers import Loss
from ..grid import review as grid
from . import coach

LEAST_COST = 0.03  # The odds are sampled, so a smaller cost says nothing.

_advise = lru_cache(256)(coach.advise)


def chance(seen: Pardon) -> float | None:
    return _advise(seen).chance


def loss(seen: Pardon, move: Move) -> Loss | None:
    if move.card is None or move == _advise(seen).move:
        return None
    if (cost := drop(seen, move)) < LEAST_COST:
        return None
    better = _up_to_the_clash(seen, played_out(seen)[0], move.card)
    return Loss(better, cost, grid.harm(seen, move, better))


def harm(seen: Pardon, move: Move, better: Sequence[Move]) -> Text:
    return grid.harm(seen, move, better or played_out(seen)[0])


def drop(seen: Pardon, move: Move) -> float:
    return lead(seen, move, (), False)


def lead(seen: Pardon, move: Move, line: Sequence[Move], _carefully: bool) -> float:
    """It is 0 where the round is too large to search."""
    best, kept = chance(reduce(Pardon.play, line, seen)), chance(seen.play(move))
    return 0 if best is None or kept is None else best - kept


def played_out(position: Pardon) -> tuple[list[Move], Pardon]:
    """The coach's moves to the end of the round, and that end."""
    moves = []
    while position.status is Status.PLAYING:
        for move in _advise(position).line:
            moves.append(move)
            position = position.play(move)
    return moves, position


def _up_to_the_clash(position: Pardon, line: Sequence[Move], played: Card) -> tuple[Move, ...]:
    """The line's first move that clashes with the played one, and the moves that it needs.

    There is such a move before the line plays that card, or the order would make no difference
    (see state.py). The moves that are left out can as well come later, so nothing is lost by that.
    """
    steps = []
    for card in (move.card for move in line if move.card is not None):
        origin, position = position.places.index(card), position.play(Move(card))
        steps.append((card, origin, position.places.index(card)))
        if abs(card - played) == 1:
            break
    needed = steps[-1:]
    for card, origin, gap in reversed(steps[:-1]):
        if any(abs(card - later) <= 1 or origin == filled for later, _, filled in needed):
            needed.append((card, origin, gap))
    return tuple(Move(card) for card, _, _ in reversed(needed))
