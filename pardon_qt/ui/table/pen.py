"""Draws the marks. Each kind has its own shape, so that none is told by colour alone."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QFont, QPainterPath, QPainterPathStroker, QPen
from PySide6.QtWidgets import QGraphicsItem, QGraphicsScene

from ...engine.cards import Card
from ..art.deck import CORNER, Deck
from ..art.glyphs import rank_path, rank_width, suit_path
from ..art.shapes import outline, placed, round_pen
from .arrangement import caption_height
from .cards import MARKS_LEVEL
from .felt import CHALK, GHOST, GOLD, faded

INK = QColor("#101820")
SKY = QColor("#5fe0ff")
VIOLET = QColor("#e2a6ff")
RED = QColor("#ff6b5e")

_UNDER = -1
_BADGES = MARKS_LEVEL + 1
_CROSS = "M -.2 -.2, L .2 .2, M .2 -.2, L -.2 .2"
_STAR = (
    "M 0 -.39, L .1 -.13 .37 -.12 .16 .05 .23 .32 0 .17 -.23 .32 -.16 .05 -.37 -.12 -.1 -.13 0 -.39"
)


class MarkPen:
    def __init__(self, scene: QGraphicsScene) -> None:
        self._scene = scene
        self._items: list[QGraphicsItem] = []
        self._width = 1.0

    def clear(self, card_width: float) -> None:
        self._width = card_width
        while self._items:
            self._scene.removeItem(self._items.pop())

    def movable(self, rect: QRectF) -> None:
        """A tab on the card's lower edge, and a thin ring."""
        self._stroke(self._ring(rect), SKY, 0.035)
        foot, half = QPointF(rect.center().x(), rect.bottom()), 0.15 * self._width
        tab = QPainterPath(foot + QPointF(-half, 0))
        tab.lineTo(foot + QPointF(0, -half))
        tab.lineTo(foot + QPointF(half, 0))
        self._add(tab, QPen(INK, 1), SKY)

    def selected(self, rect: QRectF) -> None:
        self._stroke(self._ring(rect), GOLD, 0.07)

    def destination(self, rect: QRectF) -> None:
        self._add(self._ring(rect), QPen(Qt.PenStyle.NoPen), faded(GOLD, 45))
        self._stroke(self._ring(rect), GOLD, 0.055, Qt.PenStyle.DotLine)

    def cursor(self, rect: QRectF) -> None:
        """Four corners."""
        path, arm = QPainterPath(), 0.26 * self._width
        box = rect.adjusted(*(side * 0.04 * self._width for side in (-1, -1, 1, 1)))
        for x, dx in ((box.left(), arm), (box.right(), -arm)):
            for y, dy in ((box.top(), arm), (box.bottom(), -arm)):
                path.moveTo(x + dx, y)
                path.lineTo(x, y)
                path.lineTo(x, y + dy)
        self._stroke(path, QColor("#ff8a1f"), 0.08)

    def arrow(self, source: QRectF, target: QRectF, later: bool = False) -> None:
        """A hint's move. That of a later step is thinner."""
        self._arrow(QLineF(source.center(), target.center()), GOLD, 0.03 if later else 0.065)

    def number(
        self, middle: QPointF, number: int, earlier: int, card: Card | None, courts: str
    ) -> None:
        """Numbers a hint's step, below the `earlier` numbers at that place, and may name a card."""
        figure = _figure(str(number))
        scale = min(1.5, max(1.1, 42 / self._badge_size()))
        down = QPointF(0, 0.95 * earlier * scale * self._badge_size())
        length = 1.0
        if card is not None:
            name = _name(card, courts)
            length += name.boundingRect().width() + 0.55
            figure.translate(0.5 - length / 2, 0)
            figure.addRect(0.92 - length / 2, -0.36, 0.05, 0.72)
            figure.addPath(name.translated(0.5, 0))
        self._badge(middle + down, length, GOLD, figure, INK, scale)

    def key(self, rect: QRectF, key: str) -> None:
        """A square key cap at the foot of a place. A hint's step is round and gold instead."""
        # It grows with the text, but not over the ghost above it or the card below.
        size = min(caption_height(0.8 * self._width), max(17, 0.42 * self._width))
        middle = QPointF(rect.center().x(), rect.bottom() - 0.35 * size)
        side, top = QPainterPath(), QPainterPath()
        side.addRoundedRect(QRectF(-0.5, -0.5, 1, 1.08), 0.16, 0.16)
        top.addRoundedRect(QRectF(-0.44, -0.44, 0.88, 0.86), 0.11, 0.11)
        for path, fill in ((side, GHOST), (top, INK), (placed(_figure(key), 0, 0, 0.9), CHALK)):
            self._add(placed(path, middle.x(), middle.y(), size), QPen(Qt.PenStyle.NoPen), fill)

    def mistake(self, source: QRectF, target: QRectF | None) -> None:
        """A move that is crossed out."""
        self._stroke(self._ring(source), RED, 0.07)
        if target is not None:
            self._arrow(QLineF(source.center(), target.center()), RED, 0.065)
        self._badge(source.center(), 1, RED, _stroked(_CROSS, 0.14), INK, scale=1.4)

    def arrow_to_the_named(self, source: QRectF, target: QRectF) -> None:
        """A thin arrow that shows no move. It starts and ends away from the middle of the cards."""
        back = QLineF(target.center(), source.center())
        back.setLength(max(back.length() - 0.4 * self._width, 0.8 * self._width))
        self._arrow(QLineF(back.p2(), back.p1()), VIOLET, 0.045)

    def _arrow(self, line: QLineF, colour: QColor, weight: float) -> None:
        line.setLength(line.length() - 0.45 * self._width)
        path = QPainterPath(line.p1())
        path.lineTo(line.p2())
        for turn in (150, 210):
            path.moveTo(line.p2())
            path.lineTo(line.p2() + QLineF.fromPolar(0.26 * self._width, line.angle() + turn).p2())
        self._stroke(path, colour, weight)

    def run(self, rect: QRectF) -> None:
        """A gold tray under cards that are in their final place."""
        path, width = QPainterPath(), self._width
        tray = rect.adjusted(0, -0.01 * width, 0, 0.04 * width)
        path.addRoundedRect(tray, CORNER * width, CORNER * width)
        self._add(path, QPen(GOLD.darker(112), 0.07 * width), faded(GOLD, 50), _UNDER)

    def needed(self, rect: QRectF) -> None:
        """A star in the gold of the runs, on the card's lower right corner."""
        size = self._badge_size()
        middle = rect.bottomRight() - QPointF(0.36 * size, 0.36 * size)
        self._badge(middle, 1, INK, outline(_STAR), GOLD)

    def neighbour(self, rect: QRectF, higher: bool) -> None:
        """A ring, and a tag that says plus or minus one."""
        self._stroke(self._ring(rect), VIOLET, 0.07)
        sign = QPainterPath()
        sign.setFillRule(Qt.FillRule.WindingFill)
        sign.addRect(-0.48, -0.06, 0.46, 0.12)
        if higher:
            sign.addRect(-0.31, -0.23, 0.12, 0.46)
        sign.addPath(_stroked("M .14 -.14, L .32 -.25 .32 .25", 0.13))
        self._badge(self._foot(rect), 1.5, VIOLET, sign, INK)

    def goal(self, rect: QRectF, card: Card, deck: Deck, raised: bool) -> None:
        """The place that a card waits for: a dashed ring, and a tag with its rank and suit."""
        self._stroke(self._ring(rect), VIOLET, 0.04, Qt.PenStyle.DashLine)
        middle = self._foot(rect) - QPointF(0, 1.1 * self._badge_size() if raised else 0)
        length = 0.6 * rank_width(card.rank, deck.courts) + 1.2
        self._badge(middle, length, CHALK, _name(card, deck.courts), deck.ink(card.suit))

    def dead(self, rect: QRectF) -> None:
        """Puts the cross of a dead gap on a place that the move would make one."""
        self._badge(self._foot(rect), 1, INK, _stroked(_CROSS, 0.14), CHALK, scale=1.25)

    def named(self, rect: QRectF) -> None:
        self._stroke(self._ring(rect), VIOLET, 0.1)

    def _foot(self, rect: QRectF) -> QPointF:
        return QPointF(rect.center().x(), rect.bottom() - 0.22 * self._badge_size())

    def _badge_size(self) -> float:
        return max(14.0, 0.3 * self._width)

    def _badge(
        self,
        middle: QPointF,
        length: float,
        ground: QColor,
        sign: QPainterPath,
        ink: QColor,
        scale: float = 1,
    ) -> None:
        """A sign on a rounded plate. The plate is 1 high, in the units of `length` and `sign`."""
        plate, size = QPainterPath(), scale * self._badge_size()
        plate.addRoundedRect(QRectF(-length / 2, -0.5, length, 1), 0.5, 0.5)
        edge = QPen(ink, max(1.0, 0.05 * size))
        for path, pen, fill in ((plate, edge, ground), (sign, QPen(Qt.PenStyle.NoPen), ink)):
            self._add(placed(path, middle.x(), middle.y(), size), pen, fill, _BADGES)

    def _ring(self, rect: QRectF) -> QPainterPath:
        path, out = QPainterPath(), 0.012 * self._width
        corner = CORNER * self._width + out
        path.addRoundedRect(rect.adjusted(-out, -out, out, out), corner, corner)
        return path

    def _stroke(
        self,
        path: QPainterPath,
        colour: QColor,
        weight: float,
        style: Qt.PenStyle = Qt.PenStyle.SolidLine,
    ) -> None:
        """A line with a dark edge, so that it shows on cards and on the felt."""
        width = max(2.0, weight * self._width)
        self._add(path, round_pen(INK, width + 2))
        self._add(path, round_pen(colour, width, style))

    def _add(
        self, path: QPainterPath, pen: QPen, fill: QColor | None = None, level: int = MARKS_LEVEL
    ) -> None:
        item = self._scene.addPath(path, pen, QBrush() if fill is None else fill)
        item.setZValue(level)
        self._items.append(item)


def _figure(text: str) -> QPainterPath:
    """Bold figures, centred on the origin, for a badge that is 1 high."""
    font, figure = QFont(), QPainterPath()
    font.setBold(True)
    font.setPixelSize(100)
    figure.addText(0, 0, font, text)
    box = figure.boundingRect()
    return placed(figure.translated(-box.center()), 0, 0, 0.6 / box.height())


def _name(card: Card, courts: str) -> QPainterPath:
    """The card's rank and suit side by side, centred on the origin, for a badge that is 1 high."""
    rank = 0.6 * rank_width(card.rank, courts)
    left = -(rank + 0.68) / 2
    name = placed(rank_path(card.rank, courts), left, -0.3, 0.6)
    name.addPath(placed(suit_path(card.suit), left + rank + 0.38, 0, 0.6))
    return name


def _stroked(strokes: str, weight: float) -> QPainterPath:
    return QPainterPathStroker(round_pen(INK, weight)).createStroke(outline(strokes))
