"""A fan of cards and a line of text, as the options would make them."""

from PySide6.QtCore import QSizeF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ...engine.cards import ACE, KING, QUEEN, Card, Suit
from ...model.settings.options import Options
from ..art.chosen import deck_of
from ..table.felt import CHALK
from ..widgets.style import scaled
from ..words import brief
from ..zoom import text_scale

_SIZE = QSizeF(92, 129)
_PIVOT = 290  # pixels below the middle card's top
_TURN = 8.5  # degrees from card to card
_CARDS = [Card.of(rank, suit) for rank, suit in zip((ACE, 7, KING, QUEEN), Suit, strict=True)]


class Preview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._options = Options()
        self.setMinimumSize(280, 215)

    def show_options(self, options: Options) -> None:
        self._options = options
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        deck, size = deck_of(self._options), _SIZE
        if deck.proportion is not None:
            size = QSizeF(1, deck.proportion).scaled(_SIZE, Qt.AspectRatioMode.KeepAspectRatio)
        top = (self.height() - self.minimumHeight()) // 2 + 6
        with QPainter(self) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            painter.setPen(CHALK)
            painter.setFont(scaled(self.font(), self._options.text_size / 100 / text_scale()))
            line = self.rect().adjusted(0, top + 160, 0, 0)
            painter.drawText(line, Qt.AlignmentFlag.AlignHCenter, "Aa " + brief(_CARDS[1]))
            for place, card in enumerate((None, *_CARDS), -2):
                painter.save()
                painter.translate(self.width() / 2, top + _PIVOT)
                painter.rotate(place * _TURN)
                painter.translate(-size.width() / 2, -_PIVOT)
                deck.paint_side(painter, card, size)
                painter.restore()
