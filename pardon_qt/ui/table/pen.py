"""Draws rings, arrows and the cursor over the cards. Each has a shape of its own."""

from __future__ import annotations

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainterPath, QPen, QPixmap
from PySide6.QtWidgets import QGraphicsItem, QGraphicsScene

from ..art.deck import CORNER
from .cards import MARKS_LEVEL
from .felt import GOLD

INK = QColor("#101820")
SKY = QColor("#5fe0ff")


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
        self._add(self._scene.addPath(tab, QPen(INK, 1), SKY))

    def selected(self, rect: QRectF) -> None:
        self._stroke(self._ring(rect), GOLD, 0.07)

    def destination(self, rect: QRectF) -> None:
        glow = QColor(GOLD.red(), GOLD.green(), GOLD.blue(), 45)
        self._add(self._scene.addPath(self._ring(rect), QPen(Qt.PenStyle.NoPen), glow))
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

    def arrow(self, source: QRectF, target: QRectF) -> None:
        line = QLineF(source.center(), target.center())
        line.setLength(line.length() - 0.45 * self._width)
        path = QPainterPath(line.p1())
        path.lineTo(line.p2())
        for turn in (150, 210):
            path.moveTo(line.p2())
            path.lineTo(line.p2() + QLineF.fromPolar(0.26 * self._width, line.angle() + turn).p2())
        self._stroke(path, GOLD, 0.065)

    def ghost(self, rect: QRectF, face: QPixmap) -> None:
        item = self._scene.addPixmap(face)
        item.setOpacity(0.93)
        item.setPos(rect.topLeft())
        self._add(item)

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
        ends = Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin
        self._add(self._scene.addPath(path, QPen(INK, width + 2, Qt.PenStyle.SolidLine, *ends)))
        self._add(self._scene.addPath(path, QPen(colour, width, style, *ends)))

    def _add(self, item: QGraphicsItem) -> None:
        item.setZValue(MARKS_LEVEL)
        self._items.append(item)
