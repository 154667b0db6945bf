"""The table that the window shows: the study table while it is open, and else the player's."""

from __future__ import annotations

from PySide6.QtCore import QObject

from ..engine.base import Move, Status
from ..engine.game import Game
from .change import Change
from .review import Review
from .session import Session
from .settings import Settings
from .signals import TypedSignal
from .solver_client import SolverClient
from .study import Study


class Shown(QObject):
    """Moves go to that table, and its changes come from here as one signal."""

    def __init__(self, session: Session, settings: Settings, solver: SolverClient) -> None:
        super().__init__()
        self.changed = TypedSignal[Change](self)
        self.study: Study | None = None
        self.review: Review | None = None  # of the game on the study table
        self._session, self._settings, self._solver = session, settings, solver
        session.changed.connect(self._follow_the_session)

    @property
    def game(self) -> Game:
        return self._table.game

    @property
    def can_undo(self) -> bool:
        return self._table.can_undo

    @property
    def can_play_on(self) -> bool:
        """A win on the study table counts for nothing, so there is no way on from it."""
        return self.study is not None and self.game.status is not Status.WON

    def play(self, move: Move) -> None:
        """The player's move, and what the options make follow. Raises `Refused`."""
        game = self.game.play(move)
        if self._settings.options.auto_home and game.rules.plays_itself:
            while safe := game.position.safe_move():
                game = game.play(safe)
            game = _finished(game)
        self._table.move_to(game)

    def finish(self) -> None:
        if self.game.position.finish():
            self._table.move_to(_finished(self.game))

    def undo(self) -> None:
        self._table.undo()

    def redo(self) -> None:
        self._table.seek(self.game.cursor + 1)

    def restart(self) -> None:
        self._table.seek(0)

    def aid(self) -> None:
        """The game on the study table was marked when that opened."""
        if self.study is None:
            self._session.aid()

    def open_study(self, number: int | None = None) -> Study | None:
        """With the game that is shown, or with one of the history, if that can be read."""
        if self.study is None or number is not None:
            if (copy := self._session.copy_for_study(number)) is None:
                return None
            self._drop_study()
            self.study = Study(copy)
            self.study.changed.connect(self.changed.emit)
            self._session.set_studying(True)
            self.changed.emit(Change.TABLE)
        return self.study

    def open_review(self, number: int | None = None) -> None:
        if (study := self.open_study(number)) is not None and self.review is None:
            self.review = Review(study.original.game, self._solver)
            self.changed.emit(Change.NOTICE)

    def close_study(self) -> None:
        if self.study is not None:
            self._follow_the_session(Change.TABLE)

    def play_on(self) -> None:
        """The only way from study into play."""
        if self.study is not None and self.can_play_on:
            self._session.play_on(self.study.copy)

    @property
    def _table(self) -> Session | Study:
        return self.study or self._session

    def _follow_the_session(self, change: Change) -> None:
        """Whatever asks for one of the player's tables closes the study table."""
        closing = self.study is not None and change is not Change.NOTICE
        if closing:
            self._drop_study()
            self._session.set_studying(False)
        self.changed.emit(change)
        if closing:
            self._session.follow_the_date()

    def _drop_study(self) -> None:
        study, review, self.study, self.review = self.study, self.review, None, None
        if study is not None:
            study.close()
        if review is not None:
            review.stop()


def _finished(game: Game) -> Game:
    for move in game.position.finish():
        game = game.play(move)
    return game
