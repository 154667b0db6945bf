"""What a move of Montana gives away: the end that a plan reached before it, and none after it.

The plans come from narrow searches, which may miss the best end. So a loss must show twice: at
little effort, which is quick, and then at more.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, reduce
from itertools import accumulate

from ...engine.base import Move
from ...engine.montana import Montana
from ...engine.text import Text
from ..answers import Loss
from ..budget import Budget
from ..grid import review as grid
from .rounds import Plan, best_plan, mended

LEAST_COST = 0.1
QUICK_WIDTH, CAREFUL_WIDTH = 50, 200


@lru_cache(1024)
def _plan(seen: Montana, carefully: bool = False) -> Plan:
    return best_plan(
        replace(seen, shifts=()), CAREFUL_WIDTH if carefully else QUICK_WIDTH, Budget()
    )


def _best(seen: Montana, carefully: bool) -> Plan:
    plan = _plan(seen)
    if plan.is_best or not carefully:
        return plan
    return max(plan, _plan(seen, True), key=lambda each: each.chance)


def chance(seen: Montana) -> float:
    return _plan(seen).chance


def chances_of_a_round(positions: Sequence[Montana], moves: Sequence[Move]) -> list[float]:
    """A plan is kept while the moves only reorder it. What came of a position was always in it."""
    found, plan = [], None
    for move, seen in zip((None, *moves), positions, strict=True):
        plan = (plan and move and mended(plan, move, seen)) or _plan(seen)
        found.append(plan.chance)
    return [*accumulate(reversed(found), max)][::-1]


def loss(seen: Montana, move: Move) -> Loss | None:
    if move.card is None or drop(seen, move) < LEAST_COST:
        return None
    if (cost := lead(seen, move, (), True)) < LEAST_COST:
        return None
    better = _best(seen, True).moves[: grid.MOST_CARD_MOVES]
    return Loss(better, cost, grid.harm(seen, move, better))


def harm(seen: Montana, move: Move, better: Sequence[Move]) -> Text:
    return grid.harm(seen, move, better or _plan(seen).moves)


def drop(seen: Montana, move: Move) -> float:
    return lead(seen, move, (), False)


def lead(seen: Montana, move: Move, line: Sequence[Move], carefully: bool) -> float:
    """It is 0 if the line's plan still works after the move."""
    plan, after = _best(reduce(Montana.play, line, seen), carefully), seen.play(move)
    if mended(plan._replace(moves=(*line, *plan.moves)), move, after):
        return 0
    return plan.chance - _best(after, carefully).chance
