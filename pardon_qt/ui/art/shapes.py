"""A small notation for outlines, and a way to paint them."""

from functools import cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPainterPath, QPen, QTransform


@cache
def outline(text: str) -> QPainterPath:
    """The path for comma-separated steps. It is shared, so copy it before changing it.

    M, L, Q and C are SVG's absolute commands; L takes any number of points. "O x y rx ry" is
    an ellipse, and "=" adds the mirror image, about x = 0, of everything before it.
    """
    path = QPainterPath()
    for step in text.split(","):
        command, *words = step.split()
        numbers = list(map(float, words))
        if command == "C":
            path.cubicTo(*numbers)
        elif command == "Q":
            path.quadTo(*numbers)
        elif command == "M":
            path.moveTo(*numbers)
        elif command == "L":
            for x, y in zip(numbers[::2], numbers[1::2], strict=True):
                path.lineTo(x, y)
        elif command == "O":
            x, y, rx, ry = numbers
            path.addEllipse(x - rx, y - ry, 2 * rx, 2 * ry)
        elif command == "=":
            path.addPath(QTransform.fromScale(-1, 1).map(path))
        else:
            raise ValueError(f"Unknown step: {step}")
    return path


@cache
def brush(colour: str) -> QBrush:
    return QBrush(QColor(colour))


def round_pen(colour: QColor, width: float, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> QPen:
    return QPen(colour, width, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def placed(path: QPainterPath, x: float, y: float, scale: float) -> QPainterPath:
    """A copy with its origin at (x, y). A negative scale turns it upside down."""
    return QTransform(scale, 0, 0, scale, x, y).map(path)


def fill(painter: QPainter, colour: str, text: str) -> None:
    painter.fillPath(outline(text), brush(colour))
