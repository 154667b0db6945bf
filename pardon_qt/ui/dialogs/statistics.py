"""The statistics, and the recent games."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import QDateTime, QLocale, Qt
from PySide6.QtWidgets import (
    QDialogButtonBox,
    QHBoxLayout,
    QMessageBox,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from ...engine.game import GAMES, Game
from ...engine.text import Refused
from ...model.model import Model
from ...store import statistics
from ...store.statistics import Entry, Summary
from ..files import ask_for_file, write
from ..widgets.chart import Chart
from ..widgets.label import plain_label
from ..widgets.lists import add_row, make_list
from ..words import DIFFICULTIES, duration, percent, tr
from .base import Button, Dialog, Scrolling


class StatisticsDialog(Dialog):
    def __init__(self, window: QWidget, model: Model) -> None:
        super().__init__(window, tr("Statistics"))
        self._model = model
        self._summaries: list[Summary] = []
        self._entries: list[Entry] = []
        self.totals = make_list(
            tr("Statistics"),
            [
                tr("Game"),
                tr("Difficulty"),
                tr("Played"),
                tr("Won"),
                tr("Unaided"),
                tr("Win rate"),
                tr("Streak"),
                tr("Best streak"),
                tr("Best time"),
                tr("Fewest moves"),
            ],
        )
        self.recent = make_list(
            tr("Recent games"),
            [
                tr("Date"),
                tr("Game"),
                tr("Deal"),
                tr("Difficulty"),
                tr("Result"),
                tr("Moves"),
                tr("Time"),
            ],
        )
        self.chart = Chart(110)
        self._caption, self.daily = plain_label(), plain_label()
        self.totals.currentItemChanged.connect(self._plot)
        self.recent.verticalScrollBar().valueChanged.connect(self._scrolled)
        self.recent.itemActivated.connect(self._take_up)

        self._for_a_game = [
            _button(tr("&Take up"), self._take_up),
            _button(tr("Play &again"), self._play_again),
            _button(tr("Re&view"), self._review),
        ]
        row = QHBoxLayout()
        row.addWidget(plain_label(tr("Recent games")), 1)
        for button in self._for_a_game:
            row.addWidget(button)
        buttons, role = self.buttons(Button.Close), QDialogButtonBox.ButtonRole.ResetRole
        buttons.addButton(_button(tr("&Export as CSV…"), self._ask_export), role)
        buttons.addButton(_button(tr("&Reset…"), self._ask_reset), role)
        page = QWidget()
        column = QVBoxLayout(page)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.totals, 2)
        column.addWidget(self.daily)
        column.addWidget(self._caption)
        column.addWidget(self.chart, 1)
        column.addLayout(row)
        column.addWidget(self.recent, 3)
        frame = QVBoxLayout(self)
        frame.addWidget(Scrolling(page))
        frame.addWidget(buttons)
        self._fill()
        self.prefer_size(max(800, self.totals.header().length() + 50), 680)

    def _fill(self) -> None:
        self._summaries, self._entries = [], []
        self.totals.clear()
        self.recent.clear()
        self._summaries = self._model.storage.summaries()
        streaks = {row.game: row.daily_streak for row in self._summaries if row.daily_streak}
        each = ", ".join(f"{kind.title} {streaks.get(name, 0)}" for name, kind in GAMES.items())
        self.daily.setText(tr("Daily deals won in a row: {streaks}", streaks=each))
        rules = self._model.game.rules
        for summary in self._summaries:
            item = add_row(self.totals, _summary_cells(summary))
            if summary is self._summaries[0] or summary[:2] == (rules.game, rules.difficulty):
                current = item
        if self._summaries:
            self.totals.setCurrentItem(current)
        else:
            self._plot()
        self._list_more()
        if self._entries:
            self.recent.setCurrentIndex(self.recent.model().index(0, 0))
        for button in self._for_a_game:
            button.setEnabled(bool(self._entries))

    def _plot(self) -> None:
        if not self._summaries:
            self._caption.setText(tr("No game has been played yet."))
            self.chart.plot(())
            return
        game, difficulty = self._summaries[self.totals.currentIndex().row()][:2]
        self.chart.plot(self._model.storage.trend(game, difficulty))
        self._caption.setText(
            tr(
                "Win rate over time: {game}, {difficulty}",
                game=GAMES[game].title,
                difficulty=DIFFICULTIES[difficulty],
            )
        )

    def _scrolled(self, value: int) -> None:
        if value and value == self.recent.verticalScrollBar().maximum():
            self._list_more()

    def _list_more(self) -> None:
        for entry in self._model.storage.recent(len(self._entries)):
            self._entries.append(entry)
            add_row(self.recent, _entry_cells(entry))

    def _chosen(self) -> int:
        return self._entries[self.recent.currentIndex().row()].id

    def _take_up(self) -> None:
        self.accept()
        self._model.session.take_up(self._chosen())

    def _review(self) -> None:
        self.accept()
        self._model.shown.open_review(self._chosen())

    def _play_again(self) -> None:
        self.accept()
        if record := self._model.storage.record(self._chosen()):
            self._model.session.start(Game.start(record.game.rules, record.game.deal))

    def _ask_export(self) -> None:
        title, kinds = tr("Export the statistics"), tr("Tables (*.csv)")
        ask_for_file(self, title, kinds, self._export, "pardon.csv")

    def _export(self, path: str) -> None:
        try:
            write(path, statistics.as_csv(self._summaries))
        except Refused as refusal:
            self.accept()
            self._model.problems.complain(refusal.text)

    def _ask_reset(self) -> None:
        question = QMessageBox(
            QMessageBox.Icon.Warning,
            tr("Statistics"),
            tr("Delete all statistics and past games? This cannot be undone."),
            QMessageBox.StandardButton.Cancel,
            self,
        )
        delete = question.addButton(tr("Delete"), QMessageBox.ButtonRole.DestructiveRole)
        delete.clicked.connect(self._reset)
        question.setDefaultButton(QMessageBox.StandardButton.Cancel)
        question.open()

    def _reset(self) -> None:
        self._model.session.reset_statistics()
        self._fill()


def _button(text: str, run: Callable[[], None]) -> QPushButton:
    button = QPushButton(text, autoDefault=False)
    button.clicked.connect(run)
    return button


def _summary_cells(row: Summary) -> list[object]:
    return [
        *(GAMES[row.game].title, DIFFICULTIES[row.difficulty], row.played, row.won, row.unaided),
        *(percent(row.win_rate), row.current_streak, row.best_streak),
        "–" if row.best_seconds is None else duration(row.best_seconds),
        row.fewest_moves or "–",
    ]


def _entry_cells(entry: Entry) -> list[object]:
    started = QDateTime.fromString(entry.started, Qt.DateFormat.ISODate)
    result = {"won": tr("won"), "lost": tr("lost"), "open": tr("in play")}[entry.outcome]
    return [
        QLocale().toString(started, QLocale.FormatType.ShortFormat),
        *(GAMES[entry.game].title, entry.deal),
        tr("Daily deal") if entry.daily else DIFFICULTIES[entry.difficulty],
        result if entry.counts else tr("not counted"),
        *(entry.moves, duration(entry.seconds)),
    ]
