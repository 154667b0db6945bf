"""Converts between the engine's positions and moves, and the search's states and steps."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from ...engine.base import Move
from ...engine.canfield import HOME, PILES, TURN, Canfield, fits
from ...engine.cards import Card, Cards
from .coach.graph import StateGraph
from .state import NO_CARD, TO_HOME, TO_PILE, TO_SPACE, State, Step


def graph_of(position: Canfield) -> tuple[StateGraph, State]:
    graph = StateGraph(position.rules, encoded(position, position.reserve))
    return graph, (
        len(position.reserve),
        tuple(sorted(encoded(position, pile) for pile in position.piles)),
        graph.make_talon(encoded_talon(position), len(position.waste), position.current_pass),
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
        while onto == TO_HOME and any(moved in pile[:-1] for pile in position.piles):
            yield (move := _freeing(position, moved))
            position = position.play(move)
        if onto == TO_PILE:
            move = next(m for m in position.moves if m.card == moved and _covers(position, m))
        else:
            tops = [_top(position, pile, TO_SPACE) for pile in position.piles]
            move = Move(moved, HOME if onto == TO_HOME else PILES[tops.index(onto)])
        yield move
        position = position.play(move)


def _freeing(position: Canfield, card: Card) -> Move:
    """What lies on the card goes to its twin. If that is covered too, a space is needed first.

    Of the two covering cards, the one of the first suit goes there, as in exact/parts.py.
    """
    covering = [each for pile in position.piles for each in pile[1:] if fits(each, card)]
    moves = [move for move in position.moves if move.card in covering and move.to != HOME]
    to_the_twin = [move for move in moves if _covers(position, move)]
    return (to_the_twin or [move for move in moves if move.card == min(covering)])[0]


def _covers(position: Canfield, move: Move) -> bool:
    return move.to in PILES and bool(position.piles[PILES.index(move.to)])


def encoded(position: Canfield, cards: Cards) -> bytes:
    return bytes((card.rank - position.base) % 13 * 4 + card.suit for card in cards)


def encoded_talon(position: Canfield) -> bytes:
    """The waste and the stock, in the order in which they are turned."""
    return encoded(position, position.waste + position.stock[::-1])


def _top(position: Canfield, cards: Cards, if_empty: int) -> int:
    return encoded(position, cards[-1:])[0] if cards else if_empty
