"""Translates between the engine's Canfield and the tableau's."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator

from ...engine.base import Move
from ...engine.canfield import HOME, PILES, TURN, Canfield
from ...engine.cards import Card, Cards
from .state import NO_CARD, TO_HOME, TO_SPACE, Step, Table, Tableau


def tableau_of(position: Canfield, careless: bool = False) -> tuple[Tableau, Table]:
    tableau = Tableau(position.rules, _compact(position, position.reserve), careless)
    talon = _compact(position, position.waste + position.stock[::-1])
    return tableau, (
        len(position.reserve),
        tuple(sorted(_compact(position, pile) for pile in position.piles)),
        tableau.talon(talon, len(position.waste), position.current_pass),
        tuple(4 * height + suit for suit, height in enumerate(position.home)),
    )


def card_of(position: Canfield, card: int) -> Card:
    return Card.of(position.base + card // 4, card % 4)


def moves_of(position: Canfield, steps: Iterable[Step]) -> Iterator[Move]:
    for card, target, top in steps:
        while top not in (None, _top(position, position.waste, NO_CARD)):
            yield TURN
            position = position.play(TURN)
        tops = [_top(position, pile, TO_SPACE) for pile in position.piles]
        move = Move(
            card_of(position, card), HOME if target == TO_HOME else PILES[tops.index(target)]
        )
        yield move
        position = position.play(move)


def count_moves(position: Canfield, steps: Iterable[Step]) -> float:
    """How many moves the steps take with their turns, or infinity if they do not win."""
    tableau, table = tableau_of(position)
    waste, draw, count = len(position.waste), position.rules.draw, 0
    for step in steps:
        cards, top = table[2][0], step[2]
        after = next((after for other, after in tableau.every_step(table) if other == step), None)
        if after is None:
            return math.inf
        if top is not None:
            size = 0 if top == NO_CARD else cards.index(top) + 1
            if size < waste or ((size - waste) % draw and size < len(cards)):  # in the next pass
                count, waste = count + math.ceil((len(cards) - waste) / draw) + 1, 0
            count += math.ceil((size - waste) / draw)
            waste = max(0, size - len(cards) + len(after[2][0]))
        table, count = after, count + 1
    return count if min(table[3]) >= 52 else math.inf


def _compact(position: Canfield, cards: Cards) -> bytes:
    return bytes((card.rank - position.base) % 13 * 4 + card.suit for card in cards)


def _top(position: Canfield, cards: Cards, if_empty: int) -> int:
    return _compact(position, cards[-1:])[0] if cards else if_empty
