"""The chance of winning Canfield by the hints, from what a player knows.

It weighs the network's value of the best way to the reserve's next card against how short searches
end on guesses of the hidden cards. The weights are a logistic regression on games played by the
hints at normal, which scripts/canfield_chance.py repeats.

While part of the stock is unseen, the network alone judges guesses of it.
"""

from __future__ import annotations

import math
from functools import lru_cache
from statistics import fmean

from ....engine.base import Status
from ....engine.canfield import Canfield, CanfieldRules
from ..convert import graph_of
from ..state import State, reserve_size
from .graph import StateGraph
from .guesses import guessed, nearest_to_a_win, trial, with_guess
from .value import value
from .ways import ways

SAMPLES = 8
STATES_PER_SAMPLE = 250
STATES_FOR_WAYS = 120, 600  # enough, and at most
SAMPLES_OF_THE_STOCK = 16
STATES_FOR_WAYS_OF_A_GUESS = 30, 150
DOUBT = 0.01  # What is not certain is told at least so far from 0 and from 1.

# Log odds: a constant, and the weights of the network's log odds, of the shares of searches that
# are won and lost, and of their progress.
WEIGHTS = -1.01, 0.57, 1.11, -1.66, 1.81
WEIGHTS_OF_THE_NETWORK_ALONE = 0.56, 0.62


def is_calibrated(seen: Canfield) -> bool:
    """With limited passes the estimate is far too hopeful, and serves only to compare moves."""
    return not seen.rules.passes


def chance(seen: Canfield, effort: int = 1) -> float:
    """It is 1 or 0 only where that is certain. `effort` multiplies the samples."""
    seen = seen.as_seen()
    if not seen.all_seen:
        samples = range(SAMPLES_OF_THE_STOCK * effort)
        return _doubted(fmean(_by_the_network(with_guess(seen, guess)) for guess in samples))
    if seen.status is not Status.PLAYING:
        return float(seen.status is Status.WON)
    graph, start = graph_of(seen)
    if len(seen.hidden) > 1:
        return _doubted(_by_sampling(graph.rules, graph.reserve, start, SAMPLES * effort))
    _, won = nearest_to_a_win(graph.rules, graph.reserve, start)
    return 1.0 if won else DOUBT


def inputs(graph: StateGraph, start: State, samples: int) -> tuple[float, ...]:
    trials = [trial(guessed(graph, n), start, STATES_PER_SAMPLE) for n in range(samples)]
    return _log_odds(graph, start, *STATES_FOR_WAYS), *map(fmean, zip(*trials, strict=True))


def inputs_of_the_network_alone(graph: StateGraph, start: State) -> tuple[float, ...]:
    return (_log_odds(graph, start, *STATES_FOR_WAYS_OF_A_GUESS),)


@lru_cache(64)
def _by_sampling(rules: CanfieldRules, reserve: bytes, start: State, samples: int) -> float:
    return _logistic(WEIGHTS, inputs(StateGraph(rules, reserve), start, samples))


def _by_the_network(position: Canfield) -> float:
    graph, start = graph_of(position)
    if reserve_size(start) <= 2:  # The network knows only states with a reserve in doubt.
        end = trial(graph, start, STATES_PER_SAMPLE)
        return 1.0 if end.won else 0.0 if end.lost else 0.5
    return _logistic(WEIGHTS_OF_THE_NETWORK_ALONE, inputs_of_the_network_alone(graph, start))


def _log_odds(graph: StateGraph, start: State, enough: int, at_most: int) -> float:
    found = ways(graph, start, enough, at_most)
    best = _doubted(max((value(graph.rules, graph.reserve, w.state) for w in found), default=0))
    return math.log(best / (1 - best))


def _logistic(weights: tuple[float, ...], row: tuple[float, ...]) -> float:
    return 1 / (1 + math.exp(-sum(w * x for w, x in zip(weights, (1, *row), strict=True))))


def _doubted(estimate: float) -> float:
    return round(min(max(estimate, DOUBT), 1 - DOUBT), 4)
