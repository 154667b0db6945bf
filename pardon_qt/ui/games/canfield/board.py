"""The board on Canfield's felt that shows the progress."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from ....engine.cards import DECK
from ...table.arrangement import caption_height, text_size
from ...table.felt import CHALK, GHOST, GOLD, SHADE, faded, use_text
from ...words import tr


class Board(NamedTuple):
    """A ring that fills as cards go home, and figures beside or under it."""

    rect: QRectF
    placed: int
    figures: list[tuple[str, str]]  # each one's name and value

    def paint(self, painter: QPainter) -> None:
        short = min(self.rect.width(), self.rect.height())
        pad = 0.08 * short
        ring = self.rect.adjusted(pad, pad, -pad, -pad)
        rest = QRectF(ring)
        if ring.width() > 0.9 * ring.height():
            ring.setWidth(min(ring.height(), 0.48 * ring.width()))
            rest.setLeft(ring.right() + pad / 2)
        else:
            ring.setHeight(min(ring.width(), 0.45 * ring.height()))
            rest.setTop(ring.bottom() + pad)
        share = rest.height() / len(self.figures)
        needed = max(_least_width(painter, text) for each in self.figures for text in each)
        if needed > rest.width() or share < 1.9 * caption_height():
            self._paint_lines(painter)
            return
        painter.setPen(QPen(faded(GOLD, 110), 1.5))
        painter.setBrush(SHADE)
        painter.drawRoundedRect(self.rect.adjusted(1, 1, -1, -1), 0.07 * short, 0.07 * short)
        self._paint_ring(painter, ring)
        height = min(0.92 * share, 0.55 * short)
        for n, (name, value) in enumerate(self.figures):
            top = rest.top() + n * share + (share - height) / 2
            line = QRectF(rest.left(), top, rest.width(), max(text_size(), 0.36 * height))
            _write(painter, line, name, GHOST)
            line.setTop(line.bottom())
            line.setBottom(top + height)
            _write(painter, line, value, CHALK, bold=True)

    def _paint_lines(self, painter: QPainter) -> None:
        """Where the ring leaves the words too little room, the words stand alone."""
        total = tr("of 52")
        lines = [f"{self.placed} {total}", *(": ".join(each) for each in self.figures)]
        use_text(painter, text_size())
        flags = Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap | Qt.TextFlag.TextDontClip
        painter.drawText(self.rect, flags, "\n".join(lines))

    def _paint_ring(self, painter: QPainter, room: QRectF) -> None:
        size = 0.93 * min(room.width(), room.height())
        ring = QRectF(0, 0, size, size)
        ring.moveCenter(room.center())
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(QPen(QColor(255, 255, 255, 45), 0.07 * size))
        painter.drawEllipse(ring)
        painter.setPen(QPen(GOLD, 0.07 * size, c=Qt.PenCapStyle.RoundCap))
        painter.drawArc(ring, 90 * 16, -360 * 16 * self.placed // len(DECK))
        count = ring.adjusted(0.15 * size, 0.13 * size, -0.15 * size, -0.39 * size)
        total = ring.adjusted(0.14 * size, 0.57 * size, -0.14 * size, -0.21 * size)
        if _least_width(painter, tr("of 52")) <= total.width():
            _write(painter, total, tr("of 52"), GHOST)
        else:
            count.moveCenter(ring.center())
        _write(painter, count, str(self.placed), CHALK, bold=True)


def _least_width(painter: QPainter, text: str) -> int:
    use_text(painter, text_size())
    return painter.fontMetrics().horizontalAdvance(text)


def _write(painter: QPainter, rect: QRectF, text: str, ink: QColor, bold: bool = False) -> None:
    """One centred line. It grows from the player's text size as far as the rectangle allows."""
    use_text(painter, 100, ink, bold)
    fitting = 100 * rect.width() / max(1, painter.fontMetrics().horizontalAdvance(text))
    use_text(painter, max(text_size(), int(min(fitting, 0.76 * rect.height()))), ink, bold)
    painter.drawText(rect, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, text)
