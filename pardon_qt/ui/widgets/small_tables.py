"""Two positions side by side, with plain cards that can be read at a small size.

What is the same in both is dimmed. Where the width is short, the columns that lie farthest from
the marked cards are left out.
"""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QWidget

from ...engine.cards import Card, Cards
from ..art.deck import PAPER, Deck
from ..art.glyphs import rank_path, rank_width, suit_path
from ..art.shapes import placed
from ..table.arrangement import Sign
from ..table.felt import CHALK, GHOST, GOLD, faded
from ..table.pen import INK, RED
from ..table.sketch import Heap, Place, Sketch
from ..zoom import text_scale
from .style import mix

BETWEEN = 12  # pixels between the two tables
PADDING = 9
NARROWEST, WIDEST = 1.5, 2.6  # a column's width, in lines of text
FEW_COLUMNS, NARROWEST_OF_FEW = 6, 1.15  # Such a table is squeezed, to show it whole.
# These are in column widths.
TALLEST, STRIP, EDGE, BREAK, CAPTION = 1.4, 0.6, 0.12, 0.4, 0.55


class Folding(Enum):
    """Which cards inside a pile give up their height. The first that fits is taken."""

    NONE = auto()
    SAME = auto()  # those that lie there in both tables
    ALL = auto()


class SmallTables(QWidget):
    """The first table's marks are red, and the second's gold."""

    def __init__(self) -> None:
        super().__init__()
        self.sketches: Sequence[Sketch] = ()
        self.marked: Cards = ()
        self._deck, self._felt = Deck(), QColor()

    def present(self, sketches: Sequence[Sketch], marked: Cards, deck: Deck, felt: QColor) -> None:
        self.sketches, self.marked, self._deck, self._felt = sketches, marked, deck, felt
        self.setMaximumHeight(self._full_height())
        self.updateGeometry()
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(200, round(26 + 78 * text_scale()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setMaximumHeight(self._full_height())

    def columns(self) -> list[int]:
        """Those that are shown. Of two that are equally near to a mark, the left one stays."""
        every = sorted({column for sketch in self.sketches for _, column in sketch})
        wanted = [column for _, column in self._focus()]
        every.sort(key=lambda c: min((abs(c - w + 0.1) for w in wanted), default=0))
        narrowest = NARROWEST if len(every) > FEW_COLUMNS else NARROWEST_OF_FEW
        while len(every) > 3 and self._step(every) < narrowest * self._line():
            every.pop()
        return sorted(every)

    def _focus(self) -> list[Place]:
        went, better = self.sketches
        places = [p for each in self.sketches for p, heap in each.items() if self._holds(heap)]
        return places or [p for p in went if went[p].in_a_run != better[p].in_a_run]

    def _holds(self, heap: Heap) -> bool:
        return any(card in heap.cards or card in heap.covered for card in self.marked)

    def _line(self) -> float:
        """Cards grow with the text, but a low window has no height for that."""
        most = self.window().height() * (2 + text_scale()) / 108
        return min(1.3 * self.fontMetrics().height(), most)

    def _step(self, columns: list[int]) -> float:
        room = (self.width() - BETWEEN) / 2 - 2 * PADDING
        return min(room / (self._offsets(sorted(columns))[max(columns)] + 1), WIDEST * self._line())

    def _offsets(self, columns: list[int]) -> dict[int, float]:
        """A space stands for columns that are left out, and parts heaps of different kinds."""
        kinds = {column: heap.area for (_, column), heap in sorted(self.sketches[0].items())}
        offsets = {columns[0]: 0.0}
        for left, right in pairwise(columns):
            space = BREAK if right > left + 1 else BREAK / 2 * (kinds[left] != kinds[right])
            offsets[right] = offsets[left] + 1 + space
        return offsets

    def _drops(self, place: Place, side: int, folding: Folding) -> list[float]:
        """How far down each card of a heap lies. Of a folded card, only an edge shows."""
        cards, other = self.sketches[side][place].cards, self.sketches[1 - side][place].cards
        drops = [0.0]
        for n, card in enumerate(cards[:-1]):
            inside = 0 < n < len(cards) - 2 and card not in self.marked
            folds = folding is Folding.ALL or (folding is Folding.SAME and card in other)
            drops.append(drops[-1] + (EDGE if inside and folds else STRIP))
        return drops

    def _extras(self, folding: Folding) -> list[float]:
        """For each row, the height that it needs beyond a card's, for piles and captions."""
        extras = dict[int, float]()
        for side, sketch in enumerate(self.sketches):
            for place, heap in sorted(sketch.items()):
                need = self._drops(place, side, folding)[-1] + CAPTION * bool(heap.caption)
                extras[place[0]] = max(extras.get(place[0], 0), need)
        return list(extras.values())

    def _full_height(self) -> int:
        if not self.sketches:
            return 0
        extras = self._extras(Folding.NONE)
        height = sum(TALLEST + extra for extra in extras) * self._step(self.columns())
        return max(self.minimumSizeHint().height(), round(height) + 2 * PADDING)

    def paintEvent(self, event: QPaintEvent) -> None:
        width = (self.width() - BETWEEN) / 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for side, colour in enumerate((RED, GOLD)[: len(self.sketches)]):
                frame = QRectF(side * (width + BETWEEN), 0, width, self.height())
                painter.setPen(QPen(faded(colour, 170), 1.5))
                painter.setBrush(self._felt.darker(135))
                painter.drawRoundedRect(frame.adjusted(1, 1, -1, -1), 9, 9)
                self._paint_table(painter, side, frame, colour)

    def _paint_table(self, painter: QPainter, side: int, frame: QRectF, colour: QColor) -> None:
        columns, room = self.columns(), frame.height() - 2 * PADDING
        offsets, step = self._offsets(columns), self._step(columns)
        for folding in Folding:
            extras = self._extras(folding)
            unit = min(step, room / sum(1.2 * STRIP + extra for extra in extras))
            if unit > 0.8 * step:
                break
        rise = min(TALLEST * step, (room - unit * sum(extras)) / len(extras))
        left = frame.center().x() - step * (offsets[columns[-1]] + 1) / 2
        sketch, other = self.sketches[side], self.sketches[1 - side]
        # A sliver of the next column shows that the table goes on.
        offsets |= {columns[0] - 1: -1, columns[-1] + 1: offsets[columns[-1]] + 1}
        painter.setClipRect(frame.adjusted(2, 2, -2, -2))
        rings = []
        for (row, column), heap in sketch.items():
            if column not in offsets:
                continue
            x, y = left + offsets[column] * step, PADDING + row * rise + unit * sum(extras[:row])
            rect = QRectF(x, y, step, rise).adjusted(1, 1.5, -1, -1.5)
            if column + 1 not in columns and column < columns[-1]:
                dots = QRectF(rect.right() + 1, rect.top(), BREAK * step, rect.height())
                self._write(painter, dots, "…", 0.4 * step, Qt.AlignmentFlag.AlignCenter)
            drops = self._drops((row, column), side, folding)
            rings += self._paint_heap(painter, heap, other[row, column], rect, drops, unit)
        painter.setClipping(False)
        out = max(4, 0.12 * step)
        for rect, card in rings:
            painter.setPen(QPen(INK, 1.5))
            painter.setBrush(colour)
            painter.drawRoundedRect(rect.adjusted(-out, -out, out, out), 7, 7)
            self._paint_card(painter, card, rect, rect.height(), PAPER)

    def _paint_heap(
        self,
        painter: QPainter,
        heap: Heap,
        other: Heap,
        rect: QRectF,
        drops: list[float],
        unit: float,
    ) -> list[tuple[QRectF, Card]]:
        """Returns the marked cards, which are painted last. A covered one is pulled half out."""
        paper = mix(PAPER, GOLD, 0.6) if heap.in_a_run else PAPER
        same = other.cards if heap.in_a_run == other.in_a_run else ()
        if not heap.cards:
            self._paint_slot(painter, rect, heap.sign)
        drops = [unit * drop for drop in drops]
        shows = [*(low - high for high, low in pairwise(drops)), rect.height()]
        rings = []
        for n, card in enumerate(heap.cards):
            box = rect.translated(0, drops[n])
            shade = mix(paper, self._felt, 0.4 * (card in same))
            self._paint_card(painter, card, box, shows[n], shade)
            if card is not None and card in self.marked:
                rings.append((QRectF(box.left(), box.top(), box.width(), shows[n]), card))
        for card in set(self.marked) & set(heap.covered):
            rings.append((rect.adjusted(0, rect.height() - STRIP * unit + 3, 0, 0), card))
        if heap.caption:
            line = QRectF(rect.left(), rect.bottom() + 4, rect.width(), CAPTION * unit)
            inwards = line.left() % ((self.width() + BETWEEN) / 2) > self.width() / 4
            align = Qt.AlignmentFlag.AlignRight if inwards else Qt.AlignmentFlag.AlignLeft
            size = max(11, min(0.36 * unit, 0.75 * self.fontMetrics().height()))
            self._write(painter, line, heap.caption, size, align)
        return rings

    def _paint_slot(self, painter: QPainter, rect: QRectF, sign: Sign) -> None:
        painter.setPen(faded(CHALK, 0 if sign is Sign.DEAD else 130))
        painter.setBrush(QColor(0, 0, 0, 70))
        painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), 3, 3)
        if sign is Sign.DEAD:
            painter.setPen(QPen(faded(CHALK, 170), 2, c=Qt.PenCapStyle.RoundCap))
            arm = 0.18 * min(rect.width(), rect.height())
            for way in (QPointF(arm, arm), QPointF(arm, -arm)):
                painter.drawLine(rect.center() - way, rect.center() + way)

    def _paint_card(
        self, painter: QPainter, card: Card | None, rect: QRectF, shows: float, paper: QColor
    ) -> None:
        """`shows` is the height that no other card covers."""
        painter.setPen(QPen(self._felt.darker(200), 1))
        painter.setBrush(paper)
        painter.drawRoundedRect(rect, 3, 3)
        if card is None:
            painter.fillRect(rect.adjusted(2.5, 2.5, -2.5, -2.5), self._felt.lighter(125))
        if card is None or shows < 0.15 * rect.width():
            return
        ink, courts = self._deck.ink(card.suit), self._deck.courts
        ink = ink.darker(round(100 * PAPER.valueF() / paper.valueF()))  # It keeps its contrast.
        wide, x, y = rank_width(card.rank, courts), rect.center().x(), rect.top() + shows / 2
        flat = min(0.72 * shows, rect.width() / 2.45)
        size = max(flat, min(0.36 * shows, 0.6 * rect.width()))
        if size == flat:
            rank, suit = (
                (x - (wide + 1.1) * size / 2, y - size / 2),
                (x + (wide + 0.1) * size / 2, y),
            )
        else:
            rank, suit = (x - wide * size / 2, y - 1.08 * size), (x, y + 0.6 * size)
        painter.fillPath(placed(rank_path(card.rank, courts), *rank, size), ink)
        painter.fillPath(placed(suit_path(card.suit), *suit, size), ink)

    def _write(
        self, painter: QPainter, rect: QRectF, text: str, size: float, align: Qt.AlignmentFlag
    ) -> None:
        font = self.font()
        font.setPixelSize(round(size))
        painter.setFont(font)
        painter.setPen(GHOST)
        painter.drawText(rect, align | Qt.TextFlag.TextDontClip, text)
