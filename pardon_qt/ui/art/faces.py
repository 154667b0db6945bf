"""Paints our own cards. Lengths are in card widths, unless they are called a size."""

from math import hypot

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QBrush, QPainter, QPen

from ...engine.cards import JACK, Card
from .backs import BACKS, paint_pattern
from .courts import paint_court, paint_emblem
from .deck import CORNER, PAPER, RED_BAND, Deck
from .glyphs import rank_path, rank_width, suit_path
from .pips import paint_pips
from .shapes import brush, placed

_EDGE = "#77736a"
_PANEL = "#fbf4e2"
_FRAME = "#d2b877"
_MARGIN = 0.065
_TOP = 0.04


def paint_card(painter: QPainter, deck: Deck, card: Card | None, size: QSizeF) -> None:
    painter.save()
    _paint_paper(painter, size)
    painter.scale(size.width(), size.width())
    height = size.height() / size.width()
    if card is None:
        paint_pattern(painter, BACKS[deck.back], height)
    else:
        if deck.red_band and card.red:
            _paint_red_band(painter, deck.index_height)
        paint_face = _paint_large_print if deck.large_print else _paint_classic
        paint_face(painter, deck, card, height, QBrush(deck.ink(card.suit)))
    painter.restore()


def _paint_index(
    painter: QPainter, deck: Deck, card: Card, figure: float, sign: float, ink: QBrush
) -> None:
    """Paints rank and suit. The suit has a fixed place, so that a pile's suits line up."""
    column = figure * rank_width(10)
    left = _MARGIN + (column - figure * rank_width(card.rank, deck.courts)) / 2
    painter.fillPath(placed(rank_path(card.rank, deck.courts), left, _TOP, figure), ink)
    x = _MARGIN + column + 0.035 + sign / 2
    painter.fillPath(placed(suit_path(card.suit), x, _TOP + figure / 2, sign), ink)


def _paint_classic(painter: QPainter, deck: Deck, card: Card, height: float, ink: QBrush) -> None:
    """There is no second, inverted index: its 6 would read as a 9."""
    _paint_index(painter, deck, card, 0.242, 0.235, ink)
    top = deck.index_height + 0.015
    room = _on_pixels(painter, QRectF(_MARGIN, top, 1 - 2 * _MARGIN, height - top - _MARGIN))
    if card.rank >= JACK:
        paint_court(painter, card, room, ink, deck.four_colours)
    else:
        # The pips get a tinted panel, so that the index's suit sign is not counted as one.
        painter.fillRect(room, brush(_PANEL))
        paint_pips(painter, card, room, ink)
    _paint_frame(painter, room)


def _paint_large_print(
    painter: QPainter, deck: Deck, card: Card, height: float, ink: QBrush
) -> None:
    _paint_index(painter, deck, card, 0.395, 0.33, ink)
    room = height - deck.index_height
    emblem = min(0.4, room * 0.3) if card.rank >= JACK else 0
    sign = min(0.8, room - emblem - 0.14)
    top = deck.index_height + (room - emblem - sign) / 2 - 0.01
    if emblem:
        paint_emblem(painter, card.rank, top, emblem * 0.9, ink)
    painter.fillPath(placed(suit_path(card.suit), 0.5, top + emblem + sign / 2, sign), ink)


def _on_pixels(painter: QPainter, rect: QRectF) -> QRectF:
    """Clipping is not antialiased, so only a rectangle on whole pixels has clean edges."""
    device = painter.deviceTransform()
    if device.isRotating() or not device.isInvertible():
        return rect
    return device.inverted()[0].mapRect(QRectF(device.mapRect(rect).toRect()))


def _paint_paper(painter: QPainter, size: QSizeF) -> None:
    width, height = size.width(), size.height()
    radius = CORNER * width
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(brush(_EDGE))
    painter.drawRoundedRect(QRectF(0, 0, width, height), radius, radius)
    painter.setBrush(PAPER)
    painter.drawRoundedRect(QRectF(1, 1, width - 2, height - 2), radius - 1, radius - 1)


def _paint_red_band(painter: QPainter, height: float) -> None:
    """Tints the top of a red suit's card, because four colours make diamonds blue."""
    rim = 0.012
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(RED_BAND)
    painter.drawRoundedRect(QRectF(rim, rim, 1 - 2 * rim, height - rim), CORNER - rim, CORNER - rim)
    painter.drawRect(QRectF(rim, height / 2, 1 - 2 * rim, height / 2))


def _paint_frame(painter: QPainter, room: QRectF) -> None:
    painter.setPen(QPen(brush(_FRAME), 0))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    device = painter.deviceTransform()
    half_pixel = 0.5 / max(1, hypot(device.m11(), device.m12()))
    painter.drawRect(room.adjusted(half_pixel, half_pixel, -half_pixel, -half_pixel))
