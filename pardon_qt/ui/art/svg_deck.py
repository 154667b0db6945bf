"""A deck of KPat or Aisleriot: one SVG file, in which each card is an element with a known id."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from statistics import median

from PySide6.QtCore import QByteArray, QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from ...engine.cards import Card, Suit
from ...engine.text import Refused, Text
from .deck import CORNER, PAPER, Deck
from .svg_file import read_svg

_RANKS = (*map(str, range(1, 11)), "jack", "queen", "king")
_SUITS = {Suit.CLUBS: "club", Suit.HEARTS: "heart", Suit.SPADES: "spade", Suit.DIAMONDS: "diamond"}
_NAMINGS = ("{rank}_{suit}", "{suit}_{rank}")  # KPat's and Aisleriot's
_BACK = "back"
_EDGE = QColor(0, 0, 0, 110)
_SPARE = 1.5


def _close_holes(image: QImage) -> None:
    """A card that is cut out or has no ground gets paper behind it, to hide what it lies on."""
    width, height = image.width(), image.height()
    if any(image.pixelColor(width * n // 5, height // 5).alpha() < 128 for n in (1, 4)):
        with QPainter(image) as painter:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOver)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(PAPER)
            painter.drawRoundedRect(image.rect(), CORNER * width, CORNER * width)


class Sheet:
    """The pictures of one file. Raises `Refused` unless it has 52 cards and a back."""

    def __init__(self, path: Path) -> None:
        self._drawn: dict[Card | None, QImage] = {}
        self._renderer = QSvgRenderer()
        self._renderer.setAnimationEnabled(False)
        if not self._renderer.load(QByteArray(read_svg(path))):
            raise Refused("its picture cannot be drawn")
        self._ids = max(map(self._cards_named, _NAMINGS), key=len)
        if not self._ids:
            raise Refused("it has no cards in the manner of KPat or Aisleriot")
        for card in map(Card, range(52)):
            if card not in self._ids:
                raise Refused("it lacks a card: {card}", card=card)
        if not self._has(_BACK):
            raise Refused("it lacks the cards' back")
        boxes = map(self._renderer.boundsOnElement, self._ids.values())
        self.proportion = median(box.height() / box.width() for box in boxes)
        if not 0.5 <= self.proportion <= 2.5:
            raise Refused("its cards are too narrow or too wide")

    def paint(self, painter: QPainter, card: Card | None, size: QSizeF) -> None:
        pixels = (size * painter.device().devicePixelRatioF()).toSize().expandedTo(QSize(1, 1))
        image = self._drawn_for(card, pixels).scaled(
            pixels, Qt.AspectRatioMode.IgnoreAspectRatio, Qt.TransformationMode.SmoothTransformation
        )
        # Some cards have no border, and would melt into the one that they lie on.
        with QPainter(image) as edge:
            edge.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
            edge.setPen(_EDGE)
            edge.drawRect(image.rect().adjusted(0, 0, -1, -1))
        painter.drawImage(QRectF(QPointF(), size), image)

    def _drawn_for(self, card: Card | None, pixels: QSize) -> QImage:
        """A rich deck takes a second to draw, too long for each step of resizing the window.

        So each card is drawn larger than asked, and shrunk for as long as that is enough.
        """
        if card not in self._drawn or self._drawn[card].width() < pixels.width():
            image = QImage(pixels * _SPARE, QImage.Format.Format_ARGB32_Premultiplied)
            image.fill(Qt.GlobalColor.transparent)
            with QPainter(image) as painter:
                element = _BACK if card is None else self._ids[card]
                self._renderer.render(painter, element, QRectF(image.rect()))
            _close_holes(image)
            self._drawn[card] = image
        return self._drawn[card]

    def _cards_named(self, naming: str) -> dict[Card, str]:
        ids = {
            card: naming.format(rank=_RANKS[card.rank - 1], suit=_SUITS[card.suit])
            for card in map(Card, range(52))
        }
        return {card: element for card, element in ids.items() if self._has(element)}

    def _has(self, element: str) -> bool:
        """An element that draws nothing would be an invisible card."""
        renderer = self._renderer
        return renderer.elementExists(element) and not renderer.boundsOnElement(element).isEmpty()


@dataclass(frozen=True)
class SvgDeck(Deck):
    """The marks on the felt are still ours."""

    sheet: Sheet = field(kw_only=True)

    @property
    def proportion(self) -> float:
        return self.sheet.proportion

    @property
    def index_height(self) -> float:
        """No file says where its index is. Most have the suit under the rank, in this strip."""
        return min(0.46, 0.36 * self.proportion)

    @property
    def index_width(self) -> float:
        """Some have the rank only in the right corner."""
        return 0.9

    def paint_face(self, painter: QPainter, card: Card, size: QSizeF) -> None:
        self.sheet.paint(painter, card, size)

    def paint_back(self, painter: QPainter, size: QSizeF) -> None:
        self.sheet.paint(painter, None, size)


@lru_cache(maxsize=2)  # the table's and the preview's
def sheet_at(path: str) -> Sheet | Text:
    """The file's pictures, or why there are none. Each frame asks, so a refusal is kept too."""
    try:
        return Sheet(Path(path))
    except Refused as refusal:
        return refusal.text
