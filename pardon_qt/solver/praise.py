"""Finds a good move that was not obvious: the player left a tempting one, and was right."""

from __future__ import annotations

from collections.abc import Sequence

from ..engine.game import Game
from .answers import GoodMove
from .budget import stop_if_cancelled
from .registry import pupil_of, solver_of

LEAST_LEAD = 0.05  # in chance, over the tempting move
MOST_WEIGHED = 6  # moves; each takes a search


def good_move(game: Game, cursors: Sequence[int]) -> GoodMove | None:
    """Among the moves at these cursors, which cost nothing. Late ones are quicker to weigh.

    A move is tempting if it puts a card in its final place, or if the pupil would make it.
    """
    solver, weighed = solver_of(game.position), 0
    for cursor in reversed(cursors):
        stop_if_cancelled()
        seen, played = game.positions[cursor].as_seen(), game.moves[cursor]
        if played.card is None or seen.play(played).placed > seen.placed:
            continue
        favourites = pupil_of(seen).favourites()
        tempting = [move for move in seen.moves if seen.play(move).placed > seen.placed]
        if (played,) not in favourites:
            tempting += [line[0] for line in favourites if line[0].card is not None]
        if not tempting:
            continue
        leads = (solver.lead(seen, tempting[0], (played,), careful) for careful in (False, True))
        if all(lead >= LEAST_LEAD for lead in leads):
            return GoodMove(cursor, favourites.get((played,)))
        if (weighed := weighed + 1) == MOST_WEIGHED:
            break
    return None
