"""Advice for Pardon!: play the round to the end from which the chance of winning is best."""

from __future__ import annotations

import json
from functools import cache, partial

from ...engine.base import Status
from ...engine.cards import Card
from ...engine.pardon import SHUFFLE, Pardon
from ...engine.text import Text
from ...paths import resource
from ..answers import Advice
from ..budget import Budget
from .rounds import WON, Round
from .state import Runs

MOST_POSITIONS = 80_000


def advise(seen: Pardon) -> Advice:
    left = seen.shuffles_left
    if seen.status is not Status.PLAYING:
        return Advice((SHUFFLE,) if seen.moves else (), chance(left, seen.runs))
    worth = partial(_worth, left)
    found = Round(seen.places, Budget(), MOST_POSITIONS, worth, partial(_ceiling, left))
    best = max(found.ends, key=worth)
    plan, reason = tuple(found.ends[best]), _reason(seen.runs, best)
    if found.complete:
        return Advice(plan, chance(left, best), reason)
    # The best end so far would understate the chance. A few moves on, the search sees further.
    return Advice(plan[:4], None, reason)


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
def _ceiling(shuffles_left: int, runs: Runs) -> float:
    """Longer runs are not always better: a full row's gap takes nothing."""
    if list(runs) != sorted(runs):
        return _ceiling(shuffles_left, tuple(sorted(runs)))
    shorter = [(*runs[:row], runs[row] - 1, *runs[row + 1 :]) for row in range(4) if runs[row] > 1]
    return max([_worth(shuffles_left, runs), *(_ceiling(shuffles_left, each) for each in shorter)])


def _reason(now: Runs, end: Runs) -> Text | None:
    if end == WON:
        return Text("this way you win in this round")
    suit = max(range(4), key=lambda suit: end[suit] - now[suit])
    if end == now:
        return None
    return Text(
        "this way the round ends with a run up to the {card}", card=Card.of(end[suit], suit)
    )
