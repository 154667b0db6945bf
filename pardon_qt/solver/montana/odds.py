"""The coach's chance of winning Montana, by the runs that a round ends with."""

from __future__ import annotations

import json
from functools import cache

from ...engine.montana import FULL_RUN
from ...paths import resource
from ..pardon import coach as pardon
from ..pardon.state import Runs

Table = list[list[float]]  # by the shuffles left from 1, and by the cards in runs


def chance(gaps: str, shuffles_left: int, runs: Runs, table: Table | None = None) -> float:
    if min(runs) == FULL_RUN or not shuffles_left:
        return float(min(runs) == FULL_RUN)
    if gaps == "runs" and min(runs):  # All twos stand for good, so the rest is a game of Pardon!
        return pardon.chance(shuffles_left, tuple(run + 1 for run in runs))
    return (table or _tables()[gaps])[shuffles_left - 1][sum(runs)]


@cache
def _tables() -> dict[str, Table]:
    """Made by scripts/montana_odds.py."""
    return dict(json.loads(resource("montana-odds.json").read_bytes()))
