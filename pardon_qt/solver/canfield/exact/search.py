"""Hierarchical search: depth first, with easier games to cut lost lines short.

Before the search forks, the state's projection is searched in a relaxation (see graph.py), which in
turn asks a still easier one. If it is lost there, it is lost. Each game remembers its answers, and
many states have one projection, so most questions cost only a look-up.

**Dominance.** The talon has the cards that the board lacks, so states with one board differ only in
how far it is turned. They share one entry. A state is lost if each of its turnings belongs to a
lost one. A win from it would first make moves that leave the talon alone, which all those states
allow. Then it would use one turning, which a lost state has too, in the same pass or an earlier
one. And a state is won if it has all turnings of a won one.

The graphs have no cycle, so the search never meets a state that it has not finished.
"""

from __future__ import annotations

from typing import Final

from ...budget import Budget
from ..state import Step
from .graph import Board, Graph, Successors
from .talons import Talon

STATES_PER_CHECK: Final = 256  # between two looks at the limits
BYTES_PER_STATE: Final = 600  # a deal takes under 400, and a layout with a long talon 550
RESERVE_WEIGHT: Final = 80  # for each of its cards, in the estimated distance from the win
PILE_WEIGHT: Final = 25


class DepthFirstSearch:
    def __init__(self, graph: Graph, budget: Budget, easier: DepthFirstSearch | None) -> None:
        self.graph, self._budget, self._easier = graph, budget, easier
        self.steps_back: list[Step] = []  # of the first win that was found, from its end
        self._lost: dict[object, int] = {}  # for a board, the turnings of all its lost states
        self._won: dict[object, int] = {}  # and those of its latest won one

    def can_win(self, board: Board, talon: Talon) -> bool:
        """A step takes two frames, and Python allows 1,000.

        No line has over about 200 steps, those in the easier games included: each card is laid once
        and goes home once, and each of these moves makes at most one pile to be joined.
        """
        key: object = board  # Compiled code would otherwise build the tuple for each look-up.
        turnings = talon.turnings_mask
        lost = self._lost.get(key, 0)
        if lost | turnings == lost:
            return False
        won = self._won.get(key, -1)
        if won & turnings == won:
            return True
        self._budget.positions += 1
        if self._budget.positions % STATES_PER_CHECK == 1:
            self._budget.check(self._budget.positions * BYTES_PER_STATE)
        if self._a_step_wins(board, talon):
            self._won[key] = turnings
            return True
        self._lost[key] = lost | turnings
        return False

    def _a_step_wins(self, board: Board, talon: Talon) -> bool:
        if not talon.cards and self.graph.is_won(board, talon):
            return True
        choices: Successors = []
        for choice in self.graph.successors(board, talon):
            lost = self._lost.get(choice[1], 0)
            if lost | choice[2].turnings_mask != lost:
                choices.append(choice)
        if len(choices) > 1:
            if self._easier is not None and self._easier.rules_out(board, talon):
                return False
            choices = self._ordered(choices, talon)
        for step, board_after, talon_after in choices:
            if self.can_win(board_after, talon_after):
                self.steps_back.append(step)
                return True
        return False

    def rules_out(self, board: Board, talon: Talon) -> bool:
        """Whether a state of a harder game is lost here.

        In the first of limited passes, no loose card can really be had before all fixed ones are
        turned. Until then, this game would have far more states than the real one, so it waits.
        """
        fixed = self.graph.talons.projected(talon)
        if fixed.current_pass == 1 and fixed.waste < len(fixed.cards):
            return self._easier is not None and self._easier.rules_out(board, talon)
        return not self.can_win(self.graph.projected(board), fixed)

    def _ordered(self, choices: Successors, talon: Talon) -> Successors:
        """The nearest to the win come first, or alone a step that is known to win."""
        ranks: list[int] = []
        for index, (step, board_after, talon_after) in enumerate(choices):
            won = self._won.get(board_after, -1)
            if won & talon_after.turnings_mask == won:
                return [choices[index]]
            reserve, _, piles = board_after
            # Of two cards in the talon, the earlier one is tried first: it regroups more.
            distance = RESERVE_WEIGHT * reserve + talon_after.distance + talon.cards.find(step[0])
            distance += PILE_WEIGHT * self.graph.laid(piles).bit_count()
            ranks.append(distance << 16 | index)
        ranks.sort()
        return [choices[rank & 0xFFFF] for rank in ranks]
