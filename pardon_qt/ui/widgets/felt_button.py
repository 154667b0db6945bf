"""A button in the table's own style. It looks the same on every desktop."""

from __future__ import annotations

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QPushButton, QWidget

from ..table.felt import CHALK, GOLD

LEAST_HEIGHT = 44  # enough for a finger


class FeltButton(QPushButton):
    """The main one of a row is gold."""

    def __init__(self, text: str, main: bool, parent: QWidget | None = None) -> None:
        super().__init__(text, parent, autoDefault=True)
        self._main = main
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def sizeHint(self) -> QSize:
        metrics = self.fontMetrics()
        width = metrics.horizontalAdvance(self.text()) + round(1.5 * metrics.height())
        return QSize(width, max(LEAST_HEIGHT, 2 * metrics.height()))

    def paintEvent(self, event: QPaintEvent) -> None:
        lit = self.underMouse() or self.hasFocus()
        fill = GOLD.lighter(100 + 15 * lit) if self._main else QColor(255, 255, 255, 30 + 30 * lit)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(CHALK, 3) if self.hasFocus() else QPen(Qt.PenStyle.NoPen))
            painter.setBrush(fill.darker(120) if self.isDown() else fill)
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1.5, 1.5, -1.5, -1.5), 9, 9)
            painter.setPen(QColor("#1d1a10") if self._main else CHALK)
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, self.text())
