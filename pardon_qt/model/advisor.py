"""What the solver has to say about the game that is shown. Any change there drops all of it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from ..engine.base import Move, Position, Status
from ..engine.game import Game
from ..engine.text import Text
from ..solver.answers import Advice, Solution, TurningPoint, Verdict
from ..solver.worker.questions import (
    BestMove,
    CanItBeWon,
    DoesBestPlayWin,
    Question,
    WhereWasItLost,
)
from .change import Change
from .options import SOLUTION_MOVE_MS
from .settings import Settings
from .shown import Shown
from .signals import TypedSignal
from .solver_client import NO_ANSWER, SolverClient, Topic
from .study import Study
from .way_to_win import WayToWin

Subject = TypeVar("Subject")
Answer = TypeVar("Answer")

PAUSE_MS = 300  # so long without a move before a position is judged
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
        self.hinted_again = TypedSignal[Advice](self)  # the same advice, in the same position
        self.blamed = TypedSignal[Move](self)  # this move, from the position shown, lost the game
        self.said = TypedSignal[Text](self)
        self.verdict: Text | None = None
        self.chance: float | None = None
        self.just_lost = False  # the player's last moves have made the game unwinnable
        self._advice: Advice | None = None  # the hint that was given in this position
        self._hints_asked = 0  # in this position
        self._way: WayToWin | None = None
        self._fork: Game | None = None  # up to where the solution is best play, until more is known
        self._paused_at_fork = False
        self._lost: Game | None = None  # all that follows it is "no longer winnable"
        self._shown, self._settings, self._solver = shown, settings, solver
        self._last_deal: dict[Position, Solution | None] = {}  # one, with its verdict
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_MS)
        self._pause.timeout.connect(self._judge)
        shown.changed.connect(self._follow)
        settings.changed.connect(self._start_afresh)
        self._start_afresh()

    @property
    def kind_of_solution(self) -> Text | None:
        """While one lies on the study table."""
        study, way = self._shown.study, self._way
        if study is None or way is None or not study.copy.solver_moves:
            return None
        if study.game.moves != way.game.moves:
            return None
        return Text("thinking…") if study.game == self._fork else way.name

    def hint(self) -> None:
        """Where the player was told that one can win, it wins. The coach's move might not."""
        self._hints_asked += 1
        game = self._shown.game
        if advice := self._advice or (self._way and self._way.advice(game)):
            self._take_hint(advice)
        else:
            self._request(BestMove(game.position), self._take_hint)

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
            self._lost = self._way = self._fork = None
            self._solver.drop(Topic.SOLUTION)
        if change is not Change.NOTICE:
            self._start_afresh()
            self._wait_at_the_fork()

    def _wait_at_the_fork(self) -> None:
        """On a slow machine, a solution can catch up with the coach."""
        study, fork = self._shown.study, self._fork
        self._paused_at_fork = False
        if study and fork and study.playing and study.game == fork:
            self._paused_at_fork = True
            study.pause()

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
        self.verdict = self.chance = self._advice = None
        self._hints_asked = 0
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
        if self.chance is not None:
            self._shown.aid()
        self.judged.emit()

    def _take_verdict(self, solution: Solution | None) -> None:
        game, verdict = self._shown.game, _verdict(solution)
        if game.position.last_round() != game.position:
            self._tell_verdict(_VERDICTS_OF_A_ROUND[verdict])
        elif verdict is not Verdict.UNWINNABLE or not game.cursor:
            self._tell_verdict(_VERDICTS[verdict])
        elif game.positions[0] in self._last_deal:
            self._tell_loss(self._last_deal[game.positions[0]])
        else:
            self._solver.ask(Topic.VERDICT, CanItBeWon(game.positions[0]), self._tell_loss)

    def _tell_loss(self, of_the_deal: Solution | None) -> None:
        """Only a deal that could be won is "no longer" winnable."""
        self._last_deal = {self._shown.game.positions[0]: of_the_deal}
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
            self._advice = advice
            (self.hinted if self._hints_asked == 1 else self.hinted_again).emit(advice)

    def _go_back(self, study: Study, turning: TurningPoint) -> None:
        way, cursor = self._take_way(study, turning), study.game.cursor
        if turning.winnable >= 0:
            study.seek(turning.winnable)
        if way is not None and turning.lost == turning.winnable + 1 <= cursor:
            self.blamed.emit(study.game.moves[turning.winnable])
        elif way is not None and turning.winnable < cursor:
            self.said.emit(Text("this is the last position from which a win was found in time"))
        else:
            self.said.emit(way.remark if way else _finding(turning))

    def _play_solution(self, study: Study, turning: TurningPoint) -> None:
        if (way := self._take_way(study, turning)) is None:
            self.said.emit(_finding(turning))
            return
        study.lay_out_solution(turning.winnable, turning.solution)
        self.play_or_pause()
        self.said.emit(way.name)
        if way.foresight is None and turning.fair_moves:
            self._fork = fork = way.game.seek(turning.winnable + turning.fair_moves)
            take = partial(self._take_best_play, study, way, fork)
            self._solver.ask(Topic.SOLUTION, DoesBestPlayWin(fork.position), take)

    def _take_way(self, study: Study, turning: TurningPoint) -> WayToWin | None:
        self._solver.drop(Topic.SOLUTION)
        self._way = self._fork = None
        if turning.solution:
            start = study.game.seek(turning.winnable)
            self._way = WayToWin.of(start, turning.solution, turning.foresight)
        return self._way

    def _take_best_play(
        self, study: Study, way: WayToWin, fork: Game, rest: Solution | None
    ) -> None:
        """A solution began with the coach's moves up to the fork. Now the coach has finished."""
        self._fork = None
        if self._paused_at_fork and not study.playing:
            self.play_or_pause()
        if rest is None or rest.verdict is Verdict.UNKNOWN or self.kind_of_solution is None:
            return
        if rest.verdict is Verdict.UNWINNABLE:
            self._way = way._replace(foresight=True)
        else:
            fair = WayToWin.of(fork, rest.moves, False).game
            if not study.game.is_start_of(fair):  # the player has seen the other way already
                return
            self._way = WayToWin(fair.seek(way.game.cursor), False)
            study.change_solution(fair, way.game.cursor)
        self.said.emit(self._way.name)


def _verdict(solution: Solution | None) -> Verdict:
    return Verdict.UNKNOWN if solution is None else solution.verdict


def _finding(turning: TurningPoint) -> Text:
    """Where no way to win was found."""
    if turning.lost == 0:
        return Text("this deal could not be won, however you played")
    return Text("no way to win was found in time")
