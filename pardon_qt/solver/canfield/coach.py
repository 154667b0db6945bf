"""Advice for Canfield, by determinization: it tries each choice on guesses of the hidden cards.

The coach proves no loss, so its shortcuts can only make advice worse. It tells a chance only for a
game that is over, or for a win that it has found without guessing.

Following it ends the game. The heuristic graph has no cycle, and turning the stock either leaves
the state, and so the advice, as it is, or uses something up.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import TypeVar

from ...engine.base import Move, Status
from ...engine.canfield import TURN, Canfield, CanfieldRules
from ...engine.cards import DECK, Cards, shuffled
from ...engine.text import Text
from ..answers import Advice
from ..budget import Budget
from .convert import card_of, graph_of, moves_of
from .graph import StateGraph
from .search import BestFirstSearch
from .state import State, Step, reserve_size

MAX_CHOICES = 12  # ways to the reserve's next card that are compared
SAMPLES_PER_STAGE = (6, 12, 24)  # After so many guesses in all, the worse half drops out.
STATES_PER_SAMPLE = 400
MAX_STATES = 6000

T = TypeVar("T")


def advise(seen: Canfield) -> Advice:
    if not seen.all_seen:
        return _in_the_first_pass(seen)
    if (way_on := seen.way_on()) is None:
        return Advice(chance=float(seen.status is Status.WON))
    graph, start = graph_of(seen, heuristic=True)
    if len(seen.hidden) > 1 and (steps := _into_the_reserve(graph, start)):
        reason = Text("this way the {card} leaves the reserve", card=seen.reserve[-1])
        return _advice_from(seen, steps, None, reason)
    steps, won = _nearest_to_a_win(graph.rules, graph.reserve, start)
    if won and len(seen.hidden) <= 1:
        return _advice_from(seen, steps, 1.0, Text("you have seen enough cards: this way wins"))
    return _advice_from(seen, steps, None, None) if steps else Advice((way_on,))


def _advice_from(
    seen: Canfield, steps: list[Step], chance: float | None, why: Text | None
) -> Advice:
    move, (_, _, waste_top) = next(moves_of(seen, steps)), steps[0]
    if move == TURN and waste_top is not None and waste_top >= 0:
        why = Text("the {card} is to come on top", card=card_of(seen, waste_top))
    return Advice((move,), chance, why)


def _in_the_first_pass(seen: Canfield) -> Advice:
    if not seen.rules.passes and len(seen.waste) % seen.rules.draw == 0:
        return Advice((TURN,), None, Text("a first look through it costs nothing"))

    def worth(move: Move, guess: int) -> float:
        guessed = seen.with_hidden(_guess(seen.hidden, guess))
        return _outlook(*graph_of(guessed.play(move), heuristic=True))

    moves = [move for move in seen.moves if move == TURN or not seen.is_idle(move)]
    return Advice((_successive_halving(moves, worth),))


def _into_the_reserve(graph: StateGraph, start: State) -> list[Step] | None:
    """The best of the shortest ways to play the reserve's top card. Beyond it, all is guessed."""
    ways = _ways(graph.rules, graph.reserve, start)

    def worth(state: State, guess: int) -> float:
        return _outlook_with_guess(graph.rules, graph.reserve[:-1], state, guess)

    return ways[_successive_halving(list(ways), worth)] if ways else None


@lru_cache(8)
def _ways(rules: CanfieldRules, reserve: bytes, start: State) -> dict[State, list[Step]]:
    """Breadth first, the nearest states with a smaller reserve, and the steps to each."""
    graph, queue = StateGraph(rules, reserve, heuristic=True), [start]
    known: dict[State, list[Step]] = {start: []}
    ways: dict[State, list[Step]] = {}
    for state in queue:
        if len(ways) >= MAX_CHOICES or len(known) > MAX_STATES:
            break
        for step, after in graph.successors(state):
            if reserve_size(after) < reserve_size(start):
                ways.setdefault(after, [*known[state], step])
            elif after not in known:
                known[after] = [*known[state], step]
                queue.append(after)
    return ways


def _successive_halving(choices: Sequence[T], worth: Callable[[T, int], float]) -> T:
    """The best choice. Each stage drops the worse half, so most samples go to the close ones.

    All choices meet the same guesses (common random numbers), so a lucky guess favours none of
    them. Of equals, the first is taken.
    """
    scores, done = dict.fromkeys(choices, 0.0), 0
    for samples in SAMPLES_PER_STAGE:
        if len(choices) > 1:
            for choice in choices:
                scores[choice] += sum(worth(choice, guess) for guess in range(done, samples))
            ranked = sorted(choices, key=lambda choice: -scores[choice])
            choices, done = ranked[: (len(ranked) + 1) // 2], samples
    return choices[0]


@lru_cache(4096)
def _outlook_with_guess(rules: CanfieldRules, hidden: bytes, state: State, guess: int) -> float:
    reserve = bytes(hidden[index] for index in _guess(DECK[: len(hidden)], guess))
    return _outlook(StateGraph(rules, reserve, heuristic=True), state)


def _guess(cards: Cards, number: int) -> Cards:
    """An order of the cards. Guesses in a row give each card its turn in each place."""
    shuffle, shift = divmod(number, len(cards))
    order = shuffled(cards, shuffle)
    return order[shift:] + order[:shift]


def _outlook(graph: StateGraph, state: State) -> float:
    """1 for a win that is soon found; else less, the more of the reserve is left."""
    search = BestFirstSearch(graph, state, Budget()).advance(STATES_PER_SAMPLE)
    if search.won:
        return 1.0
    reserve = reserve_size(search.best.state)
    return (0.0 if search.lost else 0.1) + 0.7 * (1 - reserve / 13)


@lru_cache(8)
def _nearest_to_a_win(
    rules: CanfieldRules, reserve: bytes, start: State
) -> tuple[list[Step], bool]:
    graph = StateGraph(rules, reserve, heuristic=True)
    search = BestFirstSearch(graph, start, Budget()).advance(MAX_STATES)
    steps = search.best.steps or [step for step, _ in graph.successors(start)][:1]
    return steps, search.won
