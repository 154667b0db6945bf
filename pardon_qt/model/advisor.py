"""What the solver has to say about the game that is shown. Any change there drops all of it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from ..engine.base import Position, Status
from ..engine.game import Game
from ..engine.text import Text
from ..solver.answers import Advice, Solution, TurningPoint, Verdict
from ..solver.worker.questions import BestMove, CanItBeWon, Question, WhereWasItLost
from .change import Change
from .options import SOLUTION_MOVE_MS
from .settings import Settings
from .shown import Shown
from .signals import TypedSignal
from .solver_client import SolverClient, Topic
from .study import Study

Subject = TypeVar("Subject")
Answer = TypeVar("Answer")

PAUSE_MS = 300  # so long without a move before a position is judged
NO_ANSWER = Text("the solver gave no answer")
NO_LONGER_WINNABLE = Text("No longer winnable")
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
    warned = Signal()  # `just_lost` has become true

    def __init__(self, shown: Shown, settings: Settings, solver: SolverClient) -> None:
        super().__init__()
        self.hinted = TypedSignal[Advice](self)  # it has a move
        self.said = TypedSignal[Text](self)
        self.verdict: Text | None = None
        self.chance: float | None = None
        self.just_lost = False  # the player's last moves have made the game unwinnable
        self._lost: Game | None = None  # all that follows it is "no longer winnable"
        self._shown, self._settings, self._solver = shown, settings, solver
        self._deals: dict[Position, Solution | None] = {}  # the last one that was judged
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_MS)
        self._pause.timeout.connect(self._judge)
        shown.changed.connect(self._follow)
        settings.changed.connect(self._start_afresh)
        self._start_afresh()

    def hint(self) -> None:
        self._request(BestMove(self._shown.game.position), self._take_hint)

    def go_back(self) -> None:
        """On the study table, to the last position that can be won."""
        if (study := self._shown.open_study()) is not None:
            study.pause()
            self._request(WhereWasItLost(study.game), partial(self._go_back, study))

    def show_solution(self) -> None:
        """On the study table, from the last position that can be won."""
        if (study := self._shown.open_study()) is not None:
            study.pause()
            self._request(WhereWasItLost(study.game), partial(self._play_solution, study))

    def play_or_pause(self) -> None:
        if (study := self._shown.study) is not None and study.playing:
            study.pause()
        elif study is not None:
            study.play(SOLUTION_MOVE_MS[self._settings.options.speed])

    def _follow(self, change: Change) -> None:
        if change in (Change.DEAL, Change.TABLE):
            self._lost = None
        if change is not Change.NOTICE:
            self._start_afresh()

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
        self.just_lost = False
        if self._settings.options.show_verdict and self._follows_a_loss():
            self.verdict = NO_LONGER_WINNABLE
        self.judged.emit()
        if self._settings.options.show_verdict or self._settings.options.show_chance:
            self._pause.start()

    def _judge(self) -> None:
        position, options = self._shown.game.position, self._settings.options
        if position.status is Status.WON:
            return
        if options.show_chance and position.rules.all_cards_show:
            self._solver.ask(Topic.CHANCE, BestMove(position), self._take_chance)
        if options.show_verdict and self.verdict is None:
            self._solver.ask(Topic.VERDICT, CanItBeWon(position.last_round()), self._take_verdict)

    def _take_chance(self, advice: Advice | None) -> None:
        self.chance = None if advice is None else advice.chance
        self._shown.aid()
        self.judged.emit()

    def _take_verdict(self, solution: Solution | None) -> None:
        game, verdict = self._shown.game, _verdict(solution)
        if game.position.last_round() != game.position:
            self._tell_verdict(_VERDICTS_OF_A_ROUND[verdict])
        elif verdict is not Verdict.UNWINNABLE or not game.cursor:
            self._tell_verdict(_VERDICTS[verdict])
        elif game.positions[0] in self._deals:
            self._tell_loss(self._deals[game.positions[0]])
        else:
            self._solver.ask(Topic.VERDICT, CanItBeWon(game.positions[0]), self._tell_loss)

    def _tell_loss(self, of_the_deal: Solution | None) -> None:
        """Only a deal that could be won is "no longer" winnable."""
        self._deals = {self._shown.game.positions[0]: of_the_deal}
        was_winnable = _verdict(of_the_deal) is Verdict.WINNABLE
        self._tell_verdict(NO_LONGER_WINNABLE if was_winnable else _VERDICTS[Verdict.UNWINNABLE])
        if was_winnable and self._shown.study is None:
            self._lost, self.just_lost = self._shown.game, True
            self.warned.emit()

    def _follows_a_loss(self) -> bool:
        game, lost = self._shown.game, self._lost
        return lost is not None and lost.cursor <= game.cursor and lost.is_start_of(game)

    def _tell_verdict(self, text: Text) -> None:
        self.verdict = text
        self._shown.aid()
        self.judged.emit()

    def _take_hint(self, advice: Advice) -> None:
        if advice.move is None:
            self.said.emit(Text("no move is left"))
        else:
            self._shown.aid()
            self.hinted.emit(advice)

    def _go_back(self, study: Study, turning: TurningPoint) -> None:
        if turning.winnable >= 0:
            study.seek(turning.winnable)
        self.said.emit(_finding(turning))

    def _play_solution(self, study: Study, turning: TurningPoint) -> None:
        if turning.solution:
            study.lay_out_solution(turning.winnable, turning.solution)
            self.play_or_pause()
        self.said.emit(_finding(turning))


def _verdict(solution: Solution | None) -> Verdict:
    return Verdict.UNKNOWN if solution is None else solution.verdict


def _finding(turning: TurningPoint) -> Text:
    if turning.winnable >= 0:
        return Text("knowing all that is hidden or yet to come, one can win from here")
    if turning.lost == 0:
        return Text("this deal could not be won, however you played")
    return Text("no way to win was found in time")
