"""The statistics: an overview of one game, and below it the lists."""

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QMessageBox, QWidget

from ...engine.text import Refused
from ...model.model import Model
from ...model.play import clock
from ...store import statistics
from ...store.statistics import Summary, summaries
from ..desktop.files import ask_for_file, write
from ..widgets.boxes import column, widget_of
from ..widgets.flow import Flow
from ..widgets.pills import Pill
from ..widgets.scrolling import Scrolling
from ..words import tr
from .base import Dialog, warning
from .game_lists import GameLists
from .habit_sheet import HabitSheet
from .overview import Charts, Headline


class StatisticsDialog(Dialog):
    def __init__(self, window: QWidget, model: Model) -> None:
        super().__init__(window, tr("Statistics"))
        self._model = model
        self._summaries: list[Summary] = []
        self.charts = Charts(model.storage)
        self.headline = Headline(model, self._choose)
        self.habit = HabitSheet(model, self.accept)
        self.lists = GameLists(model, self.accept)
        model.reviewer.stored.connect(self._take_figures)
        model.reviewer.wake()

        self._export_button = Pill(tr("&Export as CSV…"), self._ask_export)
        self._reset_button = Pill(tr("&Reset…"), self._ask_reset)
        close = Pill(tr("Close"), self.reject)
        buttons = Flow(self._export_button, self._reset_button, close, right=close)
        sheets = column((self.charts, 4), self.habit, (self.lists, 5), margins=(14, 0, 14, 0))
        page = Scrolling(widget_of(column(self.headline, (sheets, 1), spacing=12)))
        self.setLayout(column(page, column(buttons, margins=(14, 4, 14, 10))))
        close.setDefault(True)
        self._fill()
        self.headline.setFocus()
        self.prefer_size(980, 500 if self.lists.isHidden() else 780)

    def _fill(self) -> None:
        self._summaries = self._model.storage.ask(summaries, clock.today())
        self.lists.fill(self._summaries)
        self.headline.fill(self._summaries)
        self._export_button.setHidden(not self._summaries)
        self._reset_button.setHidden(self.lists.isHidden())

    def _choose(self, summary: Summary) -> None:
        self._chosen = summary
        self.charts.plot(summary)
        self.habit.fill(summary.game)
        self.lists.follow(summary.game)

    def _take_figures(self, number: int) -> None:
        self.charts.plot_skill(self._chosen)
        self.habit.fill(self._chosen.game)
        self.lists.renew(number)

    def _ask_export(self) -> None:
        title, kinds = tr("Export the statistics"), tr("Tables (*.csv)")
        ask_for_file(self, title, kinds, self._export, "pardon.csv")

    def _export(self, path: str) -> None:
        try:
            write(path, for_a_spreadsheet(self._summaries))
        except Refused as refusal:
            self.accept()
            self._model.problems.complain(refusal.text)

    def _ask_reset(self) -> None:
        question = warning(self, tr("Delete all statistics and past games? This cannot be undone."))
        delete = question.addButton(tr("Delete"), QMessageBox.ButtonRole.DestructiveRole)
        delete.clicked.connect(self._reset)
        question.open()

    def _reset(self) -> None:
        self._model.session.reset_statistics()
        self._fill()


def for_a_spreadsheet(summaries: list[Summary]) -> str:
    """A spreadsheet reads by the system's settings, whatever language this program speaks."""
    locale = QLocale.system()
    if locale.language() == QLocale.Language.C:
        locale = QLocale()
    # The Swiss write a decimal point, and part their columns with semicolons all the same.
    if locale.decimalPoint() == "," or locale.territory() == QLocale.Country.Switzerland:
        return statistics.as_csv(summaries, ";", locale.decimalPoint())
    return statistics.as_csv(summaries)
