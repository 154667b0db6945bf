"""The lists of the statistics: the recent games, and every figure."""

from __future__ import annotations

from PySide6.QtCore import QDateTime, QLocale, QPoint, Qt, Signal
from PySide6.QtGui import QFont, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QHeaderView, QTreeWidgetItem, QVBoxLayout

from ...engine.game import GAMES
from ...model.model import Model
from ...store.statistics import Entry, Summary, count_recent, recent
from ..desktop.system import on_a_narrow_screen
from ..widgets.lists import fill_row, make_list, on_activation
from ..widgets.pills import Pill, Pills
from ..widgets.sheets import Sheet
from ..widgets.style import accent
from ..words import DIFFICULTIES, duration, percent, tr

RESULT_COLUMN = 4
PAGE = 50  # So many games are read at a time.
MARGINS = 40  # beside a list, with its scroll bar


class GameLists(Sheet):
    leaving = Signal()  # a game is about to be shown in the window

    def __init__(self, model: Model) -> None:
        super().__init__()
        self._model = model
        self._entries: dict[int, Entry] = {}  # by row; the other rows are still blank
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
        self.recent.verticalScrollBar().valueChanged.connect(self._fill_rows_in_sight)
        on_activation(self.recent, self._take_up)
        self._tabs = Pills(self._show)
        self._tabs.offer({"recent": tr("Recent games"), "totals": tr("All figures")}, "recent")
        self._for_a_game = [
            Pill(tr("&Take up"), self._take_up),
            Pill(tr("Play &again"), self._play_again),
            Pill(tr("Re&view"), self._review),
        ]
        row = QHBoxLayout()
        row.addWidget(self._tabs)
        row.addStretch()
        column = QVBoxLayout(self)
        column.setContentsMargins(12, 10, 12, 10)
        column.addLayout(row)
        for view in (self.recent, self.totals):
            column.addWidget(view)
        if on_a_narrow_screen(self):
            column.addLayout(row := QHBoxLayout())
        for button in self._for_a_game:
            row.addWidget(button)
        self._show("recent")

    def fill(self, summaries: list[Summary]) -> None:
        self.totals.clear()
        self.recent.clear()
        self._entries.clear()
        for summary in summaries:
            fill_row(QTreeWidgetItem(self.totals), _summary_cells(summary))
        self.recent.model().insertRows(0, self._model.storage.ask(count_recent))
        self._fill_page(0)
        for view in (self.recent, self.totals):
            view.setCurrentIndex(view.model().index(0, 0))
        self.setHidden(not self._entries)

    def _show(self, which: str) -> None:
        for widget in (self.recent, *self._for_a_game):
            widget.setHidden(which != "recent")
        self.totals.setHidden(which != "totals")
        self._spread_columns()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fill_rows_in_sight()
        self._spread_columns()

    def _spread_columns(self) -> None:
        """Each column gets what its text needs, and an equal share of what is left."""
        for view in (self.recent, self.totals):
            header = view.header()
            header.setStretchLastSection(False)
            header.resizeSections(QHeaderView.ResizeMode.ResizeToContents)
            spare = max(0, self.width() - MARGINS - header.length()) // header.count()
            for column in range(header.count()):
                header.resizeSection(column, header.sectionSize(column) + spare)
            header.setStretchLastSection(True)

    def _fill_rows_in_sight(self) -> None:
        top = max(0, self.recent.indexAt(QPoint(0, 0)).row())
        bottom = top + self.recent.height() // self.fontMetrics().height()
        for first in range(top - top % PAGE, min(bottom, self.recent.topLevelItemCount()), PAGE):
            if first not in self._entries:
                self._fill_page(first)

    def _fill_page(self, first: int) -> None:
        for number, entry in enumerate(self._model.storage.ask(recent, first, PAGE), first):
            if (row := self.recent.topLevelItem(number)) is None:
                break
            self._entries[number] = entry
            fill_row(row, _entry_cells(entry, self._result(entry)))
            if entry.counts and entry.outcome == "won":
                bold = QFont(self.font())
                bold.setBold(True)
                row.setFont(RESULT_COLUMN, bold)
                row.setForeground(RESULT_COLUMN, accent(self.palette()))
        self._spread_columns()

    def _result(self, entry: Entry) -> str:
        """A game on a table is not lost yet, even if the banner has said so."""
        if not entry.counts:
            return tr("not counted")
        record = self._model.session.find(entry.id) if entry.outcome == "open" else None
        if record is not None and record.game.is_over:
            return tr("no move left")
        return {"won": tr("won"), "lost": tr("lost"), "open": tr("in play")}[entry.outcome]

    def _leave_for_chosen(self) -> int | None:
        """The chosen game's id. A row stays blank if the history could not be read."""
        if (entry := self._entries.get(self.recent.currentIndex().row())) is None:
            return None
        self.leaving.emit()
        return entry.id

    def _take_up(self) -> None:
        if (chosen := self._leave_for_chosen()) is not None:
            self._model.session.take_up(chosen)

    def _review(self) -> None:
        if (chosen := self._leave_for_chosen()) is not None:
            self._model.shown.open_review(chosen)

    def _play_again(self) -> None:
        chosen = self._leave_for_chosen()
        if chosen is not None and (record := self._model.session.find(chosen)):
            self._model.session.start(record.game.again())


def _summary_cells(row: Summary) -> list[object]:
    return [
        *(GAMES[row.game].title, DIFFICULTIES[row.difficulty], row.played, row.won, row.unaided),
        percent(row.win_rate) if row.won + row.lost else "–",
        *(row.current_streak, row.best_streak),
        "–" if row.best_seconds is None else duration(row.best_seconds),
        row.fewest_moves or "–",
    ]


def _entry_cells(entry: Entry, result: str) -> list[object]:
    started = QDateTime.fromString(entry.started, Qt.DateFormat.ISODate)
    return [
        QLocale().toString(started, QLocale.FormatType.ShortFormat),
        *(GAMES[entry.game].title, tr("Layout") if entry.layout else entry.deal),
        tr("Daily deal") if entry.daily else DIFFICULTIES[entry.difficulty],
        *(result, entry.moves, duration(entry.seconds)),
    ]
