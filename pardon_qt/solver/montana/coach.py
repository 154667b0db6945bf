"""Advice for Montana: play the round to the end with the longest runs that a beam search finds.

Hints cannot go in a circle. Every circle has a shift of a two, and the search enters no position
from which this round has already seen a shift (`Montana.shifts`).
"""

from __future__ import annotations

import json
from collections.abc import Sequence
from functools import cache

from ...engine.base import Move, Status
from ...engine.grid import SHUFFLE, Places
from ...engine.montana import Montana
from ...paths import resource
from ..answers import Advice
from ..budget import Budget
from ..grid.review import reason_for
from .rounds import Plan, best_plan, mended

WIDTH = 600

# The rest of the latest plan, for each position on its way. A new search from there might miss the
# win that the last hint promised, so a player who follows the hints stays on this plan.
_ahead: dict[Places, Plan] = {}


def advise(seen: Montana) -> Advice:
    if seen.status is not Status.PLAYING:
        return Advice((SHUFFLE,) if seen.moves else (), chance(seen, seen))
    plan = _ahead.get(seen.places)
    if plan is None or seen.places in seen.shifts:
        _keep(seen, plan := best_plan(seen, WIDTH, Budget()))
    return _advice(seen, plan)


def beginning_with(
    seen: Montana, advice: Advice, starts: Sequence[tuple[Move, ...]]
) -> Advice | None:
    """The same plan, if one of these single moves can come first."""
    for (move,) in starts:
        if not seen.is_shift(move) and (rest := mended(_ahead[seen.places], move, seen.play(move))):
            _keep(seen, plan := rest._replace(moves=(move, *rest.moves)))
            return _advice(seen, plan)
    return None


def _keep(position: Montana, plan: Plan) -> None:
    _ahead.clear()
    for count, move in enumerate(plan.moves):
        _ahead[position.places] = plan._replace(moves=plan.moves[count:])
        position = position.play(move)


def _advice(seen: Montana, plan: Plan) -> Advice:
    told: float | None = chance(seen, plan.end)
    if not told and not plan.is_best:  # A win that the search has missed is still possible.
        told = None
    return Advice(plan.moves, told, reason_for(seen, plan.end))


def chance(seen: Montana, end: Montana) -> float:
    """Of winning with the coach's play, after a round that ends so."""
    won = end.placed == end.rules.cards_to_place
    if won or not seen.shuffles_left:
        return float(won)
    return _odds()[seen.rules.gaps][seen.shuffles_left - 1][end.placed]


@cache
def _odds() -> dict[str, list[list[float]]]:
    """Made by scripts/montana_odds.py."""
    return dict(json.loads(resource("montana-odds.json").read_bytes()))
