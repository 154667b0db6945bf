"""Beam search through one round of Montana: of the states at each depth, only the best go on.

No state is entered twice, so shifting a two to and fro costs nothing. A beam that never had to
leave a state out is a breadth-first search of the whole round, and so a proof.

The best states are mostly reorderings of one line, and die together. So the beam is diversified:
each further move from the same state is ranked with a penalty.
"""

from __future__ import annotations

from collections.abc import Iterable
from heapq import heapify, heappop, heappush
from typing import Final

from ...engine.base import Move
from ..budget import Budget
from .value import EDGE, GAP, KINDS, ROW, move_of, weights

WON: Final = 48  # cards in runs
PATIENCE: Final = 25  # moves without a better state, after which a beam that is no proof gives up
SIBLING_PENALTY: Final = 300  # in value; it is about ten cards in runs
BYTES_PER_STATE: Final = 330
TWOS: Final = (1, 14, 27, 40)
# The cards that a gap takes, by its left neighbour.
TAKEN: Final[list[tuple[int, ...]]] = [
    *(() if card % 13 == 12 else (card + 1,) for card in range(GAP)),
    (),
    TWOS,
]


class Node:
    """A state, and the move that led to it."""

    __slots__ = ("card", "cards", "gap", "parent", "placed", "value")

    def __init__(
        self, cards: bytes, value: int, placed: int, parent: Node | None, card: int, gap: int
    ) -> None:
        self.cards = cards
        self.value = value  # against the start's
        self.placed = placed
        self.parent = parent
        self.card = card
        self.gap = gap

    def runs(self) -> tuple[bytes, ...]:
        firsts = range(1, 4 * ROW, ROW)
        return tuple([self.cards[at : at + run_length(self.cards, at)] for at in firsts])

    def line(self) -> list[Move]:
        moves, node = [], self
        while node.parent is not None:
            moves.append(move_of(node.card, node.gap))
            node = node.parent
        return moves[::-1]


class BeamSearch:
    """Searches when it is made. It stops at a win, and enters none of the `avoided` states."""

    def __init__(
        self, cards: bytes, width: int, budget: Budget, avoided: Iterable[bytes] = ()
    ) -> None:
        placed = sum([run_length(cards, first) for first in range(1, 4 * ROW, ROW)])
        self.best = Node(cards, 0, placed, None, 0, 0)  # with the most cards in runs
        self.ends: list[Node] = []  # in which no card can move
        self.complete = True
        self._seen = {cards, *avoided}
        beam, highest, waited = [self.best], 0, 0
        try:
            while beam and self.best.placed < WON and (self.complete or waited < PATIENCE):
                budget.check(len(self._seen) * BYTES_PER_STATE)
                beam, waited = self._next(beam, width), waited + 1
                if beam and beam[0].value > highest:
                    highest, waited = beam[0].value, 0
        finally:
            budget.positions += len(self._seen)
            self._seen.clear()

    def _next(self, beam: list[Node], width: int) -> list[Node]:
        """Each move is only valued at first. Its state is made if it gets into the beam."""
        choices = [_moves(node) for node in beam]
        self.ends += [node for index, node in enumerate(beam) if not choices[index]]
        # Each state's best move that is left, with the penalty for the siblings that were taken.
        heap = [(-moves[-1][0], index, 0) for index, moves in enumerate(choices) if moves]
        heapify(heap)
        following: list[Node] = []
        while heap:
            _, index, penalty = heappop(heap)
            node, moves = beam[index], choices[index]
            value, at, gap, placed = moves.pop()
            changed = bytearray(node.cards)
            card = changed[at]
            changed[gap], changed[at] = card, GAP
            cards = bytes(changed)
            if cards not in self._seen:
                if len(following) == width:
                    self.complete = False
                    break
                self._seen.add(cards)
                following.append(child := Node(cards, value, placed, node, card, gap))
                penalty += SIBLING_PENALTY
                if placed > self.best.placed:
                    self.best = child
            if moves:
                heappush(heap, (penalty - moves[-1][0], index, penalty))
        return following


def _moves(node: Node) -> list[tuple[int, int, int, int]]:
    """The value after each move, its two places, and the cards then in runs. The best is last."""
    with_the_left, with_the_right, for_a_run = weights()
    cards, gap = node.cards, 0
    moves: list[tuple[int, int, int, int]] = []
    for _ in range(4):
        gap = cards.index(GAP, gap + 1)
        left = cards[gap - 1]
        for card in TAKEN[left]:
            at, own = cards.index(card), card * KINDS
            right = GAP if at == gap + 1 else cards[gap + 1]
            value = (
                node.value
                + with_the_left[gap][own + left]
                + with_the_right[gap][own + right]
                - with_the_left[at][own + cards[at - 1]]
                - with_the_right[at][own + cards[at + 1]]
            )
            placed, before = node.placed, gap % ROW - 1
            if card % 13 == before + 1 and run_length(cards, gap - before) == before:
                after = before + 1 + _followers(cards, gap, card)
                value += for_a_run[after] - for_a_run[before]
                placed += after - before
                if at % ROW == 1 and left == EDGE:  # The two leaves its own run.
                    lost = run_length(cards, at)
                    value += for_a_run[0] - for_a_run[lost]
                    placed -= lost
            moves.append((value, at, gap, placed))
    moves.sort()
    return moves


def run_length(cards: bytes, first: int) -> int:
    two = cards[first]
    return 1 + _followers(cards, first, two) if two % 13 == 1 else 0


def _followers(cards: bytes, place: int, card: int) -> int:
    """How many of the card's higher ones lie in order behind the place."""
    count = 1
    while cards[place + count] == card + count < GAP:
        count += 1
    return count - 1
