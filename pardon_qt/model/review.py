"""The review of a game, which fills in as the solver goes."""

from __future__ import annotations

from heapq import nsmallest
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from ..engine.base import Move
from ..engine.game import Game
from ..solver.answers import Judgement
from ..solver.worker.questions import HowWasItPlayed
from .solver_client import SolverClient, Topic

MOST_MISTAKES = 5
LEAST_COST = 0.02  # the chances are no finer than this


class Moment(NamedTuple):
    """A move that changed the chance of winning."""

    cursor: int  # of the position before it
    change: float
    luck: bool  # a reshuffle, and so no mistake
    better: Move | None


class Review(QObject):
    updated = Signal()

    def __init__(self, game: Game, solver: SolverClient) -> None:
        super().__init__()
        self.game, self._solver = game, solver
        self.chances: list[float | None] = [None] * len(game.positions)
        self.moments: list[Moment] = []
        self.failed = False
        self._best: dict[int, Move | None] = {}
        # An update goes through all moves, so a longer game waits longer between two of them.
        # That keeps the whole review linear in the number of moves.
        self._soon = QTimer(self, singleShot=True, interval=max(100, len(game.moves) // 10))
        self._soon.timeout.connect(self._update)
        solver.ask(Topic.REVIEW, HowWasItPlayed(game), self._take)

    @property
    def complete(self) -> bool:
        return len(self._best) == len(self.chances)

    def stop(self) -> None:
        self._soon.stop()
        self._solver.drop(Topic.REVIEW)

    def _take(self, judgement: Judgement | None) -> None:
        if judgement is None:
            self.failed = True
        else:
            self.chances[judgement.cursor] = judgement.chance
            self._best[judgement.cursor] = judgement.best
        if self.complete or self.failed:
            self._update()
        elif not self._soon.isActive():
            self._soon.start()

    def _update(self) -> None:
        self._soon.stop()
        moves, position = self.game.moves, self.game.position
        known = [(n, chance) for n, chance in enumerate(self.chances) if chance is not None]
        steps = [
            Moment(n, after - before, position.is_reshuffle(moves[n]), self._better(n))
            for (n, before), (_, after) in pairwise(known)
        ]
        costly = (step for step in steps if not step.luck and step.change <= -LEAST_COST)
        mistakes = nsmallest(MOST_MISTAKES, costly, key=lambda step: step.change)
        self.moments = sorted(mistakes + [step for step in steps if step.luck])
        self.updated.emit()

    def _better(self, cursor: int) -> Move | None:
        best = self._best[cursor]
        return None if best == self.game.moves[cursor] else best
