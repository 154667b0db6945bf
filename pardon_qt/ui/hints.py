"""Shows and speaks what the advisor says of moves: a hint, its next steps, the move that lost."""

from PySide6.QtCore import QObject

from ..engine.base import Move
from ..engine.text import Text
from ..model.change import Change
from ..solver.answers import Advice
from .desktop.speech import announce
from .panels.status_bar import StatusBar
from .table.steps import Step, steps_left, steps_of
from .table.view import TableView
from .words import sentence, shortened, tr


class Hints(QObject):
    """It is made after the window has connected its `refresh`, which wipes what was said."""

    def __init__(self, view: TableView, status: StatusBar) -> None:
        super().__init__(view)
        self._view, self._status, self._model = view, status, view.model
        self._steps: list[Step] = []  # they stay while the player follows them
        self._reason: Text | None = None
        advisor = self._model.advisor
        advisor.hinted.connect(self._show_move)
        advisor.hinted_again.connect(self._show_line)
        self._model.solutions.blamed.connect(self._show_mistake)
        self._model.shown.changed.connect(self._follow)

    def _show_move(self, advice: Advice) -> None:
        self._steps = []
        self._view.show_hint(advice.move)
        describer, move = self._view.table_scene.presenter.describer, advice.line[0]
        self._status.tell(shortened(_hint(describer.in_words(move), advice.reason)))
        announce(self._view, _hint(describer.spoken(move), advice.reason))

    def _show_line(self, advice: Advice) -> None:
        steps = steps_of(self._view.table_scene.presenter, advice.line)
        if sum(len(step.positions) for step in steps) == 1:
            self._show_move(advice)
            return
        self._steps, self._reason = steps, advice.reason
        self._show_steps()
        announce(self._view, _hint(self._in_words(steps, spoken=True), advice.reason))

    def _show_steps(self) -> None:
        self._view.show_hint(self._steps[0].move, self._steps)
        text = self._in_words(self._steps, spoken=False)
        self._status.tell(shortened(_hint(text, self._reason)))

    def _in_words(self, steps: list[Step], spoken: bool) -> str:
        parts = []
        for number, move, positions in steps:
            describer = self._view.table_scene.presenter.at(positions[0]).describer
            if len(positions) > 1:
                text = describer.repeated(move, len(positions))
            else:
                text = describer.spoken(move) if spoken else describer.briefly(move)
            alone = number == len(steps) == 1
            parts.append(text if alone else f"({number})\N{NO-BREAK SPACE}{text}")
        return "; ".join(parts)

    def _show_mistake(self, move: Move) -> None:
        self._steps = []
        self._view.show_mistake(move)
        describer = self._view.table_scene.presenter.describer
        self._status.tell(shortened(_blame(describer.in_words(move))))
        announce(self._view, _blame(describer.spoken(move)))

    def _follow(self, change: Change) -> None:
        if (practice := self._model.shown.practice) is not None and practice.ruling.blamed:
            self._view.show_mistake(practice.ruling.blamed[-1])
        if change is Change.NOTICE:
            return
        moved = change is Change.MOVE
        self._steps = steps_left(self._steps, self._model.game.position) if moved else []
        if self._steps:
            self._show_steps()
            announce(self._view, sentence(self._in_words(self._steps[:1], spoken=True)))
        elif (kind := self._model.solutions.kind) is not None:
            self._status.tell(sentence(kind))


def _hint(move: str, reason: Text | None) -> str:
    if reason is None:
        return sentence(Text("hint: {move}", move=move))
    return sentence(Text("hint: {move}; {reason}", move=move, reason=reason))


def _blame(move: str) -> str:
    return tr("This move lost the game: {move}. Ask for a hint to see one that wins.", move=move)
