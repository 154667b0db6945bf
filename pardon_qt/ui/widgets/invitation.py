"""What the statistics show in place of empty charts."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ...store.statistics import DayState
from ..words import tr
from .boxes import column
from .label import centred, coloured_label
from .month import paint_mark
from .sheets import Sheet
from .style import quiet


class Invitation(Sheet):
    def __init__(self) -> None:
        super().__init__()
        title = tr("Your figures will appear here")
        remark = tr("Play a game, and see how often you win and how close you come.")
        labels = (
            coloured_label(title, self.palette().text().color(), 1.4, bold=True, wrap=True),
            coloured_label(remark, quiet(self.palette()), wrap=True),
        )
        fan = _Fan(minimumHeight=60)
        self.setLayout(column((fan, 1), *map(centred, labels), margins=(16, 12, 16, 24)))


class _Fan(QWidget):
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
