"""What the statistics show in place of empty charts."""

from __future__ import annotations

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from ...store.statistics import DayState
from ..words import tr
from .label import coloured_label
from .month import paint_mark
from .sheets import Sheet
from .style import quiet


class Invitation(Sheet):
    def __init__(self) -> None:
        super().__init__()
        column = QVBoxLayout(self)
        column.setContentsMargins(16, 12, 16, 24)
        column.addWidget(_Fan(), 1)
        title = tr("Your figures will appear here")
        remark = tr("Play a game, and see how often you win and how close you come.")
        for label in (
            coloured_label(title, self.palette().text().color(), 1.4, bold=True),
            coloured_label(remark, quiet(self.palette())),
        ):
            label.setAlignment(Qt.AlignmentFlag.AlignHCenter)
            label.setWordWrap(True)
            column.addWidget(label)


class _Fan(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setMinimumHeight(60)

    def paintEvent(self, event: QPaintEvent) -> None:
        height = min(130, self.height() * 0.68)
        card = QRectF(-0.36 * height, -1.6 * height, 0.72 * height, height)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(self.width() / 2, self.height() / 2 + 1.05 * height)
            for angle in (-22, 22, 0):
                painter.save()
                painter.rotate(angle)
                painter.setPen(QColor("#b9b5a6"))
                painter.setBrush(QColor("#fbfaf5"))
                painter.drawRoundedRect(card, height / 14, height / 14)
                state = DayState.WON_LATE if angle else DayState.WON
                middle = card.center() + QPointF(angle / 22 * height * 0.1, 0)
                paint_mark(painter, state, middle, height * (0.12 if angle else 0.22))
                painter.restore()
