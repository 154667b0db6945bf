"""A line of shares from 0 to 100%."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from ..words import percent


class Chart(QWidget):
    clicked = Signal(int)  # the index of a share

    def __init__(self, height: int) -> None:
        super().__init__()
        self.shares: Sequence[float | None] = ()  # None is not known
        self.mistakes: Sequence[int] = ()  # each gets a cross
        self.luck: Sequence[int] = ()  # the step after each lies on a grey band
        self.now: int | None = None
        self.setMinimumHeight(height)

    def plot(self, shares: Sequence[float | None]) -> None:
        self.shares = shares
        self.update()

    def area(self) -> QRectF:
        left = self.fontMetrics().horizontalAdvance(percent(1)) + 12
        return QRectF(self.rect()).adjusted(left, 12, -12, -12)

    def point(self, index: int, share: float) -> QPointF:
        area = self.area()
        x = area.left() + area.width() * index / max(1, len(self.shares) - 1)
        return QPointF(x, area.bottom() - area.height() * share)

    def paintEvent(self, event: QPaintEvent) -> None:
        area, ink = self.area(), self.palette().text().color()
        right = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(self.rect(), self.palette().base())
            for share in (0, 0.5, 1):
                y = self.point(0, share).y()
                painter.setPen(QColor(128, 128, 128, 110))
                painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y))
                painter.setPen(ink)
                painter.drawText(QRectF(0, y - 12, area.left() - 6, 24), right, percent(share))
            for index in self.luck:
                band = QRectF(self.point(index, 1), self.point(index + 1, 0))
                painter.fillRect(band.adjusted(-2, 0, 2, 0), QColor(128, 128, 128, 90))
            if self.now is not None:
                painter.setPen(QPen(ink, 1, Qt.PenStyle.DashLine))
                painter.drawLine(self.point(self.now, 0), self.point(self.now, 1))
            points = [self.point(n, s) for n, s in enumerate(self.shares) if s is not None]
            painter.setPen(
                QPen(
                    QColor("#6cb8ff" if ink.lightness() > 128 else "#1b5e94"),
                    3,
                    c=Qt.PenCapStyle.RoundCap,
                )
            )
            painter.drawPolyline(points)
            for point in points[-1:]:
                painter.drawEllipse(point, 2, 2)
            painter.setPen(QPen(QColor("#e5383b"), 3, c=Qt.PenCapStyle.RoundCap))
            for index in self.mistakes:
                middle = self.point(index, self.shares[index] or 0)
                for arm in (QPointF(6, 6), QPointF(6, -6)):
                    painter.drawLine(middle - arm, middle + arm)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        def distance(index: int) -> float:
            pull = 8 if index in self.mistakes else 0
            return abs(self.point(index, 0).x() - event.position().x()) - pull

        if self.shares:
            self.clicked.emit(min(range(len(self.shares)), key=distance))
