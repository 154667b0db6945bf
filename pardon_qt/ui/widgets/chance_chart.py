"""The chance to win over a game, as a small line in chalk. It is also the button of a fold."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QPushButton

from ..table.felt import CHALK, GHOST, GOLD, faded
from ..words import tr
from ..zoom import text_scale

PADDING = 9
BACK = "\N{SINGLE LEFT-POINTING ANGLE QUOTATION MARK}"
ONWARD = "\N{SINGLE RIGHT-POINTING ANGLE QUOTATION MARK}"


class ChanceChart(QPushButton):
    """Its text says what a click unfolds. With nothing to unfold, disable it."""

    def __init__(self) -> None:
        super().__init__(autoDefault=True)  # Enter presses it while it has the focus.
        self.chances: Sequence[float] = ()  # for each position; without them it is only a button
        self.dots: Mapping[int, QColor] = {}  # by cursor
        self.now: int | None = None
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def sizeHint(self) -> QSize:
        return QSize(200, self.fontMetrics().height() * (2 if self.chances else 0) + 30)

    def minimumSizeHint(self) -> QSize:
        # Large text may need a line each for the title and the fold.
        return QSize(200, round(self.fontMetrics().height() * text_scale()) + 34)

    def paintEvent(self, event: QPaintEvent) -> None:
        inside = QRectF(self.rect()).adjusted(PADDING, 4, -PADDING, -PADDING)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(GOLD, 2) if self.hasFocus() else QPen(Qt.PenStyle.NoPen))
            painter.setBrush(faded(CHALK, 34 if self.underMouse() and self.isEnabled() else 16))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 9, 9)
            fold = f"{self.text()} {ONWARD}" if self.isEnabled() else ""
            painter.setPen(CHALK)
            if not self.chances:
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, fold)
                return
            painter.drawText(inside, Qt.AlignmentFlag.AlignRight, fold)
            metrics = self.fontMetrics()
            painter.setPen(GHOST)
            title = tr("Chance to win")
            if metrics.horizontalAdvance(title + fold) + PADDING > inside.width():
                inside.adjust(0, metrics.height(), 0, 0)
            painter.drawText(inside, Qt.AlignmentFlag.AlignLeft, title)
            self._paint_line(painter, inside.adjusted(0, metrics.height() + 5, 0, 0))

    def _paint_line(self, painter: QPainter, area: QRectF) -> None:
        step = area.width() / max(1, len(self.chances) - 1)
        points = [
            area.bottomLeft() + QPointF(n * step, -area.height() * chance)
            for n, chance in enumerate(self.chances)
        ]
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(faded(CHALK, 30))
        painter.drawPolygon(QPolygonF([*points, area.bottomRight(), area.bottomLeft()]))
        painter.setPen(QPen(GHOST, 1.5, j=Qt.PenJoinStyle.RoundJoin))
        painter.drawPolyline(points)
        for cursor, colour in self.dots.items():
            radius = 6 if cursor == self.now else 3.5
            painter.setPen(QPen(CHALK, 2) if cursor == self.now else QPen(Qt.PenStyle.NoPen))
            painter.setBrush(colour)
            painter.drawEllipse(points[cursor], radius, radius)
