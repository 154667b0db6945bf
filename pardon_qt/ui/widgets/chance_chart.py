"""The chance to win after each move of a review, in chalk and gold for a dark ground."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from ..table.felt import CHALK, GHOST, GOLD, faded
from ..words import percent

RED = QColor("#ff8a75")
FAINT = QColor(255, 255, 255, 45)


class ChanceChart(QWidget):
    clicked = Signal(int)  # the index of a share

    def __init__(self, height: int) -> None:
        super().__init__()
        self.shares: Sequence[float | None] = ()  # None is not known
        self.mistakes: Sequence[int] = ()  # each gets a cross
        self.luck: Sequence[int] = ()  # the move after each was luck, and gets a grey band
        self.lost_by: int | None = None  # the move that lost the game gets a diamond
        self.now: int | None = None
        self.setMinimumHeight(height)

    def plot(self, shares: Sequence[float | None]) -> None:
        self.shares = shares
        self.update()

    def area(self) -> QRectF:
        left = self.fontMetrics().horizontalAdvance(percent(1)) + 12
        return QRectF(self.rect()).adjusted(left, 10, -10, -10)

    def point(self, index: int, share: float) -> QPointF:
        area = self.area()
        x = area.left() + area.width() * index / max(1, len(self.shares) - 1)
        return QPointF(x, area.bottom() - area.height() * share)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_grid(painter)
            self._paint_line(painter)
            self._paint_marks(painter)

    def _paint_grid(self, painter: QPainter) -> None:
        area, right = self.area(), Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        for share in (0, 0.5, 1) if area.height() > 2 * self.fontMetrics().height() else (0, 1):
            y = self.point(0, share).y()
            painter.setPen(FAINT)
            painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y))
            painter.setPen(GHOST)
            painter.drawText(QRectF(0, y - 12, area.left() - 8, 24), right, percent(share))
        for index in self.luck:
            band = QRectF(self.point(index, 1), self.point(index + 1, 0))
            painter.fillRect(band.adjusted(-2, 0, 2, 0), FAINT)

    def _paint_line(self, painter: QPainter) -> None:
        points = [self.point(n, s) for n, s in enumerate(self.shares) if s is not None]
        if points:
            feet = [QPointF(point.x(), self.area().bottom()) for point in (points[-1], points[0])]
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(faded(GOLD, 40))
            painter.drawPolygon(QPolygonF(points + feet))
            painter.setPen(QPen(GOLD, 2.5, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
            painter.drawPolyline(points)

    def _paint_marks(self, painter: QPainter) -> None:
        if self.now is not None:
            painter.setPen(QPen(CHALK, 1, Qt.PenStyle.DashLine))
            painter.drawLine(self.point(self.now, 0), self.point(self.now, 1))
        if self.lost_by is not None:
            middle = self.point(self.lost_by, 0)
            corners = ((0, -7), (7, 0), (0, 7), (-7, 0))
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(CHALK)
            painter.drawPolygon(QPolygonF([middle + QPointF(*corner) for corner in corners]))
        painter.setPen(QPen(RED, 3, c=Qt.PenCapStyle.RoundCap))
        for index in self.mistakes:
            middle = self.point(index, self.shares[index] or 0)
            for arm in (QPointF(5, 5), QPointF(5, -5)):
                painter.drawLine(middle - arm, middle + arm)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        def distance(index: int) -> float:
            pull = 8 if index in self.mistakes or index == self.lost_by else 0
            return abs(self.point(index, 0).x() - event.position().x()) - pull

        if self.shares:
            self.clicked.emit(min(range(len(self.shares)), key=distance))
