"""A preview of the cards typed so far or, once the layout is complete, of its position."""

from collections import Counter

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from ...engine.cards import DECK, Card
from ...engine.game import Game
from ...engine.layouts.languages import in_language
from ...engine.layouts.typed import Sketch
from ...model.settings.options import Options
from ..art.chosen import deck_of
from ..games.registry import presenter_of
from ..table.arrangement import Arrangement, Label, Placement, Slot
from ..table.cards import CardPictures
from ..table.felt import faded, felt_colour, paint_felt
from ..table.pen import RED
from ..words import tr

COLUMNS = 14  # at least so many cards fit side by side
MOST_PLACES = 2 * len(DECK)  # no more are drawn, so that a long paste stays quick
MARGIN, SMALLEST = 8, 14  # pixels
STEP = 1.08  # card widths

Drawn = list[tuple[Card, Placement]]  # a list, as a card may have been typed twice


class TypedCards(QWidget):
    def __init__(self, options: Options, language: str) -> None:
        super().__init__()
        self.game: Game | None = None
        self._sketch: Sketch = []
        self._options, self._deck = options, deck_of(options)
        self._language = language
        self._pictures: CardPictures | None = None
        self.setMinimumHeight(max(200, 8 * self.fontMetrics().height()))
        self.setAccessibleName(tr("The typed cards"))

    def present(self, game: Game | None, sketch: Sketch) -> None:
        self.game, self._sketch = game, sketch
        self.update()

    def arrange(self) -> tuple[Arrangement, Drawn]:
        if self.game is not None:
            presenter = presenter_of(self.game.rules.game)(self.game.position, self._options)
            arrangement = presenter.arrange(QSizeF(self.size()))
            return arrangement, list(arrangement.placements.items())
        width = int((self.width() - 2 * MARGIN) / (COLUMNS * STEP))
        while True:
            arrangement, cards, bottom = self._flow(width)
            if bottom <= self.height() - MARGIN or width <= SMALLEST:
                return arrangement, cards
            width -= 2

    def _flow(self, width: int) -> tuple[Arrangement, Drawn, float]:
        """Lays out the heaps like words that wrap. A heap without a label starts a new row."""
        size = QSizeF(width, round(width * (self._deck.proportion or 1.4)))
        arrangement, cards = Arrangement(size, QPointF()), Drawn()
        # Numbered rows lie as they do on the table, which needs no captions.
        heaps = [
            ("" if label.startswith("row") else in_language(label, self._language), typed)
            for label, typed in self._sketch[:MOST_PLACES]
        ]
        caption = self.fontMetrics().height() if any(label for label, _ in heaps) else MARGIN // 2
        rise, right = size.height() + caption, self.width() - MARGIN
        x, y, room = float(MARGIN), float(caption + MARGIN // 2), MOST_PLACES
        for label, typed in heaps:
            places = typed[:room] or [None]
            room = max(0, room - len(places))
            label_width = self.fontMetrics().horizontalAdvance(label)
            if x > MARGIN and (
                not label or x + max(label_width, len(places) * STEP * width) > right
            ):
                x, y = MARGIN, y + rise
            line = QRectF(x + 2, y - caption, label_width, caption)
            arrangement.labels.append(Label(line, label, Qt.AlignmentFlag.AlignLeft))
            for card in places:
                if x + width > right:
                    x, y = MARGIN, y + rise
                at = QPointF(round(x), y)
                if card is None:
                    arrangement.slots.append(Slot(QRectF(at, size)))
                else:
                    cards.append((card, Placement(at)))
                x += STEP * width
            x = max(x, line.right()) + width / 2
        return arrangement, cards, y + size.height()

    def paintEvent(self, event: QPaintEvent) -> None:
        arrangement, cards = self.arrange()
        room, felt = QRectF(self.rect()), felt_colour(self._options.felt, self.palette())
        pictures, look = self._pictures, (arrangement.card, self.devicePixelRatioF())
        if pictures is None or look != (pictures.size, pictures.ratio):
            pictures = self._pictures = CardPictures(self._deck, *look)
        with QPainter(self) as painter:
            paint_felt(painter, room, felt, arrangement, self._deck, room)
            for card, (at, face_up) in cards:
                painter.drawPixmap(at, pictures.side(card if face_up else None))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(RED, 4))
            painter.setBrush(faded(RED, 70))
            counts = Counter(card for card, _ in cards)
            for card, (at, _) in cards:
                if counts[card] > 1:
                    painter.drawRoundedRect(QRectF(at, arrangement.card), 4, 4)
