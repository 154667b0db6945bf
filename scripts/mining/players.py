"""Simple players of any patience. Each names the moves that it likes best, and takes any."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from statistics import fmean
from typing import Any

from pardon_qt.engine.base import Move, Position, Status
from pardon_qt.engine.grid import Grid
from pardon_qt.engine.montana import Montana
from pardon_qt.solver.registry import pupil_of, unseen

Player = Callable[[Position], list[Move]]


def eager(position: Position) -> list[Move]:
    """Turns only when no card can move."""
    return _best(position, lambda move, after: move.card is not None)


def greedy(position: Position) -> list[Move]:
    """Puts a card in its final place whenever it can."""
    return _best(position, lambda move, after: (move.card is not None, after.placed))


def plain(position: Position) -> list[Move]:
    """Plays for placed cards, and for live gaps or else for hidden cards to turn up."""
    if position.rules.all_cards_show:
        return _best(position, lambda move, after: after.placed + _live_gaps(after))
    return _best(
        position, lambda move, after: (move.card is not None, after.placed, -unseen(after))
    )


def pupil(position: Position) -> list[Move]:
    return list(pupil_of(position).advice().line[:1])


SIMPLE_PLAYERS = (eager, greedy, plain)


def chance_of(player: Player, start: Position) -> float:
    """Of winning, exactly, from a position with no luck to come."""
    known: dict[Hashable, float] = {}

    def chance(position: Position) -> float:
        if position.status is not Status.PLAYING:
            return float(position.status is Status.WON)
        if position.cards not in known:
            known[position.cards] = fmean(chance(position.play(move)) for move in player(position))
        return known[position.cards]

    return chance(start)


def without_shifts(position: Position) -> list[Move]:
    """The legal moves but for Montana's shifts, so that every game ends.

    A move is always left, as a first place is only open while some two is not in one.
    """
    if isinstance(position, Montana):
        return [move for move in position.moves if not position.is_shift(move)]
    return list(position.moves)


def _live_gaps(position: Position) -> int:
    assert isinstance(position, Grid)
    return sum(bool(position.takes(gap)) for gap in position.gaps)


def _best(position: Position, liking: Callable[[Move, Position], Any]) -> list[Move]:
    likings = {move: liking(move, position.play(move)) for move in without_shifts(position)}
    return [move for move, each in likings.items() if each == max(likings.values())]
