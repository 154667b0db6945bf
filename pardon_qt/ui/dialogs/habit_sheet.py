"""Names the habit that the last games broke most, and leads to its drills."""

from collections.abc import Callable

from ...model.model import Model
from ...model.study.drills import drills_course
from ...solver.habits import HABITS
from ...store.figures import weakest_habit
from ..widgets.boxes import column, row
from ..widgets.label import coloured_label
from ..widgets.pills import Pill
from ..widgets.sheets import Sheet
from ..widgets.style import quiet
from ..words import say, tr


class HabitSheet(Sheet):
    def __init__(self, model: Model, close_dialog: Callable[[], None]) -> None:
        super().__init__()
        self._model, self._close_dialog = model, close_dialog
        self._game = self._habit = ""
        ink = self.palette().text().color()
        self._heading = coloured_label("", ink, 1.15, bold=True, wrap=True)
        self._remark = coloured_label("", quiet(self.palette()), wrap=True)
        self.button = Pill(tr("&Practise it"), self._practise, main=True)
        words = column(self._heading, self._remark, spacing=2)
        self.setLayout(row((words, 1), self.button, margins=(16, 10, 12, 10)))

    def fill(self, game: str) -> None:
        weak = self._model.storage.ask(weakest_habit, game)
        habit = next((each for each in HABITS[game] if weak and each.id == weak.habit), None)
        self.setHidden(habit is None)
        if weak is None or habit is None:
            return
        self._game, self._habit = game, habit.id
        heading = tr("Your weak habit: {habit}", habit=habit.name)
        often = tr(
            "Games that broke it: {some} of your last {all}.", some=weak.broken_in, all=weak.games
        )
        remark = f"{say(habit.text)}\n{often}"
        self._heading.setText(heading)
        self._remark.setText(remark)
        self.button.setAccessibleName(f"{heading}. {remark} {self.button.text().replace('&', '')}")

    def _practise(self) -> None:
        self._close_dialog()
        self._model.shown.practise(drills_course(self._game, self._habit))
