"""Tells a screen reader what happens in the game."""

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QAccessible

from ...engine.game import Game
from ...model.change import Change
from ..desktop.speech import announce
from ..words import game_name, say, tr
from .accessibility import AccessibleView
from .arrangement import Spot
from .reading import line_name, sentences, step_name
from .view import TableView

MOST_MOVES = 3  # when one action makes several moves, only so many are spoken


class Narrator(QObject):
    def __init__(self, view: TableView) -> None:
        super().__init__(view)
        self._view, self._scene, self._model = view, view.table_scene, view.model
        self._accessible = AccessibleView(view)
        self._game = view.model.game
        self._line, self._playing = "", False  # of the study table
        self._greeted = False
        view.input.picked.connect(self._picked)
        view.installEventFilter(self)

    def tell(self, change: Change) -> None:
        study = self._model.shown.study
        before, line, playing = self._game, self._line, self._playing
        self._game, self._line = self._model.game, line_name(self._model)
        self._playing = study is not None and study.playing
        if not QAccessible.isActive():
            return
        self._accessible.refresh()
        news = [self._line] if self._line != line else []
        if change is Change.TABLE and study is not None:
            news = [tr("Study table"), game_name(self._game), self._line, step_name(self._model)]
        elif change in (Change.DEAL, Change.TABLE):
            news = [tr("The study table is closed") if line else "", *self._opening()]
        elif change is Change.SEEK:
            news += self._sought(before, same_line=self._line == line)
        elif change is Change.MOVE:
            news += self._moves(before)
            if not self._playing:  # a solution plays too fast for more
                news += self._scene.presenter.describer.changes(before.position)
        if study is not None and self._playing != playing:
            news += [tr("Playing")] if self._playing else [tr("Paused"), step_name(self._model)]
        announce(self._view, sentences(news))

    def _opening(self) -> list[str]:
        return [game_name(self._model.game), *self._scene.presenter.describer.opening()]

    def _moves(self, before: Game) -> list[str]:
        indexes = range(before.cursor, self._game.cursor)
        news = [self._spoken(index) for index in indexes[:MOST_MOVES]]
        if len(indexes) > MOST_MOVES:
            news.append(tr("%n more move(s)", "", len(indexes) - MOST_MOVES))
        return news

    def _sought(self, before: Game, same_line: bool) -> list[str]:
        """Tells one step forward or back as a move. After a longer jump, describes the position."""
        game, scene = self._game, self._scene
        describer, now = scene.presenter.describer, tr("Now at move {number}", number=game.cursor)
        if same_line and game.played and game.played[:-1] == before.played:
            return [*self._moves(before), *describer.changes(before.position), now]
        if same_line and before.played and before.played[:-1] == game.played:
            hand = (before.played[-1].card,)
            card = [describer.name(s) for s in scene.arrangement.spots if s.hand[:1] == hand]
            undone = describer.spoken(before.played[-1])
            taken_back = tr("Taken back: {move}", move=undone)
            return [taken_back, *card, *describer.changes(before.position), now]
        return [now, *describer.opening()]

    def _spoken(self, index: int) -> str:
        presenter = self._scene.presenter.at(self._game.positions[index])
        return presenter.describer.spoken(self._game.moves[index])

    def _picked(self, spot: Spot) -> None:
        presenter = self._scene.presenter
        selected = tr("Selected: {spot}", spot=presenter.describer.name(spot))
        announce(self._view, sentences([selected, say(presenter.prompt or "")]))

    def _greet(self) -> None:
        """Introduces the game at the first focus, since nothing said earlier is heard."""
        banner = [w.accessibleName() for w in self._accessible.widgets() if w.isVisible()]
        keys = tr("The Help menu lists the keys that read the table")
        announce(self._view, sentences([*self._opening(), *banner, keys]))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.FocusIn:
            # Qt is about to report the whole view as focused, so report the spot after that.
            QTimer.singleShot(0, self, self._accessible.report_focus)
            if not self._greeted:
                self._greeted = True
                QTimer.singleShot(0, self, self._greet)
        return False
