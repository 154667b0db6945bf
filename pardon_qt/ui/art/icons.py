"""The toolbar's icons and the program's."""

from PySide6.QtGui import QColor, QIcon, QImage, QPainter, QPen, QPixmap, Qt

from ...engine.cards import Suit
from .deck import PAPER
from .glyphs import suit_path
from .shapes import fill, outline, placed, round_pen

# Strokes on a grid of 24.
_CALENDAR = (
    "M 5.5 5, L 18.5 5, Q 21 5 21 7.5, L 21 19, Q 21 21.5 18.5 21.5, L 5.5 21.5, Q 3 21.5 3 19,"
    "L 3 7.5, Q 3 5 5.5 5, M 3 9.5, L 21 9.5, M 8 2.5, L 8 5, M 16 2.5, L 16 5"
)
_STROKES = {
    "new": "M 7 2.5, L 17 2.5, Q 19 2.5 19 4.5, L 19 19.5, Q 19 21.5 17 21.5, L 7 21.5,"
    "Q 5 21.5 5 19.5, L 5 4.5, Q 5 2.5 7 2.5, M 12 8.5, L 12 15.5, M 8.5 12, L 15.5 12",
    "restart": "M 5 4, L 5 20, M 19 4.5, L 9 12 19 19.5 19 4.5",
    "undo": "M 9 4, L 4 9 9 14, M 4 9, L 14 9, C 22 9 22 20 14 20, L 10 20",
    "redo": "M 15 4, L 20 9 15 14, M 20 9, L 10 9, C 2 9 2 20 10 20, L 14 20",
    "hint": "M 9 17, C 9 13.5 5.5 13 5.5 9, C 5.5 0.5 18.5 0.5 18.5 9, C 18.5 13 15 13.5 15 17,"
    "L 9 17, M 10 21, L 14 21",
    "options": "M 3 7, L 6 7, O 9 7 3 3, M 12 7, L 21 7, M 3 17, L 12 17, O 15 17 3 3,"
    "M 18 17, L 21 17",
    "daily": f"{_CALENDAR}, O 12 15 1.2 1.2",
    "daily won": f"{_CALENDAR}, M 8 15, L 11 18 16.5 12.5",
    "leave": "M 11 5, L 4 12 11 19, M 4 12, L 21 12",
    "play": "M 7 4.5, L 19 12 7 19.5 7 4.5",
    "pause": "M 8 5, L 8 19, M 16 5, L 16 19",
    "line": "M 7 3, L 7 21, M 19 5, C 19 12 15 14 9 14, M 12.5 10.5, L 9 14 12.5 17.5",
    "play on": "M 3 12, L 15 12, M 10 7, L 15 12 10 17, M 14 3.5, L 20 3.5 20 20.5 14 20.5",
}


def tool_icon(name: str, colour: QColor, size: int) -> QIcon:
    icon = QIcon()
    for mode, opacity in ((QIcon.Mode.Normal, 1.0), (QIcon.Mode.Disabled, 0.33)):
        image, painter = _canvas(size, 24)
        painter.setOpacity(opacity)
        painter.strokePath(outline(_STROKES[name]), round_pen(colour, 2))
        painter.end()
        icon.addPixmap(QPixmap.fromImage(image), mode)
    return icon


def program_icon(size: int) -> QImage:
    """A heart on its way to a gap."""
    image, painter = _canvas(size, 64)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor("#1d6b45"))
    painter.drawRoundedRect(2, 2, 60, 60, 13, 13)
    painter.setPen(QPen(QColor("#ffd75e"), 2.5))
    painter.setBrush(QColor("#14502f"))
    painter.drawRoundedRect(30, 15, 25, 37, 4, 4)
    painter.translate(25, 31)
    painter.rotate(-10)
    fill(painter, "#50000000", "M -12 -17, L 14 -17, Q 16.5 -17 16.5 -14, L 16.5 22.5 -12 22.5")
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(PAPER)
    painter.drawRoundedRect(-15, -21, 30, 42, 4, 4)
    painter.fillPath(placed(suit_path(Suit.HEARTS), 0, 0.5, 22), QColor("#c4122a"))
    painter.end()
    return image


def _canvas(size: int, grid: int) -> tuple[QImage, QPainter]:
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    painter = QPainter(image)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.scale(size / grid, size / grid)
    return image, painter
