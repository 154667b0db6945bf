"""Whole cards. Lengths are in card widths, unless they are called a size."""

from __future__ import annotations

from dataclasses import dataclass
from math import hypot

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPen

from ...engine.cards import JACK, Card, Suit
from .backs import BACKS, paint_pattern
from .courts import paint_court, paint_emblem
from .glyphs import ENGLISH_COURTS, rank_path, rank_width, suit_path
from .pips import paint_pips
from .shapes import brush, placed

__all__ = ["BACKS", "CORNER", "PAPER", "Deck"]

CORNER = 0.075
PAPER = QColor("#fffdf7")
RED_BAND = QColor("#ffd6d2")

_EDGE = "#77736a"
_PANEL = "#fbf4e2"
_FRAME = "#d2b877"
_TWO_INKS = ("#16161d", "#c4122a", "#16161d", "#c4122a")
_FOUR_INKS = ("#0a6e31", "#c4122a", "#16161d", "#1250c4")
_MARGIN = 0.065
_TOP = 0.04


@dataclass(frozen=True)
class Deck:
    large_print: bool = False
    four_colours: bool = False
    back: str = "blue"
    courts: str = ENGLISH_COURTS
    red_band: bool = False

    @property
    def proportion(self) -> float | None:
        """Height over width, for a deck that must keep it. Ours is drawn to fit any."""
        return None

    @property
    def index_height(self) -> float:
        """The top strip that must stay uncovered for rank and suit to be read."""
        return 0.46 if self.large_print else 0.3

    @property
    def index_width(self) -> float:
        """The left strip that must stay uncovered for rank and suit to be read."""
        return 0.85 if self.large_print else 0.58

    def ink(self, suit: Suit) -> QColor:
        return QColor((_FOUR_INKS if self.four_colours else _TWO_INKS)[suit])

    def paint_face(self, painter: QPainter, card: Card, size: QSizeF) -> None:
        painter.save()
        _paint_paper(painter, size)
        height = _use_card_widths(painter, size)
        if self.red_band and card.red:
            _paint_red_band(painter, self.index_height)
        ink = QBrush(self.ink(card.suit))
        if self.large_print:
            self._paint_large_print(painter, card, height, ink)
        else:
            self._paint_classic(painter, card, height, ink)
        painter.restore()

    def paint_back(self, painter: QPainter, size: QSizeF) -> None:
        painter.save()
        _paint_paper(painter, size)
        paint_pattern(painter, BACKS[self.back], _use_card_widths(painter, size))
        painter.restore()

    def paint_side(self, painter: QPainter, card: Card | None, size: QSizeF) -> None:
        """Paints a card's face, or the back for None."""
        if card is None:
            self.paint_back(painter, size)
        else:
            self.paint_face(painter, card, size)

    def paint_ghost(self, painter: QPainter, card: Card, size: QSizeF, colour: QColor) -> None:
        """Only a big rank over its suit, to mark an empty place on the felt."""
        painter.save()
        # The drawing needs an upright shape, so it is made narrower on a wide card.
        width = min(size.width(), size.height() / 1.15)
        painter.translate((size.width() - width) / 2, 0)
        middle = _use_card_widths(painter, QSizeF(width, size.height())) / 2
        left = 0.5 - 0.21 * rank_width(card.rank, self.courts)
        painter.fillPath(
            placed(rank_path(card.rank, self.courts), left, middle - 0.47, 0.42), colour
        )
        painter.fillPath(placed(suit_path(card.suit), 0.5, middle + 0.26, 0.44), colour)
        painter.restore()

    def _paint_index(
        self, painter: QPainter, card: Card, figure: float, sign: float, ink: QBrush
    ) -> None:
        """Paints rank and suit. The suit has a fixed place, so that a pile's suits line up."""
        column = figure * rank_width(10)
        left = _MARGIN + (column - figure * rank_width(card.rank, self.courts)) / 2
        painter.fillPath(placed(rank_path(card.rank, self.courts), left, _TOP, figure), ink)
        x = _MARGIN + column + 0.035 + sign / 2
        painter.fillPath(placed(suit_path(card.suit), x, _TOP + figure / 2, sign), ink)

    def _paint_classic(self, painter: QPainter, card: Card, height: float, ink: QBrush) -> None:
        """There is no second, inverted index: its 6 would read as a 9."""
        self._paint_index(painter, card, 0.242, 0.235, ink)
        top = self.index_height + 0.015
        room = _on_pixels(painter, QRectF(_MARGIN, top, 1 - 2 * _MARGIN, height - top - _MARGIN))
        if card.rank >= JACK:
            paint_court(painter, card, room, ink, self.four_colours)
        else:
            # The pips get a tinted panel, so that the index's suit sign is not counted as one.
            painter.fillRect(room, brush(_PANEL))
            paint_pips(painter, card, room, ink)
        _paint_frame(painter, room)

    def _paint_large_print(self, painter: QPainter, card: Card, height: float, ink: QBrush) -> None:
        self._paint_index(painter, card, 0.395, 0.33, ink)
        room = height - self.index_height
        emblem = min(0.4, room * 0.3) if card.rank >= JACK else 0
        sign = min(0.8, room - emblem - 0.14)
        top = self.index_height + (room - emblem - sign) / 2 - 0.01
        if emblem:
            paint_emblem(painter, card.rank, top, emblem * 0.9, ink)
        painter.fillPath(placed(suit_path(card.suit), 0.5, top + emblem + sign / 2, sign), ink)


def _use_card_widths(painter: QPainter, size: QSizeF) -> float:
    """Make the card 1 wide, and return its height."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.scale(size.width(), size.width())
    return size.height() / size.width()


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
