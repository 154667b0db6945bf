"""The pictures of the rules pages and the habits, drawn with the scene's own cards and marks.

A picture is a row of places, parted by `,`. A `;` instead begins a group, which can have a caption.

    7H        a card             back      a card that lies face down
    9S/8H/7C  a pile             base:5D   an empty foundation
    gap:7H    a gap for the 7H   gap       a dead gap
    any:2     a gap for any two

Before a place, `gold:` lays it on gold, and `from:` and `to:` make it an end of an arrow.
`yes:` rings a card in gold, and `no:` crosses it out. The legends use further marks: `free:`,
`star:`, `lower:`, `higher:`, `dead:`, `here:`, `cursor:`, `key:` and `step:`.
"""

from collections.abc import Callable, Sequence
from math import ceil

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QFont, QFontMetrics, QImage, QPainter
from PySide6.QtWidgets import QGraphicsScene

from ...engine.cards import DECK, Card
from ..art.deck import Deck
from ..table.arrangement import Arrangement, Label, Sign, Slot, caption_height, text_size
from ..table.felt import paint_felt
from ..table.pen import MarkPen

_CARDS = {str(card): card for card in DECK}
_MARKS: dict[str, Callable[[MarkPen, QRectF], None]] = {
    "yes": MarkPen.selected,
    "no": lambda pen, rect: pen.mistake(rect, None),
    "free": MarkPen.movable,
    "star": MarkPen.needed,
    "lower": lambda pen, rect: pen.neighbour(rect, higher=False),
    "higher": lambda pen, rect: pen.neighbour(rect, higher=True),
    "dead": MarkPen.dead,
    "here": MarkPen.destination,
    "cursor": MarkPen.cursor,
    "key": lambda pen, rect: pen.key(rect, "1"),
    "step": lambda pen, rect: pen.number(rect.center(), 1, 0, None, ""),
}
_LARGEST_CARD = 76  # pixels
_SMALLEST_CARD = 20
# These are in card widths.
_STEP, _BETWEEN_GROUPS, _MARGIN = 1.08, 0.48, 0.22


class Picture:
    def __init__(self, notation: str, captions: Sequence[str], deck: Deck, width: int) -> None:
        groups = [group.split(",") for group in notation.split(";")]
        font, line_height = QFont(), max(24, caption_height())
        font.setPixelSize(text_size(line_height))
        words = [*map(QFontMetrics(font).horizontalAdvance, captions)] or [0] * len(groups)
        # A group is as wide as its cards or its caption. The cards give way, not the text.
        for card in range(_LARGEST_CARD, _SMALLEST_CARD - 1, -1):
            rows = [(_STEP * (len(places) - 1) + 1) * card for places in groups]
            widths, apart = [*map(max, rows, words)], _BETWEEN_GROUPS * card
            length = sum(widths) + apart * (len(groups) - 1)
            if length + 2 * _MARGIN * card <= width:
                break
        self._deck = deck
        self._arrangement = Arrangement(
            QSizeF(card, round(card * (deck.proportion or 1.4))), QPointF()
        )
        self._cards: list[tuple[Card | None, QRectF]] = []  # None lies face down
        self._marked: dict[str, list[QRectF]] = {
            mark: [] for mark in ("gold", "from", "to", *_MARKS)
        }

        left, margin = (width - length) / 2, round(_MARGIN * card)
        top = margin + (line_height if captions else 0)
        for index, places in enumerate(groups):
            if captions:
                line = QRectF(left, margin - 4, widths[index], line_height)
                self._arrangement.labels.append(Label(line, captions[index]))
            for n, place in enumerate(places):
                x = left + (widths[index] - rows[index]) / 2 + n * _STEP * card
                self._add(place, QRectF(QPointF(round(x), top), self._arrangement.card))
            left += widths[index] + apart
        bottom = max(rect.bottom() for _, rect in self._cards)
        self._room = QRectF(0, 0, width, bottom + margin)

    def _add(self, place: str, rect: QRectF) -> None:
        kind, _, rest = place.partition(":")
        if kind in self._marked:
            self._marked[kind].append(rect)
            self._add(rest, rect)
        elif kind == "gap":
            slot = Slot(rect, Sign.LIVE, _CARDS[rest]) if rest else Slot(rect, Sign.DEAD)
            self._arrangement.slots.append(slot)
        elif kind == "any":
            self._arrangement.slots.append(Slot(rect, Sign.LIVE, rank=rest))
        elif kind == "base":
            self._arrangement.slots.append(Slot(rect, ghost=_CARDS[rest]))
        elif kind == "back":
            self._cards.append((None, rect))
        else:
            drop = ceil((self._deck.index_height + 0.03) * rect.width())
            for n, name in enumerate(place.split("/")):
                self._cards.append((_CARDS[name], rect.translated(0, n * drop)))

    def image(self, felt: QColor, pixel_ratio: float) -> QImage:
        image = QImage((self._room.size() * pixel_ratio).toSize(), QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(pixel_ratio)
        image.fill(felt)
        scene = QGraphicsScene()
        pen = MarkPen(scene)
        with QPainter(image) as painter:
            paint_felt(painter, self._room, felt, self._arrangement, self._deck, self._room)
            pen.clear(self._arrangement.card.width())
            if gold := self._marked["gold"]:
                pen.run(gold[0] | gold[-1])
            scene.render(painter, self._room, self._room)
            self._paint_cards(painter)
            pen.clear(self._arrangement.card.width())
            for source, target in zip(self._marked["from"], self._marked["to"], strict=True):
                pen.arrow(source, target)
            for mark, draw in _MARKS.items():
                for rect in self._marked[mark]:
                    draw(pen, rect)
            scene.render(painter, self._room, self._room)
        return image

    def _paint_cards(self, painter: QPainter) -> None:
        for card, rect in self._cards:
            painter.translate(rect.topLeft())
            self._deck.paint_side(painter, card, rect.size())
            painter.translate(-rect.topLeft())
