"""What the solver has to say about the game on the table. Any change there drops all of it."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from ..engine.base import Status
from ..engine.game import Game
from ..engine.text import Text
from ..solver.answers import Advice, Solution, TurningPoint, Verdict
from ..solver.worker.questions import BestMove, CanItBeWon, Question, WhereWasItLost
from .session import Session
from .settings import Settings
from .signals import TypedSignal
from .solver_client import SolverClient, Topic

Subject = TypeVar("Subject")
Answer = TypeVar("Answer")

PAUSE_MS = 300  # so long without a move before a position is judged
SOLUTION_MOVE_MS = {"off": 400, "fast": 350, "normal": 600, "slow": 1100}
NO_ANSWER = Text("the solver gave no answer")
_VERDICTS = {
    Verdict.WINNABLE: Text("Winnable"),
    Verdict.UNWINNABLE: Text("Not winnable"),
    Verdict.UNKNOWN: Text("Winnable? Unknown"),
}
_VERDICTS_OF_A_ROUND = {
    Verdict.WINNABLE: Text("Winnable in this round"),
    Verdict.UNWINNABLE: Text("Not winnable in this round"),
    Verdict.UNKNOWN: Text("Winnable in this round? Unknown"),
}


class Advisor(QObject):
    judged = Signal()  # `verdict` or `chance` has changed

    def __init__(self, session: Session, settings: Settings, solver: SolverClient) -> None:
        super().__init__()
        self.hinted = TypedSignal[Advice](self)  # it has a move
        self.said = TypedSignal[Text](self)
        self.verdict: Text | None = None
        self.chance: float | None = None
        self._session, self._settings, self._solver = session, settings, solver
        self._last_winnable: Game | None = None  # as it was when the verdict last said so
        self._solution: Game | None = None
        self._solution_timer = QTimer(self)
        self._solution_timer.timeout.connect(self._play_next)
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_MS)
        self._pause.timeout.connect(self._judge)
        session.changed.connect(lambda _: self._start_afresh())
        settings.changed.connect(self._start_afresh)
        self._start_afresh()

    def hint(self) -> None:
        self._request(BestMove(self._session.game.position), self._take_hint)

    def go_back(self) -> None:
        self._request(WhereWasItLost(self._session.game), self._go_back)

    def show_solution(self) -> None:
        """From the last position that can be won."""
        self._request(WhereWasItLost(self._session.game), self._begin_solution)

    def stop_solution(self) -> None:
        if self._solution is not None:
            self._solution = None
            self._solution_timer.stop()
            self._pause.start()  # nothing was judged while it played

    def _request(
        self, question: Question[Subject, Answer], take: Callable[[Answer], object]
    ) -> None:
        self.said.emit(Text("thinking…"))
        self._solver.ask(
            Topic.REQUEST,
            question,
            lambda answer: self.said.emit(NO_ANSWER) if answer is None else take(answer),
        )

    def _start_afresh(self) -> None:
        self._solver.drop(Topic.REQUEST, Topic.CHANCE, Topic.VERDICT)
        self.verdict = self.chance = None
        self.judged.emit()
        if self._settings.options.show_verdict or self._settings.options.show_chance:
            self._pause.start()

    def _judge(self) -> None:
        position, options = self._session.game.position, self._settings.options
        if position.status is Status.WON or self._solution is not None:
            return
        if options.show_chance and position.rules.all_cards_show:
            self._solver.ask(Topic.CHANCE, BestMove(position), self._take_chance)
        if options.show_verdict:
            self._solver.ask(Topic.VERDICT, CanItBeWon(position.last_round()), self._take_verdict)

    def _take_chance(self, advice: Advice | None) -> None:
        self.chance = None if advice is None else advice.chance
        self._session.aid()
        self.judged.emit()

    def _take_verdict(self, solution: Solution | None) -> None:
        game, earlier = self._session.game, self._last_winnable
        verdict = Verdict.UNKNOWN if solution is None else solution.verdict
        if verdict is Verdict.WINNABLE:
            self._last_winnable = game
        if game.position.last_round() != game.position:
            self.verdict = _VERDICTS_OF_A_ROUND[verdict]
        elif verdict is Verdict.UNWINNABLE and earlier and earlier.is_start_of(game):
            self.verdict = Text("No longer winnable")
        else:
            self.verdict = _VERDICTS[verdict]
        self._session.aid()
        self.judged.emit()

    def _take_hint(self, advice: Advice) -> None:
        if advice.move is None:
            self.said.emit(Text("no move is left"))
        else:
            self._session.aid()
            self.hinted.emit(advice)

    def _go_back(self, turning: TurningPoint) -> None:
        self._session.aid()
        if turning.winnable >= 0:
            self._session.seek(turning.winnable)
            self.said.emit(Text("knowing all that is hidden or yet to come, one can win from here"))
        elif turning.lost == 0:
            self.said.emit(Text("this deal could not be won, however you played"))
        else:
            self.said.emit(Text("no way to win was found in time"))

    def _begin_solution(self, turning: TurningPoint) -> None:
        self._go_back(turning)
        if turning.solution:
            self._solution = self._session.game
            for move in turning.solution:
                self._solution = self._solution.play(move)
            self._solution_timer.start(SOLUTION_MOVE_MS[self._settings.options.speed])

    def _play_next(self) -> None:
        game, solution = self._session.game, self._solution
        if solution is None or game.cursor == solution.cursor or not game.is_start_of(solution):
            self.stop_solution()
            return
        self._session.play_for_the_player(solution.moves[game.cursor])
        if game.cursor + 1 < solution.cursor:
            self.said.emit(Text("this is a solution. A click or a key stops it"))
