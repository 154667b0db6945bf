"""Advice for Montana: play the round to the end with the best chance that a beam search finds.

Hints cannot go in a circle. Every circle has a shift of a two, and the search enters no position
from which this round has already seen a shift (`Montana.shifts`).
"""

from __future__ import annotations

from collections.abc import Sequence

from ...engine.base import Move, Status
from ...engine.grid import SHUFFLE
from ...engine.montana import Montana
from ..answers import Advice
from ..budget import Budget
from ..grid.review import reason_for
from .rounds import Plan, best_plan, mended

WIDTH = 600

# The rest of the latest plan, for each position on its way. A new search from there might miss the
# win that the last hint promised, so a player who follows the hints stays on this plan.
_ahead: dict[Montana, Plan] = {}


def advise(seen: Montana) -> Advice:
    if seen.status is not Status.PLAYING:
        return Advice((SHUFFLE,) if seen.moves else (), Plan((), seen).chance)
    plan = _ahead.get(seen)
    if plan is None or seen.places in seen.shifts:
        _keep(seen, plan := best_plan(seen, WIDTH, Budget()))
    return _advice(seen, plan)


def beginning_with(
    seen: Montana, advice: Advice, starts: Sequence[tuple[Move, ...]]
) -> Advice | None:
    """The same plan, if one of these single moves can come first."""
    for (move,) in starts:
        if not seen.is_shift(move) and (rest := mended(_ahead[seen], move, seen.play(move))):
            _keep(seen, plan := rest._replace(moves=(move, *rest.moves)))
            return _advice(seen, plan)
    return None


def _keep(position: Montana, plan: Plan) -> None:
    _ahead.clear()
    for count, move in enumerate(plan.moves):
        _ahead[position] = plan._replace(moves=plan.moves[count:])
        position = position.play(move)


def _advice(seen: Montana, plan: Plan) -> Advice:
    told: float | None = plan.chance
    if not told and not plan.is_best:  # A win that the search has missed is still possible.
        told = None
    return Advice(plan.moves, told, reason_for(seen, plan.end))
