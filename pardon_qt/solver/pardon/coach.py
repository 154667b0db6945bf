"""Advice for Pardon!: play the round to the end from which the chance of winning is best."""

from __future__ import annotations

import json
from collections.abc import Sequence
from functools import cache, lru_cache, partial, reduce

from ...engine.base import Move, Status
from ...engine.grid import SHUFFLE, Places
from ...engine.pardon import Pardon
from ...paths import resource
from ..answers import Advice
from ..budget import Budget
from ..grid.review import reason_for
from .rounds import WON, RoundSearch
from .state import Runs

# For a whole hint. A limit in states, unlike one in seconds, is the same on every machine.
MAX_STATES = 24_000
MOVES_OF_A_PARTIAL_PLAN = 4
MAX_STATES_OF_A_SECOND_LOOK = 8000
TRIFLE = 0.002  # in chance


def advise(seen: Pardon, max_states: int = MAX_STATES) -> Advice:
    return _advice_and_states(seen, max_states)[0]


@lru_cache(2)
def _advice_and_states(seen: Pardon, max_states: int) -> tuple[Advice, int]:
    left, budget = seen.shuffles_left, Budget()
    if seen.status is not Status.PLAYING:
        return Advice((SHUFFLE,) if seen.moves else (), chance(left, seen.runs)), 0
    found, best = best_end(seen.places, left, budget, max_states)
    plan = tuple(found.ends[best])
    reason = reason_for(seen, reduce(Pardon.play, plan, seen))
    if found.complete:
        return Advice(plan, chance(left, best), reason), budget.positions
    # The best end so far would understate the chance. A few moves on, the search sees further.
    return Advice(plan[:MOVES_OF_A_PARTIAL_PLAN], None, reason), budget.positions


def best_end(
    places: Places, shuffles_left: int, budget: Budget, max_states: int
) -> tuple[RoundSearch, Runs]:
    worth, bound = partial(_worth, shuffles_left), partial(_upper_bound, shuffles_left)
    found = RoundSearch(places, budget, max_states, worth, bound)
    return found, max(found.ends, key=worth)


def beginning_with(
    seen: Pardon, advice: Advice, starts: Sequence[tuple[Move, ...]]
) -> Advice | None:
    """Advice that is as good, and begins with one of these single moves."""
    plan = [move.card for move in advice.line if move.card is not None]
    for (move,) in starts:
        # A legal move can go to the front, if no move before it clashes with it (see state.py).
        met = (n for n, card in enumerate(plan) if move.card and abs(card - move.card) <= 1)
        if (index := next(met, None)) is not None and plan[index] == move.card:
            return advice._replace(line=(move, *advice.line[:index], *advice.line[index + 1 :]))
    if advice.chance is None:
        return None
    (move,) = starts[0]
    _, spent = _advice_and_states(seen, MAX_STATES)
    after = advise(seen.play(move), min(MAX_STATES_OF_A_SECOND_LOOK, MAX_STATES - spent))
    if after.chance is None or after.chance < advice.chance - TRIFLE:
        return None
    return after._replace(line=(move, *(each for each in after.line if each != SHUFFLE)))


def chance(shuffles_left: int, runs: Runs) -> float:
    """Of winning with best play, after a round that ends with these runs."""
    if runs == WON or not shuffles_left:
        return float(runs == WON)
    sampled = _odds()[" ".join(map(str, sorted(runs)))][shuffles_left - 1]
    return min(sampled, 0.9999)  # only a win in this round is certain


@cache
def _odds() -> dict[str, list[float]]:
    """Made by scripts/odds.py."""
    return dict(json.loads(resource("odds.json").read_bytes()))


def _worth(shuffles_left: int, runs: Runs) -> float:
    """Between equal chances, more cards in order are better."""
    return chance(shuffles_left, runs) + sum(runs) / 1e6


@cache
def _upper_bound(shuffles_left: int, runs: Runs) -> float:
    """For branch and bound: the most that an end with these runs, or shorter ones, is worth.

    `_worth` itself is no such bound. Longer runs can be worse, as a full row's gap takes nothing.
    """
    if list(runs) != sorted(runs):
        return _upper_bound(shuffles_left, tuple(sorted(runs)))
    shorter = [(*runs[:row], runs[row] - 1, *runs[row + 1 :]) for row in range(4) if runs[row] > 1]
    return max(
        [_worth(shuffles_left, runs), *(_upper_bound(shuffles_left, each) for each in shorter)]
    )
