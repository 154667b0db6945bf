"""Judges the player's second try at a slip. It goes on until the choice that matters is made."""

from __future__ import annotations

from functools import reduce

from ..engine.base import Move, Position
from ..engine.text import Text
from .answers import Ruling, SecondTry
from .registry import chance, is_free, loss, solver_of, unseen
from .slips import LEAST_LEAD, ready_for


def ruling(attempt: SecondTry) -> Ruling:
    """A quick player may have made several moves. The first that settles the try counts."""
    for count in range(1, len(attempt.tried) + 1):
        found = _of_the_last_move(attempt._replace(tried=attempt.tried[:count]))
        if found.right is not None:
            break
    return found._replace(line=()) if count < len(attempt.tried) else found


def _of_the_last_move(attempt: SecondTry) -> Ruling:
    start, played, better, tried = attempt
    before, move = reduce(type(start).play, tried[:-1], start), tried[-1]
    after, on_the_line = before.play(move), tried == better[: len(tried)]
    if not on_the_line and _is_worse(attempt, before):
        line = better if tried == (played,) else ()  # The slip is explained as in the review.
        return Ruling(False, solver_of(start).harm(before.as_seen(), move, line), blamed=tried)
    if tried == better:
        return Ruling(True)
    if is_free(before, move):
        return Ruling(None, Text("that costs nothing. Go on until you find a card to play"))
    turned_up = move.card is not None and unseen(after) < unseen(before)
    if not turned_up and _would_cost(ready_for(after, played), played):
        return Ruling(None, Text("that does no harm, but the choice is still to come"))
    return Ruling(True, line=better[len(tried) :] if on_the_line else ())


def _is_worse(attempt: SecondTry, before: Position) -> bool:
    start, played, better, tried = attempt
    move = tried[-1]
    if start.rules.all_cards_show:
        aim, kept = chance(reduce(type(start).play, better, start)), chance(before.play(move))
        behind = aim is not None and kept is not None and aim - kept >= LEAST_LEAD
        # A search may miss a line, so the move's own cost must show in a careful one too.
        own = solver_of(start).lead(before.as_seen(), move, (), True) if behind else 0
        return own > 0 or tried == (played,)
    if move == played and (before == start or _would_cost(before, move)):
        return True
    return loss(before, move) is not None


def _would_cost(position: Position | None, move: Move) -> bool:
    if position is None or is_free(position, move):
        return False
    return solver_of(position).drop(position.as_seen(), move) >= LEAST_LEAD
