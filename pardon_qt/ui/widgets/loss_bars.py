"""How many of the cards were in place, a bar for each lost game."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ..table.felt import GOLD, faded
from .style import accent, quiet, scaled

PLACES = 10


class LossBars(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.placed: Sequence[int] = ()
        self._all = 1
        self.setMinimumWidth(PLACES * (self.fontMetrics().horizontalAdvance("00") + 5))

    def plot(self, placed: Sequence[int], cards_to_place: int) -> None:
        self.placed, self._all = placed, cards_to_place
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        line, colours = self.fontMetrics().height(), self.palette()
        step, height = self.width() / PLACES, self.height() - line - 14
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for place in range(PLACES):
                whole = QRectF(step * (place + 0.18), 8, step * 0.64, height)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(faded(colours.text().color(), 16))
                painter.drawRoundedRect(whole, 4, 4)
                if place < len(self.placed):
                    cards = self.placed[place]
                    closest = cards == max(self.placed)
                    painter.setBrush(GOLD.darker(112) if closest else faded(accent(colours), 190))
                    empty = height * (1 - cards / self._all)
                    painter.drawRoundedRect(whole.adjusted(0, empty, 0, 0), 4, 4)
                    painter.setPen(colours.text().color() if closest else quiet(colours))
                    painter.setFont(scaled(self.font(), 1, bold=closest))
                    below = QRectF(step * place, whole.bottom() + 5, step, line)
                    painter.drawText(below, Qt.AlignmentFlag.AlignCenter, str(cards))
