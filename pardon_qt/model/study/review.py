"""The review of a game, which fills in as the solver goes."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import QObject, QTimer, Signal

from ...engine.game import Game
from ...solver.answers import Findings, Judgement, Mistake, Slip
from ...solver.worker.questions import HowDidTheChanceGo, HowWasItPlayed
from ..advice.solver_client import SolverClient, Topic


class Review(QObject):
    """The chances come one by one. The mistakes come all at once, so that their order holds."""

    updated = Signal()

    def __init__(self, game: Game, solver: SolverClient) -> None:
        super().__init__()
        self.game, self._solver = game, solver
        self.chances: list[float | None] = [None] * len(game.positions)
        self.mistakes: list[Mistake] = []  # the costliest first
        self.slips: Sequence[Slip] = ()
        self.lost_by: int | None = None  # the cursor of the move that made the deal unwinnable
        self.reshuffles = [
            n for n, move in enumerate(game.moves) if game.position.is_reshuffle(move)
        ]
        self.complete = self.failed = False
        # An update goes through all moves, so a longer game waits longer between two of them.
        # That keeps the whole review linear in the number of moves.
        self._soon = QTimer(self, singleShot=True, interval=max(100, len(game.moves) // 10))
        self._soon.timeout.connect(self.updated)
        solver.ask(Topic.REVIEW, HowDidTheChanceGo(game), self._take_chance)

    @property
    def given_away(self) -> float:
        return sum(mistake.cost for mistake in self.mistakes)

    @property
    def luck(self) -> dict[int, float]:
        """What each reshuffle has added to the chance or taken from it, by its cursor."""
        steps = ((n, self.chances[n], self.chances[n + 1]) for n in self.reshuffles)
        return {n: new - old for n, old, new in steps if old is not None and new is not None}

    def stop(self) -> None:
        self._soon.stop()
        self._solver.drop(Topic.REVIEW)

    def _take_chance(self, judgement: Judgement | None) -> None:
        if judgement is None:
            self._finish(None)
            return
        self.chances[judgement.cursor] = judgement.chance
        if not self._soon.isActive():
            self._soon.start()
        if judgement.cursor == 0:  # The first position is judged last.
            self._solver.ask(Topic.REVIEW, HowWasItPlayed((self.game, self.chances)), self._finish)

    def _finish(self, findings: Findings | None) -> None:
        self.complete, self.failed = findings is not None, findings is None
        if findings is not None:
            self.mistakes, self.lost_by = findings.mistakes, findings.lost_by
            self.slips = findings.slips
        self._soon.stop()
        self.updated.emit()
