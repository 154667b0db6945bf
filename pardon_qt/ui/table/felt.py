"""The felt, and what is printed on it."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPalette, QPen

from ...engine.cards import Card
from ..art.deck import CORNER, Deck
from ..art.shapes import outline, placed, round_pen
from .arrangement import Arrangement, Sign, Slot, text_size

FELTS = {"green": "#1c6641", "blue": "#20568a", "red": "#7d2832", "grey": "#4d545c"}
STUDY_FELT = "#4a4273"  # it is not in the options, so this colour always means the study table
CHALK = QColor("#f4f7f2")
GHOST = QColor("#d5ded8")
GOLD = QColor("#ffd75e")
SHADE = QColor(0, 0, 0, 34)

# Strokes in card widths, about a slot's middle.
_SIGNS = {
    Sign.LIVE: "M -.16 0, L .16 0, M 0 -.16, L 0 .16",
    Sign.DEAD: "M -.12 -.12, L .12 .12, M .12 -.12, L -.12 .12",
    Sign.AGAIN: "M .24 .04, C .2 .33 -.24 .33 -.24 0, C -.24 -.26 .08 -.33 .21 -.12,"
    "M .23 -.27, L .22 -.11 .06 -.1",
}


class Tray(NamedTuple):
    """A darker patch on which cards lie."""

    inside: QRectF
    card_width: float

    @property
    def rect(self) -> QRectF:
        rim = round(0.05 * self.card_width)
        return self.inside.adjusted(-rim, -rim, rim, rim)

    def paint(self, painter: QPainter) -> None:
        corner = 0.12 * self.card_width
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(SHADE)
        painter.drawRoundedRect(self.rect, corner, corner)


def felt_colour(name: str, palette: QPalette, study: bool = False) -> QColor:
    dark_scheme = palette.window().color().lightness() < 128
    return QColor(STUDY_FELT if study else FELTS[name]).darker(165 if dark_scheme else 100)


def rim_colour(felt: QColor) -> QColor:
    return felt.darker(240)


def faded(colour: QColor, alpha: int) -> QColor:
    return QColor(colour.red(), colour.green(), colour.blue(), alpha)


def use_text(painter: QPainter, pixels: int, ink: QColor = CHALK, bold: bool = False) -> None:
    font = painter.font()
    font.setPixelSize(pixels)
    font.setBold(bold)
    painter.setFont(font)
    painter.setPen(ink)


def paint_bare_felt(painter: QPainter, room: QRectF, colour: QColor) -> None:
    shade = QLinearGradient(room.topLeft(), room.bottomLeft())
    shade.setColorAt(0, colour)
    shade.setColorAt(1, colour.darker(135))
    painter.fillRect(room, shade)


def paint_felt(
    painter: QPainter,
    room: QRectF,
    colour: QColor,
    arrangement: Arrangement,
    deck: Deck,
    exposed: QRectF,
) -> None:
    paint_bare_felt(painter, room, colour)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for each in arrangement.prints:
        if each.rect.intersects(exposed):  # most frames of a flight touch few of them
            each.paint(painter)
    for slot in arrangement.slots:
        if exposed.intersects(slot.rect.adjusted(-2, -2, 2, 2)):
            _paint_slot(painter, slot, deck)
    for label in arrangement.labels:
        use_text(painter, text_size(label.rect.height()))
        # A caption may be wider than its card, but is kept inside the felt.
        overhang = painter.fontMetrics().horizontalAdvance(label.text) - label.rect.width()
        margin = max(0, overhang / 2) + 2
        rect = label.rect.adjusted(-margin, 0, margin, 0)
        rect.moveLeft(max(2, min(rect.left(), room.right() - rect.width() - 2)))
        if exposed.intersects(rect):
            flags = label.align | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip
            painter.drawText(rect, flags, label.text)


def reprinted(before: Arrangement, after: Arrangement, room: QRectF) -> list[QRectF]:
    """The parts of the felt that look different. The cards on it repaint themselves."""
    parts = []
    for one, other in ((before, after), (after, before)):
        parts += [each.rect for each in one.prints if each not in other.prints]
        parts += [each.rect for each in one.slots if each not in other.slots]
        # A label may be wider than its rectangle.
        lines = (each.rect for each in one.labels if each not in other.labels)
        parts += [QRectF(0, line.top(), room.width(), line.height()) for line in lines]
    return [part.adjusted(-3, -3, 3, 3) for part in parts]


def _paint_wanted(painter: QPainter, rect: QRectF, card: Card, deck: Deck) -> None:
    """Paints the card that a gap takes, tinted by its suit, with room below for the gap's key."""
    ink = deck.ink(card.suit)
    side = min(1.1 * rect.width(), 0.64 * rect.height(), max(8, 0.8 * rect.height() - 15))
    chalk = QColor.fromHsl(ink.hslHue(), 255, 212) if ink.hslSaturation() > 100 else CHALK
    corner = rect.center() - QPointF(side / 2, 0.6 * side)
    deck.paint_ghost(painter, card, QRectF(corner, QSizeF(side, side)), chalk)


def _paint_rank(painter: QPainter, rect: QRectF, rank: str) -> None:
    use_text(painter, max(11, round(min(rect.width(), rect.height() / 1.3) * 0.6)))
    above_the_key = rect.adjusted(0, 0, 0, -0.15 * rect.height())
    painter.drawText(above_the_key, Qt.AlignmentFlag.AlignCenter, rank)


def _paint_slot(painter: QPainter, slot: Slot, deck: Deck) -> None:
    rect, width = slot.rect.adjusted(1.5, 1.5, -1.5, -1.5), slot.rect.width()
    live, dead = slot.sign is Sign.LIVE, slot.sign is Sign.DEAD
    edge = QColor(255, 255, 255, 230 if live else 0 if dead else 90)
    painter.setPen(QPen(edge, max(1.5, width * 0.025)))
    painter.setBrush(QColor(0, 0, 0, 85 if dead else 30))
    painter.drawRoundedRect(rect, CORNER * width, CORNER * width)
    if live and slot.ghost is not None:
        _paint_wanted(painter, slot.rect, slot.ghost, deck)
    elif slot.rank:
        _paint_rank(painter, slot.rect, slot.rank)
    elif slot.sign in _SIGNS:
        sign = placed(outline(_SIGNS[slot.sign]), rect.center().x(), rect.center().y(), width)
        ink = QColor(255, 255, 255, 150) if dead else CHALK
        painter.strokePath(sign, round_pen(ink, width * 0.055))
    if slot.ghost is not None and not live:
        deck.paint_ghost(painter, slot.ghost, slot.rect, GHOST)
