"""A share such as the win rate, or points such as the skill, over a time axis."""

import math
from collections.abc import Sequence
from datetime import datetime, timedelta
from itertools import pairwise

from PySide6.QtCore import QDate, QLocale, QPointF, QRectF, Qt, QTime
from PySide6.QtGui import QLinearGradient, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from ...store.statistics import Point
from ..table.felt import faded
from ..words import percent, tr
from .style import accent, quiet

LEFT_OF_THE_AXIS = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
MINUTES = (1, 5, 15, 30, 60, 180, 360, 720)


def ticks(start: datetime, end: datetime, most: int) -> list[tuple[datetime, str]]:
    """Round times between two others, each with its label."""
    locale, span = QLocale(), end - start
    midnight = datetime(start.year, start.month, start.day)
    if span > timedelta(90):
        least = span.days / 30 / most
        months = next((n for n in (1, 2, 3, 6) if n >= least), 12 * math.ceil(least / 12))
        numbers = range(start.year * 12, end.year * 12 + 12, months)
        times = [datetime(n // 12, n % 12 + 1, 1) for n in numbers]
        names = [locale.standaloneMonthName(t.month, locale.FormatType.ShortFormat) for t in times]
        labels = [str(t.year) if t.month == 1 else n for t, n in zip(times, names, strict=True)]
    elif span > timedelta(2):
        days = math.ceil((span.days + 1) / most)
        times = [midnight + timedelta(n) for n in range(1, span.days + 2, days)]
        labels = [_day(time) for time in times]
    else:
        step = next((n for n in MINUTES if timedelta(minutes=n * most) >= span), 1440)
        times = [midnight + timedelta(minutes=n) for n in range(0, 3 * 1440, step)]
        times = [time for time in times if start <= time <= end]
        short = locale.FormatType.ShortFormat
        labels = [
            locale.toString(QTime(t.hour, t.minute), short) if t.hour or t.minute else _day(t)
            for t in times
        ]
    found = [tick for tick in zip(times, labels, strict=True) if start <= tick[0] <= end]
    return found or [(end, _day(end))]


def _day(time: datetime) -> str:
    #: A day on a chart's axis, with the letters of Qt's QLocale.toString.
    return QLocale().toString(QDate(time.year, time.month, time.day), tr("MMM d"))


class TimeChart(QWidget):
    def __init__(self, full_marks: int | None = None) -> None:
        """Without `full_marks`, the values are shares."""
        super().__init__()
        self._full_marks = full_marks
        self.points: Sequence[Point] = ()
        self._top = 1.0

    def plot(self, points: Sequence[Point]) -> None:
        """The points are in the order of time. The axis ends at a round share above them all."""
        if points and points[-1].time - points[0].time > timedelta(14):
            # Keep each day's last point only, because one day's points would overlap on this axis.
            points = list({point.time.date(): point for point in points}.values())
        highest = max((point.value for point in points), default=0) or 1
        self._top = self._full_marks or next((top for top in (0.2, 0.5, 0.8) if highest < top), 1)
        self.points = points
        self.update()

    def _area(self) -> QRectF:
        metrics = self.fontMetrics()
        left, line = metrics.horizontalAdvance(percent(1)) + 10, metrics.height()
        return QRectF(self.rect()).adjusted(left, line / 2 + 2, -10, -line - 6)

    def _place(self, time: datetime, value: float) -> QPointF:
        area, start, end = self._area(), self.points[0].time, self.points[-1].time
        along = (time - start) / (end - start) if end > start else 0.5
        return area.bottomLeft() + QPointF(area.width() * along, -area.height() * value / self._top)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_scale(painter)
            if self.points:
                self._paint_times(painter)
                self._paint_line(painter)

    def _paint_scale(self, painter: QPainter) -> None:
        area, ink = self._area(), quiet(self.palette())
        for part in (0, 0.5, 1):
            y = round(area.bottom() - area.height() * part) + 0.5
            painter.setPen(faded(ink, 45 if part else 110))
            painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y))
            painter.setPen(ink)
            room = QRectF(0, y - 20, area.left() - 8, 40)
            value = part * self._top
            label = str(round(value)) if self._full_marks else percent(value)
            painter.drawText(room, LEFT_OF_THE_AXIS, label)

    def _paint_times(self, painter: QPainter) -> None:
        metrics = self.fontMetrics()
        most = max(2, int(self._area().width() / metrics.horizontalAdvance("00:00 PM")))
        for time, label in ticks(self.points[0].time, self.points[-1].time, most):
            foot, width = self._place(time, 0), metrics.horizontalAdvance(label)
            painter.drawLine(foot, foot + QPointF(0, 3))
            left = min(foot.x() - width / 2, self.width() - width)
            painter.drawText(QPointF(left, foot.y() + 5 + metrics.ascent()), label)

    def _paint_line(self, painter: QPainter) -> None:
        area, colour = self._area(), accent(self.palette())
        places = [self._place(*point) for point in self.points]
        line = QPainterPath(places[0])
        # Each bend is rounded off between the middles of its two stretches.
        for place, following in pairwise(places[1:]):
            line.quadTo(place, (place + following) * 0.5)
        line.lineTo(places[-1])
        below = QPainterPath(line)
        below.lineTo(places[-1].x(), area.bottom())
        below.lineTo(places[0].x(), area.bottom())
        wash = QLinearGradient(area.topLeft(), area.bottomLeft())
        wash.setColorAt(0, faded(colour, 100))
        wash.setColorAt(1, faded(colour, 8))
        painter.fillPath(below, wash)
        painter.strokePath(line, QPen(colour, 2.5, c=Qt.PenCapStyle.RoundCap))
        painter.setPen(QPen(self.palette().base(), 2))
        painter.setBrush(colour)
        painter.drawEllipse(places[-1], 5.5, 5.5)
