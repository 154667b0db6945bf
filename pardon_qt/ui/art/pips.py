"""Where the suit signs of a numbered card stand."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QBrush, QPainter

from ...engine.cards import ACE, Card
from .glyphs import suit_path
from .shapes import placed

# The rows of the two outer columns, then those of the middle one; -1 is the top, 1 the bottom.
_ROWS: dict[int, tuple[tuple[float, ...], tuple[float, ...]]] = {
    1: ((), (0,)),
    2: ((), (-0.85, 0.85)),
    3: ((), (-1, 0, 1)),
    4: ((-0.9, 0.9), ()),
    5: ((-1, 1), (0,)),
    6: ((-1, 0, 1), ()),
    7: ((-1, 0, 1), (-0.5,)),
    8: ((-1, 0, 1), (-0.5, 0.5)),
    9: ((-1, -1 / 3, 1 / 3, 1), (0,)),
    10: ((-1, -1 / 3, 1 / 3, 1), (-2 / 3, 2 / 3)),
}
_MARGIN = 0.04


def paint_pips(painter: QPainter, card: Card, room: QRectF, ink: QBrush) -> None:
    """Fill `room`, given in card widths, with as many signs as the card's rank."""
    outer, middle = _ROWS[card.rank]
    height = room.height() - 2 * _MARGIN
    size = _pip_size(card.rank, height)
    reach = (height - size) / 2
    aside = 0.255 if card.rank > 6 else 0.22
    x, y = room.center().x(), room.center().y()
    sign = suit_path(card.suit)
    for column, rows in ((x - aside, outer), (x, middle), (x + aside, outer)):
        for row in rows:
            painter.fillPath(placed(sign, column, y + row * reach, -size if row > 0 else size), ink)


def _pip_size(rank: int, height: float) -> float:
    if rank == ACE:
        return min(0.68, height * 0.8)
    if rank <= 6:
        return min(0.3, height / 3.4)
    if rank <= 8:
        return min(0.265, height / 3.6)
    return min(0.25, height / 4.4)
