"""Names the habit that the last games broke most, and leads to its drills."""

from __future__ import annotations

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout

from ...model.model import Model
from ...model.study.drills import drills_course
from ...solver.habits import HABITS
from ...store.figures import weakest_habit
from ..widgets.label import coloured_label
from ..widgets.pills import Pill
from ..widgets.sheets import Sheet
from ..widgets.style import quiet
from ..words import say, tr


class HabitSheet(Sheet):
    leaving = Signal()  # a drill is about to be shown in the window

    def __init__(self, model: Model) -> None:
        super().__init__()
        self._model = model
        self._shown: tuple[str, str] | None = None  # the game, and the habit's id
        self._heading = coloured_label("", self.palette().text().color(), 1.15, bold=True)
        self._remark = coloured_label("", quiet(self.palette()))
        self.button = Pill(tr("&Practise it"), self._practise, main=True)
        row, words = QHBoxLayout(self), QVBoxLayout()
        row.setContentsMargins(16, 10, 12, 10)
        row.addLayout(words, 1)
        row.addWidget(self.button)
        words.setSpacing(2)
        for label in (self._heading, self._remark):
            label.setWordWrap(True)
            words.addWidget(label)

    def fill(self, game: str) -> None:
        weak = self._model.storage.ask(weakest_habit, game)
        habit = next((each for each in HABITS[game] if weak and each.id == weak.habit), None)
        self.setHidden(habit is None)
        if weak is None or habit is None:
            return
        self._shown = game, habit.id
        heading = tr("Your weak habit: {habit}", habit=habit.name)
        often = tr(
            "Games that broke it: {some} of your last {all}.", some=weak.broken_in, all=weak.games
        )
        remark = f"{say(habit.text)}\n{often}"
        self._heading.setText(heading)
        self._remark.setText(remark)
        self.button.setAccessibleName(f"{heading}. {remark} {self.button.text().replace('&', '')}")

    def _practise(self) -> None:
        if self._shown is not None:
            self.leaving.emit()
            self._model.shown.practise(drills_course(*self._shown))
