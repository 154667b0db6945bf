"""Determinization: guesses of the hidden cards, and the short searches that are run on them."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, TypeVar

from ....engine.canfield import Canfield, CanfieldRules
from ....engine.cards import DECK, shuffled
from ..state import State, Step, reserve_size
from .graph import StateGraph
from .search import BestFirstSearch

MAX_STATES = 6000

T = TypeVar("T")


class Trial(NamedTuple):
    """How a short search ended."""

    won: bool
    lost: bool
    progress: float  # 1 if it emptied the reserve, and 0 if that is still full


def trial(graph: StateGraph, state: State, states: int) -> Trial:
    search = BestFirstSearch(graph, state, states)
    return Trial(search.won, search.lost, 1 - reserve_size(search.best.state) / 13)


@lru_cache(8)
def nearest_to_a_win(
    rules: CanfieldRules, reserve: bytes, start: State
) -> tuple[tuple[Step, ...], bool]:
    """The steps to the best state that a longer search finds, and whether that is a win."""
    graph = StateGraph(rules, reserve)
    search = BestFirstSearch(graph, start, MAX_STATES)
    steps = search.best.steps or [step for step, _ in graph.successors(start)][:1]
    return tuple(steps), search.won


def with_guess(seen: Canfield, guess: int) -> Canfield:
    return seen.with_hidden(_in_order(seen.hidden, guess))


def guessed(graph: StateGraph, guess: int) -> StateGraph:
    """The graph with a guess of the cards below the reserve's top one."""
    below = bytes(_in_order(graph.reserve[:-1], guess))
    return StateGraph(graph.rules, below + graph.reserve[-1:])


def _in_order(cards: Sequence[T], guess: int) -> tuple[T, ...]:
    """Guesses in a row give each card its turn in each place."""
    shuffle, shift = divmod(guess, len(cards))
    places = shuffled(DECK[: len(cards)], shuffle)
    return tuple(cards[place] for place in places[shift:] + places[:shift])
