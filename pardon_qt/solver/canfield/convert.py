"""Converts between the engine's positions and moves, and the search's states and steps."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from ...engine.base import Move
from ...engine.canfield import HOME, PILES, TURN, Canfield
from ...engine.cards import Card, Cards
from .graph import StateGraph
from .state import NO_CARD, TO_HOME, TO_PILE, TO_SPACE, State, Step


def graph_of(position: Canfield) -> tuple[StateGraph, State]:
    graph = StateGraph(position.rules, encoded(position, position.reserve))
    talon = encoded(position, position.waste + position.stock[::-1])
    return graph, (
        len(position.reserve),
        tuple(sorted(encoded(position, pile) for pile in position.piles)),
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
        moved = card_of(position, card)
        if onto == TO_HOME and (cover := _cover(position, moved)) is not None:
            yield (move := _to_a_pile(position, cover))
            position = position.play(move)
        if onto == TO_PILE:
            move = _to_a_pile(position, moved)
        else:
            tops = [_top(position, pile, TO_SPACE) for pile in position.piles]
            move = Move(moved, HOME if onto == TO_HOME else PILES[tops.index(onto)])
        yield move
        position = position.play(move)


def _cover(position: Canfield, card: Card) -> Card | None:
    return next((pile[pile.index(card) + 1] for pile in position.piles if card in pile[:-1]), None)


def _to_a_pile(position: Canfield, card: Card) -> Move:
    """To a space only if no other pile takes it."""
    moves = [move for move in position.moves if move.card == card and move.to != HOME]
    return max(moves, key=lambda move: bool(position.piles[PILES.index(move.to)]))


def encoded(position: Canfield, cards: Cards) -> bytes:
    return bytes((card.rank - position.base) % 13 * 4 + card.suit for card in cards)


def _top(position: Canfield, cards: Cards, if_empty: int) -> int:
    return encoded(position, cards[-1:])[0] if cards else if_empty
