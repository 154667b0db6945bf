"""On the study table, goes back to where the game could be won, and shows a solution.

A solution begins with the coach's moves, as far as those are known. The position after them is
called the fork. While the solution plays, the coach searches on from the fork. If its moves win,
they replace the rest of the solution, because they need no knowledge of hidden cards.

With real cards the reshuffles are not ours, so all of this is about one round.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject

from ...engine.base import Move
from ...engine.game import Game
from ...engine.text import Text
from ...solver.answers import Advice, Reach, Solution, TurningPoint, Verdict
from ...solver.worker.questions import DoesBestPlayWin, HowFarCanItGet, WhereWasItLost
from ..advice.solver_client import SolverClient, Topic
from ..change import Change
from ..settings.options import SOLUTION_MOVE_MS
from ..settings.settings import Settings
from ..shown import Shown
from ..signals import TypedSignal
from .study import Study

# What is said of a way to win, by its `foresight`: at its first position, and while it plays.
_REMARKS = {
    False: Text("best play wins from here, without knowing what is hidden or yet to come"),
    True: Text("the hints lose from here, but one who sees all that is to come can win"),
    None: Text("knowing all that is hidden or yet to come, one can win from here"),
}
_NAMES = {
    False: Text("this solution is best play, without foresight"),
    True: Text("the hints lose this game; this solution sees further, and may know hidden cards"),
    None: Text("this solution may know what is hidden or yet to come"),
}
_OF_A_ROUND = {
    True: Text("Winnable in this round"),
    False: Text("no win was found in this round; Show a solution tells how far the runs can get"),
}


class WayToWin(NamedTuple):
    game: Game  # its moves end in the win, and its cursor is where the way begins
    foresight: bool | None  # whether best play loses from there, if that is known
    reach: Text | None = None  # With real cards, the moves end with the round: how far they get.

    @staticmethod
    def of(start: Game, moves: Sequence[Move], foresight: bool | None) -> WayToWin:
        game = start.without_redo().play_all(moves)
        return WayToWin(game.seek(start.cursor), foresight)


class Solutions(QObject):
    def __init__(self, shown: Shown, settings: Settings, solver: SolverClient) -> None:
        super().__init__()
        self.blamed = TypedSignal[Move](self)  # this move, from the position shown, lost the game
        self.said = TypedSignal[Text](self)
        self._way: WayToWin | None = None
        self._fork: Game | None = None  # set while the coach searches on from there
        self._paused_at_fork = False
        self._shown, self._settings, self._solver = shown, settings, solver
        shown.changed.connect(self._follow)

    @property
    def kind(self) -> Text | None:
        """Says whether the solution on the study table is best play. None if none lies there."""
        study, way = self._shown.study, self._way
        if study is None or way is None or not study.copy.solver_moves:
            return None
        if study.game.moves != way.game.moves:
            return None
        return Text("thinking…") if study.game == self._fork else way.reach or _NAMES[way.foresight]

    def advice(self, game: Game) -> Advice | None:
        """The rest of the way to win that was found, if the game has followed it so far."""
        way = self._way
        if way is None or game.cursor < way.game.cursor or not game.is_start_of(way.game):
            return None
        reason = Text("this way wins")
        if way.foresight:
            reason = Text("this way wins, but it takes foresight")
        return Advice(way.game.moves[game.cursor :], None, way.reach or reason)

    def go_back(self) -> None:
        """Opens the study table at the last position that can be won."""
        self._find_the_turning_point(self._go_back)

    def show(self) -> None:
        """Plays a solution on the study table, from the last position that can be won."""
        if not self._shown.game.awaits_real_shuffle:
            self._find_the_turning_point(self._play_solution)
        elif (study := self._shown.open_study()) is not None:
            study.pause()
            ask, take = HowFarCanItGet(study.game.position), partial(self._play_the_round, study)
            self._solver.request(Topic.TURNING_POINT, ask, take, self.said.emit)

    def play_or_pause(self) -> None:
        if (study := self._shown.study) is not None and study.playing:
            study.pause()
        elif study is not None:
            study.play(SOLUTION_MOVE_MS[self._settings.options.speed])

    def _follow(self, change: Change) -> None:
        if change in (Change.DEAL, Change.TABLE):
            self._forget_the_way()
        if change is not Change.NOTICE:
            self._solver.drop(Topic.TURNING_POINT)  # It was asked of another position.
            self._wait_at_the_fork()

    def _forget_the_way(self) -> None:
        self._way = self._fork = None
        self._solver.drop(Topic.SOLUTION)

    def _wait_at_the_fork(self) -> None:
        """Pauses where the coach's known moves end. A slow machine has not found the rest yet."""
        study, fork = self._shown.study, self._fork
        self._paused_at_fork = False
        if study and fork and study.playing and study.game == fork:
            self._paused_at_fork = True
            study.pause()

    def _find_the_turning_point(self, take: Callable[[Study, TurningPoint], None]) -> None:
        if (study := self._shown.open_study()) is not None:
            study.pause()
            game = study.game
            if game.awaits_real_shuffle:
                game = replace(game, positions=tuple(each.last_round() for each in game.positions))
            ask = WhereWasItLost(game)
            self._solver.request(Topic.TURNING_POINT, ask, partial(take, study), self.said.emit)

    def _go_back(self, study: Study, turning: TurningPoint) -> None:
        way, cursor = self._take_way(study, turning), study.game.cursor
        if turning.winnable >= 0:
            study.seek(turning.winnable)
        if way is not None and turning.lost == turning.winnable + 1 <= cursor:
            self.blamed.emit(study.game.moves[turning.winnable])
        elif way is not None and turning.winnable < cursor:
            self.said.emit(Text("this is the last position from which a win was found in time"))
        elif study.game.awaits_real_shuffle:
            self.said.emit(_OF_A_ROUND[way is not None])
        else:
            self.said.emit(_REMARKS[way.foresight] if way else _finding(turning))

    def _play_solution(self, study: Study, turning: TurningPoint) -> None:
        if (way := self._take_way(study, turning)) is None:
            self.said.emit(_finding(turning))
            return
        study.lay_out_solution(turning.winnable, turning.solution)
        self.play_or_pause()
        self.said.emit(_NAMES[way.foresight])
        if way.foresight is None and turning.fair_moves:
            self._fork = fork = way.game.seek(turning.winnable + turning.fair_moves)
            take = partial(self._take_best_play, study, way, fork)
            self._solver.ask(Topic.SOLUTION, DoesBestPlayWin(fork.position), take)

    def _play_the_round(self, study: Study, reach: Reach) -> None:
        self._forget_the_way()
        self._way = WayToWin.of(study.game, reach.moves, None)._replace(reach=reach.words)
        study.lay_out_solution(study.game.cursor, reach.moves)
        self.play_or_pause()
        self.said.emit(reach.words)

    def _take_way(self, study: Study, turning: TurningPoint) -> WayToWin | None:
        self._forget_the_way()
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
        if rest is None or rest.verdict is Verdict.UNKNOWN or self.kind is None:
            return
        if rest.verdict is Verdict.UNWINNABLE:
            self._way = way._replace(foresight=True)
        else:
            fair = WayToWin.of(fork, rest.moves, False).game
            if not study.game.is_start_of(fair):  # The player has seen moves beyond the fork.
                return
            self._way = WayToWin(fair.seek(way.game.cursor), False)
            study.change_solution(fair, way.game.cursor)
        self.said.emit(_NAMES[self._way.foresight])


def _finding(turning: TurningPoint) -> Text:
    """What to say if no way to win was found."""
    if turning.lost == 0:
        return Text("this deal could not be won, however you played")
    return Text("no way to win was found in time")
