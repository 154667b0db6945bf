"""Advice for Canfield. It judges each choice by a fitted value, and on guesses of the hidden cards.

The coach proves no loss, so its shortcuts can only make advice worse.

Hints cannot go in a circle. The graph has no cycle, so only turns of the stock could repeat. A turn
that shows new cards or uses up a pass cannot come again. After any other turn the coach has the
same ways to choose from. The way that it chose now needs one turn less, and no other way saves more
than one, so it keeps its choice until the card is played. `_to_the_win` has its own argument.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from functools import lru_cache
from heapq import nlargest
from typing import TypeVar

from ....engine.base import Move
from ....engine.canfield import TURN, Canfield, CanfieldRules
from ....engine.text import Text
from ...answers import Advice
from ..convert import card_of, graph_of, moves_of
from ..pupil import CanfieldPupil
from ..state import NO_CARD, TO_HOME, TO_SPACE, State, Step, talon_cards
from .chance import chance, is_calibrated
from .graph import StateGraph
from .guesses import Trial, guessed, nearest_to_a_win, trial, with_guess
from .turns import Route, quick_win
from .value import value
from .ways import ways

STATES_FOR_WAYS = 1000, 6000  # enough, and at most
MAX_CHOICES = 8  # the ways with the best value, which are then tried on guesses
SAMPLES_PER_STAGE = (6, 12, 24)  # After so many guesses in all, the worse half drops out.
STATES_PER_SAMPLE = 300
# What a way loses for each turn that it takes, and for each card that it leaves in the talon, since
# that needs turns later. The unit is that of a value, which is a chance.
TURN_COST, CARD_COST = 0.012, 0.012
HABIT_BONUS = 0.02  # for a way that begins as the pupil would, and so can be explained

T = TypeVar("T")
Steps = tuple[Step, ...]


def advise(seen: Canfield) -> Advice:
    line, reason = _after_the_first_pass(seen) if seen.all_seen else _in_the_first_pass(seen)
    return Advice(line, chance(seen) if is_calibrated(seen) else None, reason)


def _in_the_first_pass(seen: Canfield) -> tuple[tuple[Move, ...], Text | None]:
    if (move := seen.safe_move()) and seen.reserve:  # Without a reserve, a space takes a card too.
        return (move,), Text("no pile can need that card")
    if not seen.rules.passes and len(seen.waste) % seen.rules.draw == 0:
        # A single card that is turned up may be safe to play at once.
        turns = 1 if seen.rules.draw == 1 else math.ceil(len(seen.stock) / seen.rules.draw)
        return (TURN,) * turns, Text("a first look through it costs nothing")

    def worth(move: Move, guess: int) -> float:
        graph, state = graph_of(with_guess(seen, guess).play(move))
        return _worth(trial(graph, state, STATES_PER_SAMPLE))

    moves = [move for move in seen.moves if move == TURN or not seen.is_idle(move)]
    scores = _successive_halving(dict.fromkeys(moves, 0.0), worth)
    return (max(scores, key=scores.__getitem__),), None


def _after_the_first_pass(seen: Canfield) -> tuple[tuple[Move, ...], Text | None]:
    if (way_on := seen.way_on()) is None:
        return (), None
    graph, state = graph_of(seen)
    start, in_doubt = Route(state, len(seen.waste)), len(seen.hidden) > 1
    if in_doubt and (steps := _into_the_reserve(graph, start, _steps_by_the_habits(seen))):
        line, card = tuple(moves_of(seen, steps)), seen.reserve[-1]
        if line[0] != TURN:
            return line, Text("this way the {card} leaves the reserve", card=card)
        why = _why_turn(seen, steps[0])
        return line, Text("{why}, on the way to the reserve's {card}", why=why, card=card)
    steps, won = nearest_to_a_win(graph.rules, graph.reserve, state)
    if not steps:
        return (way_on,), None
    sure = won and not in_doubt
    steps = _to_the_win(graph, start, steps) if sure else steps[:1]
    line = tuple(moves_of(seen, steps))
    if line[0] == TURN:
        return line, _why_turn(seen, steps[0])
    return line, Text("you have seen enough cards: this way wins") if sure else None


def _why_turn(seen: Canfield, step: Step) -> Text:
    moved, onto, waste_top = step
    if waste_top is None or waste_top == NO_CARD:
        return Text("the stock's first card is to fill a space")
    card = card_of(seen, waste_top)
    if moved != waste_top or onto == TO_SPACE:
        return Text("the {card} is to come on top and fill a space", card=card)
    if onto == TO_HOME:
        return Text("the {card} is to come on top and go to its foundation", card=card)
    below = card_of(seen, onto)
    return Text("the {card} is to come on top and go on the {below}", card=card, below=below)


def _steps_by_the_habits(seen: Canfield) -> frozenset[Step]:
    """All with the pupil's best rating, since its choice among them changes with each turn."""
    choices = CanfieldPupil(seen).choices()
    return frozenset(choice.step for choice in choices if choice.total == choices[0].total)


def _into_the_reserve(graph: StateGraph, start: Route, liked: frozenset[Step]) -> Steps:
    """The best way to play the reserve's top card, counting its turns from the real waste."""
    scores = _best_ways(graph.rules, graph.reserve, start.state, liked)

    def worth(steps: Steps) -> float:
        return scores[steps] - TURN_COST * start.along(graph, steps).turns

    return max(scores, key=worth, default=())


@lru_cache(32)
def _best_ways(
    rules: CanfieldRules, reserve: bytes, start: State, liked: frozenset[Step]
) -> dict[Steps, float]:
    """The finalists, with scores that do not count their turns yet."""

    def prior(way: Route) -> float:
        costs = TURN_COST * way.turns + CARD_COST * len(talon_cards(way.state))
        return value(rules, reserve, way.state) - costs + HABIT_BONUS * (way.steps[0] in liked)

    found = ways(StateGraph(rules, reserve), start, *STATES_FOR_WAYS)
    priors = {way: prior(way) for way in nlargest(MAX_CHOICES, found, key=prior)}
    scores = _successive_halving(priors, lambda way, n: _try(rules, reserve, way.state, n))
    return {way.steps: score + TURN_COST * way.turns for way, score in scores.items()}


@lru_cache(4096)
def _try(rules: CanfieldRules, reserve: bytes, state: State, guess: int) -> float:
    graph = guessed(StateGraph(rules, reserve), guess)
    return _worth(trial(graph, state, STATES_PER_SAMPLE))


def _worth(end: Trial) -> float:
    """1 for a win that is soon found; else less, the more of the reserve is left."""
    if end.won:
        return 1.0
    return 0.4 * end.progress if end.lost else 0.1 + 0.6 * end.progress


def _successive_halving(priors: dict[T, float], worth: Callable[[T, int], float]) -> dict[T, float]:
    """The choices of the last stage, each with its prior plus its mean worth.

    Each stage drops the worse half, so most samples go to the close ones. All choices meet the same
    guesses (common random numbers), so a lucky guess favours none of them.
    """
    choices: Sequence[T] = list(priors)
    scores, sums, done = priors, dict.fromkeys(priors, 0.0), 0
    for samples in SAMPLES_PER_STAGE:
        if len(choices) > 1:
            for choice in choices:
                sums[choice] += sum(worth(choice, guess) for guess in range(done, samples))
            scores = {choice: priors[choice] + sums[choice] / samples for choice in choices}
            ranked = sorted(scores, key=scores.__getitem__, reverse=True)
            choices, done = ranked[: (len(ranked) + 1) // 2], samples
    return scores


def _to_the_win(graph: StateGraph, start: Route, known_win: Steps) -> Steps:
    """A win with few turns.

    The search depends on how far the stock is turned, so each turn might make it want another card,
    for ever. The win from the state's own waste stays the same, and its first card is never passed.
    """
    _, _, (_, waste, _), _ = start.state
    wins = [
        _quick_win(graph.rules, graph.reserve, route, known_win)
        for route in (start, Route(start.state, waste))
    ]
    return min(wins, key=lambda steps: start.along(graph, steps[:1]).turns)


@lru_cache(8)
def _quick_win(rules: CanfieldRules, reserve: bytes, start: Route, known_win: Steps) -> Steps:
    return quick_win(StateGraph(rules, reserve), start, known_win).steps
