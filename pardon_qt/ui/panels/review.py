"""The review of a game: a panel under the table, which fills in as the solver goes."""

from __future__ import annotations

from itertools import pairwise

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QCloseEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import (
    QDockWidget,
    QHBoxLayout,
    QPushButton,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from ...model.advisor import NO_ANSWER
from ...model.change import Change
from ...model.solver_client import Topic
from ...solver.answers import Judgement
from ...solver.worker.questions import HowWasItPlayed
from ...store.record import Record
from ..speech import announce
from ..table.registry import PRESENTERS
from ..table.view import TableView
from ..widgets.chart import Chart
from ..widgets.label import plain_label
from ..widgets.lists import add_row, make_list
from ..words import percent, sentence, tr

MOST_MISTAKES = 5
LEAST_COST = 0.02  # the chances are no finer than this


class Review(QDockWidget):
    closed = Signal()

    def __init__(self, view: TableView, record: Record) -> None:
        super().__init__(features=QDockWidget.DockWidgetFeature.NoDockWidgetFeatures)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setTitleBarWidget(QWidget())
        self._view, self._session = view, view.model.session
        self._record, self._game = record, record.game
        self._judged: dict[int, Judgement] = {}
        self._going = False
        self.summary = plain_label(wrap=True)
        self.chart = Chart(60)
        self.chart.clicked.connect(self._go)
        self.moments = make_list("", ())
        self.moments.setMinimumSize(200, 80)
        self.moments.itemClicked.connect(self._go_to_row)
        self.moments.itemActivated.connect(self._go_to_row)
        self._close = QPushButton()
        self._close.clicked.connect(self.close)
        self.setWidget(QWidget())
        head, body, column = QHBoxLayout(), QHBoxLayout(), QVBoxLayout(self.widget())
        head.addWidget(self.summary, 1)
        head.addWidget(self._close)
        body.addWidget(self.chart, 2)
        body.addWidget(self.moments, 3)
        column.setContentsMargins(6, 4, 6, 0)
        column.addLayout(head)
        column.addLayout(body, 1)
        view.model.solver.ask(Topic.REVIEW, HowWasItPlayed(self._game), self._take)
        self.retranslate()

    def retranslate(self) -> None:
        self.moments.setAccessibleName(tr("Review"))
        self.moments.setHeaderLabels([tr("Move"), tr("Change"), tr("What happened")])
        self._close.setText(tr("Close"))
        self._show()

    @property
    def complete(self) -> bool:
        return len(self._judged) == len(self._game.positions)

    @property
    def _on_the_table(self) -> bool:
        return self._session.record.id == self._record.id

    def _take(self, judgement: Judgement | None) -> None:
        if judgement is None:
            self.summary.setText(sentence(NO_ANSWER))
            return
        self._judged[judgement.cursor] = judgement
        self._show()
        if self.complete:
            announce(self, self.summary.text())

    def _show(self) -> None:
        moves, cursors = self._game.moves, range(len(self._game.positions))
        chances = [self._judged[n].chance if n in self._judged else None for n in cursors]
        known = [(n, chance) for n, chance in enumerate(chances) if chance is not None]
        changes = {n: after - before for (n, before), (_, after) in pairwise(known)}
        luck = [n for n in changes if self._game.position.is_reshuffle(moves[n])]
        costly = sorted((n for n in changes if n not in luck), key=changes.__getitem__)
        mistakes = [n for n in costly[:MOST_MISTAKES] if changes[n] <= -LEAST_COST]
        self.chart.mistakes, self.chart.luck = mistakes, luck
        self.chart.plot(chances)
        self._mark_the_table()
        self.moments.clear()
        for n in sorted(mistakes + luck):
            change = ("+" if changes[n] >= 0 else "–") + percent(abs(changes[n]))
            story = tr("Luck of the shuffle") if n in luck else self._mistake(n)
            row = add_row(self.moments, [n + 1, change, story])
            row.setData(0, Qt.ItemDataRole.UserRole, n)
        words = [self._summary(chances[0], bool(mistakes))]
        if not self._on_the_table:
            game = tr("{game}, deal {number}", game=self._game.rules.title, number=self._game.deal)
            words = [sentence(game), *words, tr("A click takes this game up again.")]
        elif mistakes:
            words.append(tr("A click takes the table there."))
        self.summary.setText(" ".join(words))
        self._fit()

    def _fit(self) -> None:
        """An empty list gives way to the chart, and in a narrow window the chart to the list."""
        empty = not self.moments.topLevelItemCount()
        self.moments.setHidden(empty and self.complete)
        self.chart.setVisible(self.width() > 700 or self.moments.isHidden())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _mistake(self, cursor: int) -> str:
        best, played = self._judged[cursor].best, self._game.moves[cursor]
        if best is None or best == played:
            return tr("The last position that is known to be winnable")
        presenter = PRESENTERS[self._game.rules.game](
            self._game.positions[cursor], self._view.model.options
        )
        return tr("Better: {move}", move=presenter.in_words(best))

    def _summary(self, at_first: float | None, mistakes: bool) -> str:
        if not self.complete:
            return tr("Reviewing the game…")
        if self._game.rules.all_cards_show:
            return tr("Your costliest moves.") if mistakes else tr("You gave nothing away.")
        if mistakes:
            return tr("With all cards known, the game could be won up to the marked move.")
        if at_first is None:
            return sentence(tr("no way to win was found in time"))
        if at_first:
            return tr("No move was found that gave the game away.")
        return sentence(tr("this deal could not be won, however you played"))

    def _go_to_row(self, row: QTreeWidgetItem) -> None:
        self._go(row.data(0, Qt.ItemDataRole.UserRole))

    def _go(self, cursor: int) -> None:
        if self._on_the_table:
            self._session.seek(cursor)
        elif self._record.id is not None:
            self._going = True
            self._session.take_up(self._record.id, cursor)
            self._going = False
            self._show()
        if self._on_the_table and cursor in self.chart.mistakes:
            self._view.show_hint(self._judged[cursor].best)

    def _mark_the_table(self) -> None:
        self.chart.now = self._session.game.cursor if self._on_the_table else None
        self.chart.update()

    def refresh(self, change: Change) -> None:
        other_moves = self._on_the_table and self._session.game.moves != self._game.moves
        if other_moves or (change is Change.DEAL and not self._going):
            self.close()
        self._mark_the_table()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.close()

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.isHidden():
            self._view.model.solver.drop(Topic.REVIEW)
            self._view.setFocus()
            self.closed.emit()
