"""The backs of the cards. Each has its own pattern, so colour is never the only difference."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from .shapes import brush, fill, outline, placed


class Back(NamedTuple):
    ground: str
    pattern: str
    tile: str  # repeated on a diagonal grid, with its nearest neighbours at (±10, ±10)
    badge: str  # fits a circle of radius 20


BACKS = {
    "blue": Back(
        "#1b3a7a",
        "#3f67b5",
        "M 0 -9, Q 2 -2 9 0, Q 2 2 0 9, Q -2 2 -9 0, Q -2 -2 0 -9",
        "M 0 -18, L 2.5 -6 9.5 -9.5 6 -2.5 18 0 6 2.5 9.5 9.5 2.5 6 0 18, =, O 0 0 2.5 2.5",
    ),
    "red": Back(
        "#861627",
        "#b63c48",
        "M 0 -8.5, L 8.5 0 0 8.5 -8.5 0, M 0 -4, L 4 0 0 4 -4 0",
        "M 3 0, C 14 -13 23 0 14 0, C 23 0 14 13 3 0, =, M 0 -3, C -13 -14 0 -23 0 -14,"
        "C 0 -23 13 -14 0 -3, M 0 3, C -13 14 0 23 0 14, C 0 23 13 14 0 3",
    ),
    "green": Back(
        "#0f4a40",
        "#2f8069",
        "M -10 0, C -9 13 9 13 10 0, C 7 9 -7 9 -10 0, O 0 1 1.8 1.8",
        "M 2 -2, Q 1 -14 12 -12, Q 14 -1 2 -2, M 2 2, Q 1 14 12 12, Q 14 1 2 2, =",
    ),
}
_GOLD = "#ecca78"
_BORDER = 4.5
_STEP = 7.5


def paint_pattern(painter: QPainter, back: Back, height: float) -> None:
    """Print the back on paper that is 1 wide and `height` high."""
    painter.translate(0.5, height / 2)
    painter.scale(0.01, 0.01)
    x, y = 50 - _BORDER, 50 * height - _BORDER
    ground = QRectF(-x, -y, 2 * x, 2 * y)
    field = ground.adjusted(4, 4, -4, -4)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(brush(back.ground))
    painter.drawRoundedRect(ground, 4, 4)
    _paint_tiles(painter, back, field)
    painter.setPen(QPen(brush(_GOLD), 1.3))
    painter.drawEllipse(QRectF(-23, -23, 46, 46))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(field, 1.5, 1.5)
    fill(painter, _GOLD, back.badge)


def _paint_tiles(painter: QPainter, back: Back, field: QRectF) -> None:
    painter.save()
    painter.setClipRect(field, Qt.ClipOperation.IntersectClip)
    tile, colour = outline(back.tile), brush(back.pattern)
    rows = int(field.bottom() / _STEP) + 1
    for row in range(-rows, rows + 1):
        for column in range(-6 + row % 2, 7, 2):
            painter.fillPath(placed(tile, column * _STEP, row * _STEP, _STEP / 10), colour)
    painter.restore()
