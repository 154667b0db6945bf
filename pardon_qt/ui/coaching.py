"""Brings the advisor's answers and the review into the window."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QSize, Qt, Signal
from PySide6.QtWidgets import QDockWidget, QMainWindow

from ..engine.text import Text
from ..model.advisor import Advisor
from ..store.record import Record
from .table.table import Table

if TYPE_CHECKING:
    from ..solver import Advice


class Coaching(QObject):
    said = Signal(object)  # a Text
    reviewing = Signal(bool)

    def __init__(self, window: QMainWindow, table: Table, advisor: Advisor) -> None:
        super().__init__(window)
        self._window, self._table = window, table
        advisor.said.connect(self.said)
        advisor.hinted.connect(self._show_hint)
        table.session.review_wanted.connect(self._review)

    def _show_hint(self, advice: Advice) -> None:
        self._table.show_hint(advice.move)
        move = self._table.manner.tell(advice.plan[0])
        if advice.reason is None:
            self.said.emit(Text("hint: {move}", move=move))
        else:
            self.said.emit(Text("hint: {move}; {reason}", move=move, reason=advice.reason))

    def _review(self, record: Record) -> None:
        from .review import Review  # only now, for a quick start

        for earlier in self._window.findChildren(QDockWidget):
            earlier.close()
        self._window.resize(self._window.size().expandedTo(QSize(0, 460)))
        review = Review(self._table, record)
        self._window.addDockWidget(Qt.DockWidgetArea.BottomDockWidgetArea, review)
        self.share_the_height()
        review.closed.connect(lambda: self.reviewing.emit(False))
        self.reviewing.emit(True)
        review.show()
        review.moments.setFocus()

    def share_the_height(self) -> None:
        """A review would keep its height when the window shrinks, and leave the table none."""
        for review in self._window.findChildren(QDockWidget):
            self._window.resizeDocks(
                [review], [self._window.height() // 4], Qt.Orientation.Vertical
            )
