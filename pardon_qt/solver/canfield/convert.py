"""Converts between the engine's positions and moves, and the search's states and steps."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator

from ...engine.base import Move
from ...engine.canfield import HOME, PILES, TURN, Canfield
from ...engine.cards import Card, Cards
from .graph import StateGraph
from .state import NO_CARD, TO_HOME, TO_SPACE, State, Step, talon_cards


def graph_of(position: Canfield, heuristic: bool = False) -> tuple[StateGraph, State]:
    graph = StateGraph(position.rules, _encoded(position, position.reserve), heuristic)
    talon = _encoded(position, position.waste + position.stock[::-1])
    return graph, (
        len(position.reserve),
        tuple(sorted(_encoded(position, pile) for pile in position.piles)),
        graph.make_talon(talon, len(position.waste), position.current_pass),
        tuple(4 * height + suit for suit, height in enumerate(position.home)),
    )


def card_of(position: Canfield, card: int) -> Card:
    return Card.of(position.base + card // 4, card % 4)


def moves_of(position: Canfield, steps: Iterable[Step]) -> Iterator[Move]:
    for card, onto, waste_top in steps:
        while waste_top not in (None, _top(position, position.waste, NO_CARD)):
            yield TURN
            position = position.play(TURN)
        tops = [_top(position, pile, TO_SPACE) for pile in position.piles]
        move = Move(card_of(position, card), HOME if onto == TO_HOME else PILES[tops.index(onto)])
        yield move
        position = position.play(move)


def count_moves(position: Canfield, steps: Iterable[Step]) -> float:
    """How many moves the steps take with their turns, or infinity if they do not win."""
    graph, state = graph_of(position)
    waste, draw, count = len(position.waste), position.rules.draw, 0
    for step in steps:
        cards, (_, _, waste_top) = talon_cards(state), step
        after = next((after for other, after in graph.all_successors(state) if other == step), None)
        if after is None:
            return math.inf
        if waste_top is not None:
            size = 0 if waste_top == NO_CARD else cards.index(waste_top) + 1
            if size < waste or ((size - waste) % draw and size < len(cards)):  # in the next pass
                count, waste = count + math.ceil((len(cards) - waste) / draw) + 1, 0
            count += math.ceil((size - waste) / draw)
            waste = max(0, size - len(cards) + len(talon_cards(after)))
        state, count = after, count + 1
    _, _, _, wanted = state
    return count if min(wanted) >= 52 else math.inf


def _encoded(position: Canfield, cards: Cards) -> bytes:
    return bytes((card.rank - position.base) % 13 * 4 + card.suit for card in cards)


def _top(position: Canfield, cards: Cards, if_empty: int) -> int:
    return _encoded(position, cards[-1:])[0] if cards else if_empty
