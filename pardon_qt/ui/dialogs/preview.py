"""A few cards on the felt, as the options would make them."""

from __future__ import annotations

from PySide6.QtCore import QSizeF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ...engine.cards import ACE, KING, QUEEN, Card, Suit
from ...model.settings.options import Options
from ..art.chosen import deck_of
from ..table.felt import felt_colour

_SIZE = QSizeF(80, 112)
_CARDS = [Card.of(rank, suit) for rank, suit in zip((KING, 7, ACE, QUEEN), Suit, strict=True)]


class Preview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._options = Options()
        self.setMinimumSize(460, 132)

    def show_options(self, options: Options) -> None:
        self._options = options
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        deck, size = deck_of(self._options), _SIZE
        if deck.proportion is not None:
            size = QSizeF(1, deck.proportion).scaled(_SIZE, Qt.AspectRatioMode.KeepAspectRatio)
        step = size.width() + 10
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(self.rect(), felt_colour(self._options.felt, self.palette()))
            painter.translate(
                (self.width() - 5 * step + 10) // 2, (self.height() - size.height()) // 2
            )
            for card in (None, *_CARDS):
                deck.paint_side(painter, card, size)
                painter.translate(step, 0)
