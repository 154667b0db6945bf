"""The chance of winning Canfield by the hints, from what a player knows."""

from __future__ import annotations

from ...engine.base import Status
from ...engine.canfield import Canfield
from ...engine.cards import shuffled
from ..budget import Budget
from .convert import graph_of
from .search import BestFirstSearch
from .state import reserve_size

SAMPLES = 12
STATES_PER_SAMPLE = 250


def chance(seen: Canfield, effort: int = 1) -> float:
    """It is 1 or 0 only where that is certain. `effort` multiplies the samples."""
    if seen.status is Status.WON or (seen.all_seen and seen.status is Status.LOST):
        return float(seen.status is Status.WON)
    hidden, total = tuple(sorted(seen.hidden)), 0.0
    samples = SAMPLES * effort if len(hidden) > 1 else 1
    for sample in range(samples):
        graph, start = graph_of(seen.with_hidden(shuffled(hidden, sample)), heuristic=True)
        states = STATES_PER_SAMPLE * SAMPLES * effort // samples
        search = BestFirstSearch(graph, start, Budget()).advance(states)
        if search.won and samples == 1:
            return 1.0
        if not search.lost:
            total += 0.85 if search.won else 0.6 - 0.04 * reserve_size(search.best.state)
    return max(0.01, total / samples)
