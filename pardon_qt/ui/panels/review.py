"""The review of a game, as a panel under the study table."""

from __future__ import annotations

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QDockWidget, QHBoxLayout, QTreeWidgetItem, QVBoxLayout, QWidget

from ...model.advisor import NO_ANSWER
from ...model.review import Moment, Review
from ...model.study import Study
from ..speech import announce
from ..table.registry import PRESENTERS
from ..table.view import TableView
from ..widgets.chart import Chart
from ..widgets.label import plain_label
from ..widgets.lists import add_row, make_list
from ..words import percent, sentence, tr


class ReviewPanel(QDockWidget):
    def __init__(self, view: TableView, study: Study, review: Review) -> None:
        super().__init__(features=QDockWidget.DockWidgetFeature.NoDockWidgetFeatures)
        self.setTitleBarWidget(QWidget())
        self._view, self._study, self.review = view, study, review
        self.summary = plain_label(wrap=True)
        self.chart = Chart(60)
        self.chart.clicked.connect(self._go)
        self.moments = make_list("", ())
        self.moments.setMinimumSize(200, 80)
        self.moments.itemClicked.connect(self._go_to_row)
        self.moments.itemActivated.connect(self._go_to_row)
        self.setWidget(QWidget())
        body, column = QHBoxLayout(), QVBoxLayout(self.widget())
        body.addWidget(self.chart, 2)
        body.addWidget(self.moments, 3)
        column.setContentsMargins(6, 4, 6, 0)
        column.addWidget(self.summary)
        column.addLayout(body, 1)
        review.updated.connect(self._take_findings)
        self.retranslate()

    def refresh(self) -> None:
        """The chart marks the position, or where the player's tries left the game's line."""
        cursor, fork = self._study.game.cursor, self._study.fork
        self.chart.now = cursor if fork is None else min(cursor, fork)
        self.chart.update()

    def retranslate(self) -> None:
        self.moments.setAccessibleName(tr("Review"))
        self.moments.setHeaderLabels([tr("Move"), tr("Change"), tr("What happened")])
        self._fill()

    def _take_findings(self) -> None:
        self._fill()
        if self.review.complete:
            announce(self, self.summary.text())
            moves = len(self.review.game.moves)
            for moment in self.review.moments[:3]:
                step = tr("Move {number} of {count}", number=moment.cursor + 1, count=moves)
                announce(self, f"{sentence(step)} {sentence(self._story(moment))}")
            if count := len(self.review.moments):
                announce(self, tr("Tab goes to a list of %n move(s).", "", count))

    def _fill(self) -> None:
        moments = self.review.moments
        self.chart.mistakes = [moment.cursor for moment in moments if not moment.luck]
        self.chart.luck = [moment.cursor for moment in moments if moment.luck]
        self.chart.plot(self.review.chances)
        chosen = self.moments.currentItem()
        chosen_cursor = chosen.data(0, Qt.ItemDataRole.UserRole) if chosen else None
        self.moments.clear()
        for moment in moments:
            change = ("+" if moment.change >= 0 else "–") + percent(abs(moment.change))
            row = add_row(self.moments, [moment.cursor + 1, change, self._story(moment)])
            row.setData(0, Qt.ItemDataRole.UserRole, moment.cursor)
            if moment.cursor == chosen_cursor:
                self.moments.setCurrentItem(row)
        self.summary.setText(self._summary())
        self._fit()

    def _fit(self) -> None:
        """An empty list gives way to the chart, and in a narrow window the chart to the list."""
        self.moments.setHidden(self.review.complete and not self.review.moments)
        self.chart.setVisible(self.width() > 700 or self.moments.isHidden())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _story(self, moment: Moment) -> str:
        if moment.luck:
            return tr("Luck of the shuffle")
        if moment.better is None:
            return tr("The last position that is known to be winnable")
        game = self.review.game
        kind = PRESENTERS[game.rules.game]
        presenter = kind(game.positions[moment.cursor], self._view.model.options)
        return tr("Better: {move}", move=presenter.in_words(moment.better))

    def _summary(self) -> str:
        review, mistakes = self.review, self.chart.mistakes
        if review.failed:
            return sentence(NO_ANSWER)
        if not review.complete:
            return tr("Reviewing the game…")
        if review.game.rules.all_cards_show:
            return tr("Your costliest moves.") if mistakes else tr("You gave nothing away.")
        if mistakes:
            return tr("With all cards known, the game could be won up to the marked move.")
        if review.chances[0] is None:
            return sentence(tr("no way to win was found in time"))
        if review.chances[0]:
            return tr("No move was found that gave the game away.")
        return sentence(tr("this deal could not be won, however you played"))

    def _go_to_row(self, row: QTreeWidgetItem) -> None:
        self._go(row.data(0, Qt.ItemDataRole.UserRole))

    def _go(self, cursor: int) -> None:
        self._study.go_to_own_line(cursor)
        for moment in self.review.moments:
            if moment.cursor == cursor and not moment.luck:
                self._view.show_hint(moment.better)
                self._view.setFocus()
                if moment.better is not None:
                    move = self._view.table_scene.presenter.words.spoken(moment.better)
                    announce(self, sentence(tr("Better: {move}", move=move)))
