"""The lists of the statistics: the recent games, and every figure."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QDateTime, QLocale, QPoint, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTreeWidgetItem

from ...engine.game import GAMES
from ...model.model import Model
from ...store.record import Record
from ...store.statistics import Entry, Summary, count_recent, recent, record_if_readable
from ..widgets.boxes import column
from ..widgets.flow import Flow
from ..widgets.lists import fill_row, make_list, on_activation
from ..widgets.pills import Pill, Pills
from ..widgets.sheets import Sheet
from ..widgets.style import accent, scaled
from ..words import DIFFICULTIES, duration, percent, skill_in_short, tr

RESULT_COLUMN = 3
PAGE = 10  # So many games are read at a time. Each is replayed, for its cards placed.
MARGINS = 40  # beside a list, with its scroll bar


class GameLists(Sheet):
    def __init__(self, model: Model, close_dialog: Callable[[], None]) -> None:
        super().__init__()
        self._model, self._close_dialog = model, close_dialog
        self._game: str | None = None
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
                tr("Deal"),
                tr("Difficulty"),
                tr("Result"),
                tr("Skill"),
                tr("Cards placed"),
                tr("Moves"),
                tr("Time"),
            ],
        )
        self.recent.verticalScrollBar().valueChanged.connect(self._fill_rows_in_sight)
        take_up = partial(self._leave_for_chosen, model.session.take_up)
        on_activation(self.recent, take_up)
        self._tabs = Pills(self._show)
        self._tabs.offer({"recent": tr("Recent games"), "totals": tr("All figures")}, "recent")
        self._for_a_game = [
            Pill(tr("&Take up"), take_up),
            Pill(tr("Play &again"), partial(self._leave_for_chosen, self._play_again)),
            Pill(tr("Re&view"), partial(self._leave_for_chosen, model.shown.open_review)),
        ]
        top = Flow(self._tabs, *self._for_a_game, right=self._for_a_game[0])
        self.setLayout(column(top, (self.recent, 1), (self.totals, 1), margins=(12, 10, 12, 10)))
        self._show("recent")

    def fill(self, summaries: list[Summary]) -> None:
        self.totals.clear()
        for summary in summaries:
            fill_row(QTreeWidgetItem(self.totals), _summary_cells(summary))
        self.totals.setCurrentIndex(self.totals.model().index(0, 0))
        self.setHidden(not self._model.storage.ask(recent, 0, 1))
        self._game = None

    def follow(self, game: str) -> None:
        """Lists the games of this patience."""
        if game == self._game:
            return
        self._game = game
        self.recent.clear()
        self._entries.clear()
        self.recent.model().insertRows(0, self._model.storage.ask(count_recent, game))
        self._fill_rows_in_sight()
        self.recent.setCurrentIndex(self.recent.model().index(0, 0))
        for button in self._for_a_game:
            button.setEnabled(bool(self._entries))

    def renew(self, game_id: int) -> None:
        for number, entry in self._entries.items():
            if entry.id == game_id:
                self._fill_row(number, entry)
                self._spread_columns()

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
            for section in range(header.count()):
                header.resizeSection(section, header.sectionSize(section) + spare)
            header.setStretchLastSection(True)

    def _fill_rows_in_sight(self) -> None:
        top = max(0, self.recent.indexAt(QPoint(0, 0)).row())
        bottom = top + self.recent.height() // self.fontMetrics().height()
        for first in range(top - top % PAGE, min(bottom, self.recent.topLevelItemCount()), PAGE):
            if first not in self._entries:
                self._fill_page(first)

    def _fill_page(self, first: int) -> None:
        entries = self._model.storage.ask(recent, first, PAGE, self._game)
        for number, entry in enumerate(entries, first):
            self._fill_row(number, entry)
        self._spread_columns()

    def _fill_row(self, number: int, entry: Entry) -> None:
        if (row := self.recent.topLevelItem(number)) is None:
            return
        self._entries[number] = entry
        fill_row(row, _entry_cells(entry, self._model.storage.ask(record_if_readable, entry.id)))
        if entry.counts and entry.outcome == "won":
            row.setFont(RESULT_COLUMN, scaled(self.font(), 1, bold=True))
            row.setForeground(RESULT_COLUMN, accent(self.palette()))

    def _leave_for_chosen(self, show: Callable[[int], object]) -> None:
        """`show` gets the chosen game's id. A row stays blank if the history could not be read."""
        if (entry := self._entries.get(self.recent.currentIndex().row())) is not None:
            self._close_dialog()
            show(entry.id)

    def _play_again(self, game_id: int) -> None:
        if record := self._model.session.find(game_id):
            self._model.session.start(record.game.again())


def _summary_cells(row: Summary) -> list[object]:
    return [
        *(GAMES[row.game].title, DIFFICULTIES[row.difficulty], row.played, row.won, row.unaided),
        percent(row.win_rate) if row.won + row.lost else "–",
        *(row.current_streak, row.best_streak),
        "–" if row.best_seconds is None else duration(row.best_seconds),
        row.fewest_moves or "–",
    ]


def _entry_cells(entry: Entry, record: Record | None) -> list[object]:
    started = QDateTime.fromString(entry.started, Qt.DateFormat.ISODate)
    figures = record.figures if record else None
    return [
        QLocale().toString(started, QLocale.FormatType.ShortFormat),
        tr("Layout") if entry.layout else entry.deal,
        tr("Daily deal") if entry.daily else DIFFICULTIES[entry.difficulty],
        *(_result(entry, record), skill_in_short(figures.skill if figures else None)),
        *(record.most_placed if record else "–", entry.moves, duration(entry.seconds)),
    ]


def _result(entry: Entry, record: Record | None) -> str:
    """A game on a table is not lost yet, even if the banner has said so."""
    if not entry.counts:
        return tr("not counted")
    if entry.outcome == "open" and record is not None and record.game.is_over:
        return tr("no move left")
    return {"won": tr("won"), "lost": tr("lost"), "open": tr("in play")}[entry.outcome]
