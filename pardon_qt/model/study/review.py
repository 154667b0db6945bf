"""The review of a game: it asks the solver, and holds what was found."""

from collections.abc import Callable, Sequence
from functools import reduce

from PySide6.QtCore import QObject, Signal

from ...engine.base import Move
from ...engine.game import Game
from ...solver.answers import Findings, Judgement, Slip
from ...solver.worker.questions import HowDidTheChanceGo, HowWasItPlayed
from ..advice.solver_client import SolverClient, Topic

MOST_TURNS = 40  # enough for any card that turning can reach


class Review(QObject):
    updated = Signal()  # once, when it is complete or has failed

    def __init__(self, game: Game, solver: SolverClient) -> None:
        super().__init__()
        self.game, self._solver = game, solver
        self.chances: list[float | None] = [None] * len(game.positions)
        self.findings: Findings | None = None
        self.failed = False
        solver.ask(Topic.REVIEW, HowDidTheChanceGo(game), self._take_chance)

    @property
    def complete(self) -> bool:
        return self.findings is not None

    @property
    def slips(self) -> Sequence[Slip]:
        return self.findings.slips if self.findings else ()

    def calm_chances(self, uncovers: Callable[[int], bool]) -> list[float]:
        """The chances, held level but for a decision, a move that uncovers cards, and the last.

        In between, an estimate only wavers. There are none if they must not be shown.
        """
        if self.findings and not self.findings.calibrated:
            return []
        decisions = {*(self.findings.decisions if self.findings else ()), len(self.game.moves) - 1}
        calm = [next((chance for chance in self.chances if chance is not None), 0)]
        for cursor, chance in enumerate(self.chances[1:]):
            moves = cursor in decisions or uncovers(cursor)
            calm.append(chance if moves and chance is not None else calm[-1])
        return calm

    def stop(self) -> None:
        self._solver.drop(Topic.REVIEW)

    def _take_chance(self, judgement: Judgement | None) -> None:
        if judgement is None:
            self._finish(None)
            return
        self.chances[judgement.cursor] = judgement.chance
        if judgement.cursor == 0:  # The first position is judged last.
            self._solver.ask(Topic.REVIEW, HowWasItPlayed((self.game, self.chances)), self._finish)

    def _finish(self, findings: Findings | None) -> None:
        self.findings, self.failed = findings, findings is None
        self.updated.emit()


def up_to_the_claim(game: Game, slip: Slip) -> tuple[Move, ...]:
    """The slip's line. If it claims that turning brings up a card, the turns are added."""
    start, turns = game.positions[slip.cursor], list[Move]()
    position = reduce(type(start).play, slip.line, start)
    while len(turns) < MOST_TURNS:
        if any(move.card in slip.cards for move in position.moves):
            return (*slip.line, *turns)
        turn = next((move for move in position.moves if move.card is None), None)
        if turn is None or position.is_reshuffle(turn):
            break
        position = position.play(turn)
        turns.append(turn)
    return slip.line


def end_of_the_round(game: Game, cursor: int, line: Sequence[Move]) -> int:
    """The cursor to compare with the line's end. A line can reach only as far as the cards show."""
    left = len(game.moves) if game.rules.all_cards_show else len(line)
    ahead = range(cursor + 1, min(cursor + left, len(game.moves)))
    return next((n for n in ahead if game.position.is_reshuffle(game.moves[n])), ahead.stop)
