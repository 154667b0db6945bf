"""The strip along the top of the table, on which the waste and the stock lie open."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from ....engine.canfield import Canfield
from ....engine.cards import Card, Cards
from ...art.deck import PAPER, RED_BAND, Deck
from ...table.arrangement import text_size
from ...table.felt import GOLD, SHADE, use_text
from ...words import tr
from .describer import FAN, packets

MOST_PACKETS = 12  # the most packets of three that a deal's 34 cards of waste and stock make
LEAST, READABLE = 14, 21  # widths of a card in pixels; a narrower one may get a second row

# These are in widths of the strip's cards.
HEIGHT, RISE, GAP, PARTING = 1.4, 0.2, 0.3, 0.5


class SmallCard(NamedTuple):
    rect: QRectF
    card: Card | None  # None if the player has not seen it
    on_top: bool  # whether a turn leaves it on top of the waste


class OpenStock:
    """The waste from its bottom card, as the next pass will bring it, and then the stock.

    Its height depends only on the room, so the cards under it stay put during a game.
    """

    def __init__(self, position: Canfield, deck: Deck, room: QSizeF) -> None:
        self._position, self._deck = position, deck
        # A layout may have more cards here than a deal. Two rows need an even number.
        most = max(MOST_PACKETS, (len(position.waste + position.stock) + 7) // (2 * FAN) * 2)
        # The strip is kept small in a low view, which needs its height for the real cards.
        in_one_row = min(_widest(room, most), max(LEAST, 0.07 * room.height()))
        in_two_rows = min(_widest(room, most // 2), max(LEAST, 0.05 * room.height()))
        rows = 2 if in_one_row < min(READABLE, 0.9 * in_two_rows) else 1
        self._columns = most // rows
        self._width = in_one_row if rows == 1 else in_two_rows
        self._caption = max(text_size() + 2, round(0.55 * self._width))
        self._row = self._caption + (RISE + HEIGHT + 0.15) * self._width
        self.rect = QRectF(0, 0, room.width(), round(rows * self._row) + 2)
        self.cards: list[SmallCard] = []
        self._captions: list[tuple[QRectF, str]] = []
        self._cell = 0
        self._add_heap(tr("Waste"), position.waste, is_stock=False)
        self._add_heap(tr("Stock"), position.stock[::-1], is_stock=True)

    def __eq__(self, other: object) -> bool:
        """Strips that look the same are equal, so that the felt is not repainted for them."""
        return isinstance(other, OpenStock) and (
            (self.cards, self._captions) == (other.cards, other._captions)
        )

    def _add_heap(self, name: str, cards: Cards, is_stock: bool) -> None:
        position, width, draw = self._position, self._width, self._position.rules.draw
        seen = position.all_seen or not is_stock
        step = (FAN + GAP) * width
        margin = (self.rect.width() - self._columns * step - (PARTING - GAP) * width) / 2
        pitch = width if draw > 1 else step / FAN  # single cards are evenly spaced
        for number, packet in enumerate(packets(cards, FAN)):
            row, column = divmod(self._cell, self._columns)
            self._cell += 1
            left, top = margin + column * step + is_stock * PARTING * width, row * self._row
            if not number:
                self._captions.append((QRectF(left, top + 1, step, self._caption), name))
            for n, card in enumerate(packet, 1):
                # In the next pass, the stock's first cards fill up the waste's last packet.
                ends_a_turn = n % draw == 0 or (
                    n == len(packet) and (is_stock or not position.stock)
                )
                y = top + self._caption + (0 if ends_a_turn else RISE * width) + 2
                rect = QRectF(left + (n - 1) * pitch, y, width - 1, HEIGHT * width)
                self.cards.append(SmallCard(rect, card if seen else None, ends_a_turn))

    def paint(self, painter: QPainter) -> None:
        painter.fillRect(self.rect, SHADE)
        use_text(painter, max(text_size(), round(0.8 * self._caption)))
        written, flags = QRectF(), Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip
        for rect, name in self._captions:
            # In large text, the name of a short waste would run into the stock's.
            overlap = written.right() + 8 - rect.left() if written.intersects(rect) else 0
            written = painter.boundingRect(rect.translated(overlap, 0), flags, name)
            painter.drawText(written, flags, name)
        for small in self.cards:
            self._paint_card(painter, small)

    def _paint_card(self, painter: QPainter, small: SmallCard) -> None:
        rect, card, corner = small.rect, small.card, 0.12 * self._width
        if card is None:
            painter.setPen(QColor(255, 255, 255, 110))
            painter.setBrush(SHADE)
            painter.drawRoundedRect(rect, corner, corner)
            return
        painter.setPen(QPen(GOLD, 2) if small.on_top else QPen(Qt.PenStyle.NoPen))
        painter.setBrush(RED_BAND if card.red and self._deck.red_band else PAPER)
        painter.drawRoundedRect(rect, corner, corner)
        # Widen the rectangle, because `paint_ghost` leaves margins too wide for so small a card.
        face = rect.adjusted(-corner, 0, corner, 0)
        self._deck.paint_ghost(painter, card, face, self._deck.ink(card.suit))


def _widest(room: QSizeF, columns: int) -> float:
    return room.width() / (columns * (FAN + GAP) + PARTING + GAP)
