"""What the solver has to say about the game on the table. Any change there drops all of it."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from ..engine.base import Status
from ..engine.game import Game
from ..engine.text import Text
from .session import Session
from .thinker import Topic

if TYPE_CHECKING:  # the solver is loaded with its first answer, for a quick start
    from ..solver import Advice, Solution
    from ..solver.questions import Turning

PAUSE = 300  # ms without a move before a position is judged
BEATS = {"off": 400, "fast": 350, "normal": 600, "slow": 1100}  # ms between a solution's moves
NO_ANSWER = Text("the solver gave no answer")
_VERDICTS = {
    ("winnable", False): Text("Winnable"),
    ("unwinnable", False): Text("No longer winnable"),
    ("unknown", False): Text("Winnable? Unknown"),
    ("winnable", True): Text("Winnable in this round"),
    ("unwinnable", True): Text("Not winnable in this round"),
    ("unknown", True): Text("Winnable in this round? Unknown"),
}


class Advisor(QObject):
    judged = Signal()  # `verdict` or `chance` has changed
    hinted = Signal(object)  # an Advice with a move
    said = Signal(object)  # a Text

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session, self._thinker = session, session.thinker
        self.verdict: Text | None = None
        self.chance: float | None = None
        self._solution: Game | None = None
        self._beat = QTimer(self)
        self._beat.timeout.connect(self._play_on)
        self._pause = QTimer(self, singleShot=True, interval=PAUSE)
        self._pause.timeout.connect(self._judge)
        session.changed.connect(self._start_afresh)
        session.settings.changed.connect(self._start_afresh)
        self._start_afresh()

    def hint(self) -> None:
        self._request("hint", self._session.game.position, self._take_hint)

    def go_back(self) -> None:
        self._request("turning", self._session.game, self._go_back)

    def show_solution(self) -> None:
        """From the last position that can be won."""
        self._request("turning", self._session.game, self._begin_solution)

    def stop_solution(self) -> None:
        if self._solution is not None:
            self._solution = None
            self._beat.stop()

    def _request(self, name: str, subject: object, then: Callable[..., object]) -> None:
        self.said.emit(Text("thinking…"))
        self._thinker.ask(
            Topic.REQUEST,
            name,
            subject,
            lambda answer: self.said.emit(NO_ANSWER) if answer is None else then(answer),
        )

    def _start_afresh(self) -> None:
        self._thinker.drop(Topic.REQUEST, Topic.CHANCE, Topic.VERDICT)
        self.verdict = self.chance = None
        self.judged.emit()
        if self._session.options.show_verdict or self._session.options.show_chance:
            self._pause.start()

    def _judge(self) -> None:
        position, options = self._session.game.position, self._session.options
        if position.status is Status.WON or self._solution is not None:
            return
        if options.show_chance and position.rules.is_open:
            self._thinker.ask(Topic.CHANCE, "hint", position, self._take_chance)
        if options.show_verdict:
            self._thinker.ask(Topic.VERDICT, "verdict", position.last_round(), self._take_verdict)

    def _take_chance(self, advice: Advice | None) -> None:
        self.chance = None if advice is None else advice.chance
        self._session.aid()
        self.judged.emit()

    def _take_verdict(self, solution: Solution | None) -> None:
        position = self._session.game.position
        word = "unknown" if solution is None else solution.verdict.value
        self.verdict = _VERDICTS[word, position.last_round() != position]
        if self.verdict is _VERDICTS["unwinnable", False] and not self._session.game.cursor:
            self.verdict = Text("Not winnable")
        self._session.aid()
        self.judged.emit()

    def _take_hint(self, advice: Advice) -> None:
        if advice.move is None:
            self.said.emit(Text("no move is left"))
        else:
            self._session.aid()
            self.hinted.emit(advice)

    def _go_back(self, turning: Turning) -> None:
        self._session.aid()
        if turning.winnable >= 0:
            self._session.seek(turning.winnable)
            self.said.emit(Text("knowing all that is hidden or yet to come, one can win from here"))
        elif turning.lost == 0:
            self.said.emit(Text("this deal could not be won, however you played"))
        else:
            self.said.emit(Text("no way to win was found in time"))

    def _begin_solution(self, turning: Turning) -> None:
        self._go_back(turning)
        if turning.solution:
            self._solution = self._session.game
            for move in turning.solution:
                self._solution = self._solution.play(move)
            self._beat.start(BEATS[self._session.options.speed])

    def _play_on(self) -> None:
        game, solution = self._session.game, self._solution
        if solution is None or game.cursor == solution.cursor or not game.is_start_of(solution):
            self.stop_solution()
            return
        self._session.play_for_the_player(solution.moves[game.cursor])
        if game.cursor + 1 < solution.cursor:
            self.said.emit(Text("this is a solution. A click or a key stops it"))
