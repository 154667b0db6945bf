"""A message with buttons along the bottom of the table. Play goes on while it shows."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QGridLayout, QPushButton

from ..speech import announce
from ..table.view import TableView
from ..widgets.label import plain_label

MARGIN = 6
BUTTON_HEIGHT = 44  # enough for a finger


class Notice(NamedTuple):
    text: str
    actions: Sequence[QAction] = ()


class Banner(QFrame):
    def __init__(self, view: TableView) -> None:
        super().__init__(view, frameShape=QFrame.Shape.StyledPanel)
        self.setAutoFillBackground(True)
        self._view = view
        self.notice: Notice | None = None
        self._unspoken = ""
        self.buttons: list[QPushButton] = []
        self._label = plain_label(wrap=True)
        self._grid = QGridLayout(self)
        self._grid.setSizeConstraint(QGridLayout.SizeConstraint.SetNoConstraint)
        self._grid.setContentsMargins(12, 4, 8, 4)
        self._grid.setVerticalSpacing(3)
        self._grid.addWidget(self._label)
        self.hide()
        view.installEventFilter(self)

    def present(self, notice: Notice | None) -> None:
        if notice == self.notice:
            return
        self.notice = notice
        if any(button.hasFocus() for button in self.buttons):
            self._view.setFocus()
        for button in self.buttons:
            self._grid.removeWidget(button)
            button.hide()
            button.deleteLater()
        self.buttons = [self._button(action) for action in notice.actions] if notice else []
        self._label.setText(notice.text if notice else "")
        self.setAccessibleName(self._label.text())
        self.setVisible(notice is not None)
        self._unspoken = self._label.text()
        self._fit()

    def speak(self) -> None:
        """Each notice is spoken once."""
        announce(self._view, self._unspoken)
        self._unspoken = ""

    def _button(self, action: QAction) -> QPushButton:
        button = QPushButton(action.text().replace("&", ""), self, autoDefault=True)
        button.setMinimumHeight(BUTTON_HEIGHT)
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        button.clicked.connect(action.trigger)
        button.installEventFilter(self)
        return button

    def _fit(self) -> None:
        if self.notice is None:
            self._view.table_scene.covered = 0
            return
        room = self._view.width() - 2 * MARGIN
        font = self._view.font()
        font.setPointSizeF(font.pointSizeF() * (1.15 if room > 760 else 1 if room > 560 else 0.85))
        self.setFont(font)
        for widget in (self._label, *self.buttons):
            self._grid.removeWidget(widget)
        # Buttons that find no room are left out, the last first. The menus have them too.
        needs = list(accumulate(button.sizeHint().width() + 8 for button in self.buttons))
        shown = sum(need + 20 < room for need in needs)
        row = needs[shown - 1] if shown else 0
        line = self._label.fontMetrics().horizontalAdvance(self.notice.text) + 40
        beside = row + line * 0.6 < room or not shown
        self._grid.addWidget(self._label, 0, 0, 1, 1 if beside else shown)
        self._grid.setColumnStretch(0, beside)
        for n, button in enumerate(self.buttons):
            button.setVisible(n < shown)
            if n < shown:
                self._grid.addWidget(button, *((0, n + 1) if beside else (1, n)))
        width = min(room, line + row if beside else max(line, row + 20))
        height = self._grid.totalHeightForWidth(width)
        left, top = (self._view.width() - width) // 2, self._view.height() - height - MARGIN
        self.setGeometry(left, top, width, height)
        self._view.table_scene.covered = height + 2 * MARGIN

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if watched is not self._view:
            # A button may have come up under the second half of a double click on a card.
            return event.type() is QEvent.Type.MouseButtonDblClick
        if event.type() is QEvent.Type.Resize:
            self._fit()
        return False

    def event(self, event: QEvent) -> bool:
        # A click beside the buttons is no click on the table under them.
        clicks = QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick
        return event.type() in clicks or super().event(event)
