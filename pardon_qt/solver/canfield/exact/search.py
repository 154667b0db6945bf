"""Hierarchical search: depth first, with easier games to cut lost lines short.

Before a state is searched, its projection is searched in a relaxation (see graph.py), which in turn
asks a still easier one. If it is lost there, it is lost. Each game remembers its answers, and many
states have one projection, so most questions cost only a look-up.

**Dominance.** States that differ only in how far the talon is turned share one entry. A state is
lost if each of its turnings belongs to a lost one. A win from it would first make moves that leave
the talon alone, which all those states allow. Then it would use one turning, which a lost state
has too, in the same pass or an earlier one. And a state is won if it has all turnings of a won one.

The graphs have no cycle, so the search never meets a state that it has not finished.
"""

from __future__ import annotations

from typing import Final

from ...budget import Budget
from ..state import Step
from .graph import Board, Graph
from .talons import CARD_WEIGHT, Talon

STATES_PER_CHECK: Final = 256  # between two looks at the limits
BYTES_PER_STATE: Final = 600  # a deal takes under 400, and a layout with a long talon 550
RESERVE_WEIGHT: Final = 80  # for each of its cards, in the estimated distance from the win


class DepthFirstSearch:
    def __init__(self, graph: Graph, budget: Budget, easier: DepthFirstSearch | None) -> None:
        self.graph, self._budget, self._easier = graph, budget, easier
        self.steps_back: list[Step] = []  # of the first win that was found, from its end
        self._lost: dict[object, int] = {}  # for a key, the turnings of all its lost states
        self._won: dict[object, int] = {}  # and those of its latest won one
        self._states = 0

    def can_win(self, board: Board, talon: Talon) -> bool:
        key: object = board, talon.cards
        if self._is_known_won(key, talon):
            return True
        return not self._is_known_lost(key, talon) and self._search(key, board, talon)

    def _can_win_projection(self, board: Board, talon: Talon) -> bool:
        board, talon = self.graph.projected(board, talon)
        return self.can_win(board, talon)

    def _is_known_won(self, key: object, talon: Talon) -> bool:
        won = self._won.get(key)
        return won is not None and won & talon.turnings_mask == won

    def _is_known_lost(self, key: object, talon: Talon) -> bool:
        lost = self._lost.get(key)
        return lost is not None and lost | talon.turnings_mask == lost

    def _search(self, key: object, board: Board, talon: Talon) -> bool:
        """A step takes two frames, and Python allows 1,000.

        No line has over about 200 steps, those in the easier games included: each card is laid once
        and goes home once, and each of these moves makes at most one pile to be joined.
        """
        budget, easier = self._budget, self._easier
        budget.positions += 1
        if not self._states % STATES_PER_CHECK:
            budget.check(budget.positions * BYTES_PER_STATE)
        self._states += 1
        if (easier is None or easier._can_win_projection(board, talon)) and self._a_step_wins(
            board, talon
        ):
            self._won[key] = talon.turnings_mask
            return True
        self._lost[key] = self._lost.get(key, 0) | talon.turnings_mask
        return False

    def _a_step_wins(self, board: Board, talon: Talon) -> bool:
        graph = self.graph
        if graph.is_won(board, talon):
            return True
        choices: list[tuple[int, int, object, Step, Board, Talon]] = []
        for step, board_after, talon_after in graph.successors(board, talon):
            key: object = board_after, talon_after.cards
            if not self._is_known_lost(key, talon_after):
                if self._is_known_won(key, talon_after):
                    return True
                reserve, _, piles = board_after
                card, _, _ = step
                # Of two cards in the talon, the earlier one is tried first: it regroups more.
                distance = RESERVE_WEIGHT * reserve + talon_after.distance + talon.cards.find(card)
                distance += CARD_WEIGHT * graph.laid(piles).bit_count()
                choices.append((distance, len(choices), key, step, board_after, talon_after))
        choices.sort()
        for _, _, key, step, board_after, talon_after in choices:
            if not self._is_known_lost(key, talon_after) and self._search(
                key, board_after, talon_after
            ):
                self.steps_back.append(step)
                return True
        return False
