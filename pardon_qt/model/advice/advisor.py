"""Hints, the verdict and the chance, for the position that is shown. Any change drops them."""

from PySide6.QtCore import QObject, QTimer, Signal

from ...engine.base import Position, Status
from ...engine.game import Game
from ...engine.text import Text
from ...solver.answers import Advice, Reach, Solution, Verdict
from ...solver.worker.questions import BestMove, CanItBeWon, HowFarCanItGet
from ..change import Change
from ..settings.settings import Settings
from ..shown import Shown
from ..signals import TypedSignal
from ..study.solutions import Solutions
from .solver_client import SolverClient, Topic

PAUSE_MS = 300  # A position is judged once the player has not moved for this long.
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

    def __init__(
        self, shown: Shown, settings: Settings, solver: SolverClient, solutions: Solutions
    ) -> None:
        super().__init__()
        self.hinted = TypedSignal[Advice](self)  # it has a move
        self.hinted_again = TypedSignal[Advice](self)  # the same advice, in the same position
        self.said = TypedSignal[Text](self)
        self.verdict: Text | None = None
        self.chance: float | None = None
        self.just_lost = False  # the player's last moves have made the game unwinnable
        self._advice: Advice | None = None  # the hint that was given in this position
        self._hints_asked = 0  # in this position
        self._lost: Game | None = None  # Any line that continues it is "no longer winnable".
        self._shown, self._settings, self._solver = shown, settings, solver
        self._solutions = solutions
        self._last_deal: dict[Position, Solution | None] = {}  # the last deal's verdict
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_MS)
        self._pause.timeout.connect(self._judge)
        shown.changed.connect(self._follow)
        settings.changed.connect(self._start_afresh)
        self._start_afresh()

    def hint(self) -> None:
        """A hint follows the solution once one was found, as the coach's move might lose."""
        self._hints_asked += 1
        game = self._shown.game
        if advice := self._advice or self._solutions.advice(game):
            self._take_hint(advice)
        else:
            question = BestMove(game.position)
            self._solver.request(Topic.HINT, question, self._take_hint, self.said.emit)

    def _follow(self, change: Change) -> None:
        if change in (Change.DEAL, Change.TABLE):
            self._lost = None
        if change is not Change.NOTICE:
            self._start_afresh()

    def _start_afresh(self) -> None:
        self._solver.drop(Topic.HINT, Topic.CHANCE, Topic.VERDICT)
        self.verdict = self.chance = self._advice = None
        self._hints_asked = 0
        self.just_lost = False
        if self._settings.options.show_verdict and self._follows_a_loss():
            self.verdict = NO_LONGER_WINNABLE
        self.judged.emit()
        game = self._shown.game
        if self._settings.options.show_seen_cards and game.cursor and not game.rules.all_cards_show:
            self._shown.aid()
        if self._settings.options.show_verdict or self._settings.options.show_chance:
            self._pause.start()

    def _judge(self) -> None:
        position, options = self._shown.game.position, self._settings.options
        if position.status is Status.WON:
            return
        if options.show_chance and position.rules.all_cards_show:
            self._solver.ask(Topic.CHANCE, BestMove(position), self._take_chance)
        if not options.show_verdict or self.verdict is not None:
            return
        if self._shown.game.awaits_real_shuffle:
            self._solver.ask(Topic.VERDICT, HowFarCanItGet(position), self._take_reach)
        else:
            self._solver.ask(Topic.VERDICT, CanItBeWon(position.last_round()), self._take_verdict)

    def _take_chance(self, advice: Advice | None) -> None:
        self.chance = None if advice is None else advice.chance
        if self.chance is not None:
            self._shown.aid()
        self.judged.emit()

    def _take_reach(self, reach: Reach | None) -> None:
        self._tell_verdict(_VERDICTS_OF_A_ROUND[Verdict.UNKNOWN] if reach is None else reach.words)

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
            # The only legal move is no help, but the moves after it, in a second hint, are.
            tells_more = self._hints_asked > 1 and len(advice.line) > 1
            if tells_more or len(self._shown.game.position.moves) > 1:
                self._shown.aid()
            self._advice = advice
            (self.hinted if self._hints_asked == 1 else self.hinted_again).emit(advice)


def _verdict(solution: Solution | None) -> Verdict:
    return Verdict.UNKNOWN if solution is None else solution.verdict
