"""The review of a game, as a panel under the study table."""

from __future__ import annotations

from PySide6.QtCore import QEvent, QObject, QSignalBlocker
from PySide6.QtGui import QColor, QPainter, QResizeEvent
from PySide6.QtWidgets import QDockWidget, QGridLayout, QVBoxLayout, QWidget

from ...model.advice.solver_client import NO_ANSWER
from ...model.signals import TypedSignal
from ...model.study.review import Review
from ...model.study.study import Study
from ..desktop.speech import announce
from ..games.registry import presenter_of
from ..table.felt import CHALK, GHOST, GOLD, rim_colour
from ..table.view import TableView
from ..widgets.chance_chart import RED, ChanceChart
from ..widgets.label import plain_label
from ..widgets.lists import on_activation
from ..widgets.pills import FINGER, Pill
from ..widgets.story_list import StoryList
from ..widgets.style import scaled
from ..words import percent, sentence, tr
from ..zoom import zoom

NARROW = 760  # In a narrower window, the chart gives way to the list.


class ReviewPanel(QDockWidget):
    """The rows are the mistakes, the costliest first, and after them what was no fault."""

    def __init__(self, view: TableView, study: Study, review: Review) -> None:
        super().__init__(features=QDockWidget.DockWidgetFeature.NoDockWidgetFeatures)
        self.setTitleBarWidget(QWidget())
        self._view, self._study, self.review = view, study, review
        self.try_again = TypedSignal[int](self)  # an index into the review's mistakes
        self.cursors: list[int] = []  # of each row
        self.summary = plain_label(wrap=True)
        self.summary.setStyleSheet(f"color: {GOLD.name()}; font-weight: bold")
        self.chart = ChanceChart(50)
        self.chart.clicked.connect(self._go_to_move)
        self.rows = StoryList()
        self.rows.setMinimumSize(160, 60)
        on_activation(self.rows, self._go_to_row)
        self.rows.itemClicked.connect(self._go_to_row)
        self.rows.itemSelectionChanged.connect(self._go_to_row)
        self.again = Pill("", self._try_again, on_felt=True, main=True)
        self.better = Pill("", self._show_better, on_felt=True)
        buttons = QVBoxLayout()
        for button in (self.again, self.better):
            button.setMinimumHeight(FINGER)
            buttons.addWidget(button)
        buttons.addStretch()
        self.setWidget(QWidget())
        self._grid = QGridLayout(self.widget())
        self._grid.setContentsMargins(12, 6, 10, 0)
        self._grid.setVerticalSpacing(2)
        self._grid.setRowStretch(1, 1)
        self._grid.addWidget(self.summary, 0, 0)
        self._grid.addWidget(self.chart, 1, 0)
        self._grid.addWidget(self.rows, 0, 1, 2, 1)
        self._grid.addLayout(buttons, 0, 2, 2, 1)
        self._narrow = False
        view.window().installEventFilter(self)
        review.updated.connect(self._take_findings)
        self.retranslate()

    def refresh(self) -> None:
        """The chart marks the position, or where the player's tries left the game's line."""
        cursor, fork = self._study.game.cursor, self._study.fork
        self.chart.now = cursor if fork is None else min(cursor, fork)
        self.chart.update()
        # The player comes back from trying again to the row of that mistake.
        if (practice := self._view.model.shown.practice) is not None:
            with QSignalBlocker(self.rows):
                self.rows.setCurrentRow(practice.index)

    def retranslate(self) -> None:
        self.rows.setAccessibleName(tr("Review"))
        self.again.setText(tr("Try again"))
        self.better.setText(tr("Better move"))
        self._fill()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Gives the window the rim's colour. It shows through the panel and the handle above."""
        if event.type() is not QEvent.Type.Paint or not isinstance(watched, QWidget):
            return False
        with QPainter(watched) as painter:
            painter.fillRect(watched.rect(), rim_colour(self._view.table_scene.felt))
        return True

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _take_findings(self) -> None:
        self._fill()
        if self.review.complete:
            announce(self, self.summary.text())
            if count := self.rows.count():
                announce(self, self.rows.item(0).text())
                announce(self, tr("Tab goes to a list of %n move(s).", "", count))

    def _fill(self) -> None:
        review, chart = self.review, self.chart
        chart.mistakes = [mistake.cursor for mistake in review.mistakes]
        chart.luck, chart.lost_by = review.reshuffles, review.lost_by
        chart.plot(review.chances)
        self.summary.setText(self._summary())
        if review.complete:
            self._fill_rows()
        self._fit()

    def _fill_rows(self) -> None:
        review, chosen = self.review, self.rows.currentRow()
        self.rows.blockSignals(True)
        self.rows.clear()
        self.cursors = []
        last_chance = tr("With all cards known, the deal could be won up to this move.")
        for mistake in review.mistakes:
            story = sentence(mistake.story)
            if mistake.cursor == review.lost_by:
                story += f" {last_chance}"
            self._add(mistake.cursor, _signed(-mistake.cost), RED, story)
        if review.lost_by is not None and review.lost_by not in self.cursors:
            self._add(review.lost_by, "", CHALK, last_chance)
        for cursor, change in review.luck.items():
            self._add(cursor, _signed(change), GHOST, sentence(tr("Luck of the shuffle")))
        self.rows.setCurrentRow(chosen)
        self.rows.blockSignals(False)

    def _add(self, cursor: int, change: str, colour: QColor, story: str) -> None:
        game = self.review.game
        presenter = presenter_of(game.rules.game)(game.positions[cursor], self._view.model.options)
        move = presenter.describer.in_words(game.moves[cursor])
        heading = tr("Move {number}: {move}", number=cursor + 1, move=move)
        spoken = f"{heading}, {change}. {story}" if change else f"{heading}. {story}"
        self.rows.add(change or "◆", colour, heading, story, spoken)
        self.cursors.append(cursor)

    def _fit(self) -> None:
        """An empty list gives way to the chart, and in a narrow window the chart to the list."""
        font = scaled(self._view.font(), zoom(self._view.window().size()))
        for part in (self.summary, self.chart, self.rows, self.again, self.better):
            part.setFont(font)
        listed = bool(self.cursors)
        narrow = listed and self.width() < NARROW
        if narrow != self._narrow:
            self._narrow = narrow
            self._grid.removeWidget(self.rows)
            self._grid.addWidget(self.rows, *((1, 0, 1, 1) if narrow else (0, 1, 2, 1)))
        self._grid.setColumnStretch(0, 1)
        self._grid.setColumnStretch(1, 2 if listed and not narrow else 0)
        self.chart.setVisible(not narrow)
        self.rows.setVisible(listed)
        for button in (self.again, self.better):
            button.setVisible(bool(self.review.mistakes))

    def _summary(self) -> str:
        review = self.review
        if review.failed:
            return sentence(NO_ANSWER)
        if not review.complete:
            return tr("Reviewing the game…")
        chance = percent(review.given_away)
        if round(review.given_away, 2) > 1:  # which would look like a fault
            return tr("Chance given away: {chance}, as luck gave some back", chance=chance)
        if review.mistakes:
            return tr("Chance given away in all: {chance}", chance=chance)
        if review.game.rules.all_cards_show:
            return tr("You gave nothing away.")
        return tr("By what you could see, you gave nothing away. The chart shows your luck.")

    def _chosen(self) -> int:
        """The index of the chosen mistake, or else of the costliest."""
        row = self.rows.currentRow()
        return row if 0 <= row < len(self.review.mistakes) else 0

    def _go_to_move(self, cursor: int) -> None:
        if cursor in self.cursors:
            self.rows.setCurrentRow(self.cursors.index(cursor))
            self._go_to_row()
        else:
            self._study.go_to_own_line(cursor)

    def _go_to_row(self) -> None:
        """It marks the move that was played. The better one would spoil trying again."""
        if (row := self.rows.currentRow()) >= 0:
            self._study.go_to_own_line(self.cursors[row])
            self._view.show_hint(self.review.game.moves[self.cursors[row]])

    def _try_again(self) -> None:
        self._view.setFocus()  # The next key is a move.
        self.try_again.emit(self._chosen())

    def _show_better(self) -> None:
        """The better line is laid out, so that stepping forward goes through it."""
        mistake = self.review.mistakes[self._chosen()]
        self.rows.setCurrentRow(self._chosen())
        self._study.go_to_own_line(mistake.cursor)
        self._study.lay_out_solution(mistake.cursor, mistake.better)
        self._view.show_hint(mistake.better[0])
        self._view.setFocus()
        describer = self._view.table_scene.presenter.describer
        announce(self, sentence(tr("Better: {move}", move=describer.spoken(mistake.better[0]))))


def _signed(change: float) -> str:
    return ("+" if change >= 0 else "–") + percent(abs(change))
