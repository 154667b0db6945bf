"""A deck's measures and colours. Lengths are in card widths, unless they are called a size."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter

from ...engine.cards import Card, Suit
from .glyphs import ENGLISH_COURTS, rank_path, rank_width, suit_path
from .shapes import placed

CORNER = 0.075
PAPER = QColor("#fffdf7")
RED_BAND = QColor("#ffd6d2")

_TWO_INKS = ("#16161d", "#c4122a", "#16161d", "#c4122a")
_FOUR_INKS = ("#0a6e31", "#c4122a", "#16161d", "#1250c4")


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

    def paint_side(self, painter: QPainter, card: Card | None, size: QSizeF) -> None:
        """Paints a card's face, or the back for None."""
        from .faces import paint_card  # only now: most starts take the cards from a cache

        paint_card(painter, self, card, size)

    def paint_ghost(self, painter: QPainter, card: Card, rect: QRectF, colour: QColor) -> None:
        """Only a big rank over its suit, to mark an empty place on the felt."""
        # The drawing needs an upright shape, so it is made narrower on a wide card.
        width = min(rect.width(), rect.height() / 1.15)
        left = -0.21 * rank_width(card.rank, self.courts)
        rank = placed(rank_path(card.rank, self.courts), left, -0.47, 0.42)
        for path in (rank, placed(suit_path(card.suit), 0, 0.26, 0.44)):
            painter.fillPath(placed(path, rect.center().x(), rect.center().y(), width), colour)
