"""What is printed on Canfield's felt: the board that shows the progress, and the trays."""

from __future__ import annotations

from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen

from ....engine.cards import DECK
from ...table.felt import CHALK, GHOST, GOLD, faded
from ...words import tr

SHADE = QColor(0, 0, 0, 34)
SMALLEST_TEXT = 9
SMALLEST_BOARD = 56  # pixels; a smaller one has no room for the ring


class Tray(NamedTuple):
    """A darker patch on which cards lie, with the key for them at its foot."""

    inside: QRectF
    card_width: float
    key: str = ""

    @property
    def rect(self) -> QRectF:
        rim = round(0.05 * self.card_width)
        return self.inside.adjusted(-rim, -rim, rim, rim)

    def paint(self, painter: QPainter) -> None:
        corner = 0.12 * self.card_width
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(SHADE)
        painter.drawRoundedRect(self.rect, corner, corner)
        foot = QRectF(self.inside)
        foot.setTop(foot.bottom() - max(18, 0.3 * self.card_width))
        _write(painter, foot, self.key, GHOST)


class Board(NamedTuple):
    """A ring that fills as cards go home, and figures beside or under it."""

    rect: QRectF
    placed: int
    figures: list[tuple[str, str]]  # each one's name and value

    def paint(self, painter: QPainter) -> None:
        short = min(self.rect.width(), self.rect.height())
        if short < SMALLEST_BOARD:
            self._paint_lines(painter)
            return
        painter.setPen(QPen(faded(GOLD, 110), 1.5))
        painter.setBrush(SHADE)
        painter.drawRoundedRect(self.rect.adjusted(1, 1, -1, -1), 0.07 * short, 0.07 * short)
        pad = 0.08 * short
        ring = self.rect.adjusted(pad, pad, -pad, -pad)
        rest = QRectF(ring)
        if ring.width() > 0.9 * ring.height():
            ring.setWidth(min(ring.height(), 0.48 * ring.width()))
            rest.setLeft(ring.right() + pad / 2)
        else:
            ring.setHeight(min(ring.width(), 0.45 * ring.height()))
            rest.setTop(ring.bottom() + pad)
        self._paint_ring(painter, ring)
        share = rest.height() / len(self.figures)
        height = min(0.92 * share, 0.55 * short)
        for n, (name, value) in enumerate(self.figures):
            top = rest.top() + n * share + (share - height) / 2
            line = QRectF(rest.left(), top, rest.width(), max(12, 0.36 * height))
            _write(painter, line, name, GHOST)
            line.setTop(line.bottom())
            line.setBottom(top + height)
            _write(painter, line, value, CHALK, bold=True)

    def _paint_lines(self, painter: QPainter) -> None:
        total = tr("of 52")
        lines = [f"{self.placed} {total}", *(": ".join(each) for each in self.figures)]
        line = QRectF(self.rect)
        line.setHeight(min(18, line.height() / len(lines)))
        for n, text in enumerate(lines):
            _write(painter, line.translated(0, n * line.height()), text, CHALK)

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
        _write(painter, count, str(self.placed), CHALK, bold=True)
        total = ring.adjusted(0.14 * size, 0.57 * size, -0.14 * size, -0.21 * size)
        _write(painter, total, tr("of 52"), GHOST)


def _write(painter: QPainter, rect: QRectF, text: str, ink: QColor, bold: bool = False) -> None:
    """One centred line, as large as fits."""
    font = QFont(painter.font())
    font.setBold(bold)
    font.setPixelSize(max(SMALLEST_TEXT, round(0.76 * rect.height())))
    painter.save()
    painter.setFont(font)
    if (needed := painter.fontMetrics().horizontalAdvance(text)) > rect.width():
        font.setPixelSize(max(SMALLEST_TEXT, int(font.pixelSize() * rect.width() / needed)))
        painter.setFont(font)
    painter.setPen(ink)
    painter.drawText(rect, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, text)
    painter.restore()
