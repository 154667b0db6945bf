"""The value by which the exact search chooses the states to try first. No verdict rests on it.

It is a sum of weights, which `python -m scripts.montana_order` fits. What matters most about a card
is how many cards of its suit, from the two up to it, do not lie behind their lower card: the more
such *breaks*, the more often it can still move.
"""

from __future__ import annotations

import json
from functools import cache
from typing import TYPE_CHECKING, Final

from ....paths import resource
from .state import FIRSTS, LOOSE, ROW, State

if TYPE_CHECKING:
    from mypy_extensions import i64  # a machine's integer where it is compiled, and else an int

# Each table has a weight for each rank in each column. The first ten are for every card, by the
# breaks below it and by whether it lies behind its lower card.
TABLE: Final = 13 * 13
MOST_BREAKS: Final = 4
BEFORE_A_GAP: Final = 10 * TABLE
BEHIND_A_GAP: Final = 11 * TABLE
FIRST_PLACES: Final = 12 * TABLE  # by how many are cleared, and how many of those are open
SLEEPERS: Final = FIRST_PLACES + 25  # by their number
SIZE: Final = SLEEPERS + 5


@cache
def weights() -> list[int]:
    return list(json.loads(resource("montana-order.json").read_bytes()))


def value(state: State, weights: list[int], used: list[int] | None = None) -> int:
    """With `used`, it also notes which weights it adds, so that they can be fitted."""
    place, cleared = state.place, state.empty & FIRSTS
    gaps: i64 = state.empty & ~FIRSTS
    total: i64 = 0
    two: i64
    rank: i64
    for two in range(1, 52, 13):
        breaks: i64 = 0
        behind: i64 = state.empty << 1 & FIRSTS << 1 if place[two] == LOOSE else 0
        for rank in range(1, 13):
            at: i64 = place[two + rank - 1]
            if at % ROW == 0 and rank == 1:
                if at != LOOSE:
                    behind, cleared = 2 << at, cleared | 1 << at
                continue
            index: i64 = 13 * rank + at % ROW
            follows: i64 = behind >> at & 1
            total += _weight(weights, (2 * breaks + follows) * TABLE + index, used)
            if gaps >> at & 2:
                total += _weight(weights, BEFORE_A_GAP + index, used)
            if gaps << 1 >> at & 1:
                total += _weight(weights, BEHIND_A_GAP + index, used)
            if not follows and breaks < MOST_BREAKS:
                breaks += 1
            behind = 2 << at
    total += _weight(weights, FIRST_PLACES + 5 * cleared.bit_count() + state.spare, used)
    return total + _weight(weights, SLEEPERS + state.asleep.bit_count(), used)


def _weight(weights: list[int], index: i64, used: list[int] | None) -> i64:
    if used is not None:
        used.append(index)
    return weights[index]
