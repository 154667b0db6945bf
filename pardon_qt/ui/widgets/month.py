"""A month of daily deals, laid out as cards on the felt."""

import math
from calendar import monthrange
from collections.abc import Mapping
from datetime import date, timedelta
from functools import partial

from PySide6.QtCore import QDate, QLocale, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QSizePolicy, QWidget

from ...store.statistics import Day, DayState
from ..table.felt import CHALK, GHOST, GOLD, faded
from ..words import duration, tr
from .label import coloured_label
from .pills import DARK_INK

FIRST_DAY = date(2000, 1, 1)
WEEKS = 6
WON = (DayState.WON, DayState.WON_LATE)
STAR = QColor("#e0a010")


def months_later(day: date, months: int) -> date:
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    return date(year, month + 1, min(day.day, monthrange(year, month + 1)[1]))


def state_of(day: date, result: Day | None, today: date) -> str:
    if result is None and day > today:  # After a journey west, even tomorrow may have a result.
        return tr("still to come")
    if result is None:
        return tr("waiting for you") if day == today else tr("not played")
    time = duration(result.seconds)
    return {
        DayState.WON: tr("won in {time}", time=time),
        DayState.WON_LATE: tr("won later, in {time}", time=time),
        DayState.OPEN: tr("no move left") if result.no_move_left else tr("in play"),
        DayState.LOST: tr("lost"),
    }[result.state]


def paint_mark(painter: QPainter, state: DayState, middle: QPointF, radius: float) -> None:
    """Each state has a shape of its own, so that none is told by colour alone."""
    won = state in WON
    pen = QPen(STAR if won else GHOST, max(1.3, radius / 7), c=Qt.PenCapStyle.RoundCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    painter.setPen(pen)
    painter.setBrush(Qt.BrushStyle.NoBrush if state is DayState.WON_LATE else pen.brush())
    if won:
        rays = [(n * math.pi / 5, radius * (0.47 if n % 2 else 1)) for n in range(10)]
        corners = [middle + QPointF(math.sin(a), -math.cos(a)) * length for a, length in rays]
        painter.drawPolygon(QPolygonF(corners))
    elif state is DayState.LOST:
        for arm in (QPointF(0.45, 0.45) * radius, QPointF(0.45, -0.45) * radius):
            painter.drawLine(middle - arm, middle + arm)
    else:
        for n in (-1, 0, 1):
            painter.drawEllipse(middle + QPointF(n * radius * 0.65, 0), radius / 9, radius / 9)


class DayCard(QAbstractButton):
    """A won day is drawn as a card, and any other day as an empty place."""

    double_clicked = Signal()

    def __init__(self, today: date) -> None:
        super().__init__()
        self.day = self._today = today
        self.state: DayState | None = None
        self.in_streak = self.current = False
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setMinimumSize(2 * self.fontMetrics().height(), self.fontMetrics().height() + 18)

    def present(self, day: date, result: Day | None, in_streak: bool) -> None:
        self.day, self.state, self.in_streak = day, result.state if result else None, in_streak
        name = QLocale().toString(QDate(day.year, day.month, day.day))
        name = f"{tr('Today')}, {name}" if day == self._today else name
        self.setAccessibleName(f"{name}: {state_of(day, result, self._today)}")
        self.setEnabled(day <= self._today)
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # the month takes the keys

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.double_clicked.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        inset = 3 + self.height() / 28
        card = QRectF(self.rect()).adjusted(inset, inset, -inset, -inset)
        won = self.state in WON
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            if won:
                painter.setBrush(QColor(0, 0, 0, 70))
                painter.drawRoundedRect(card.translated(0, 2), 6, 6)
            if won or self.isEnabled():
                face = QColor("#ffe9a3" if self.in_streak else "#fbfaf5")
                painter.setBrush(face if won else QColor(0, 0, 0, 20 if self.underMouse() else 45))
            else:
                painter.setPen(faded(CHALK, 28))
            painter.drawRoundedRect(card, 6, 6)
            if self.current:
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.setPen(QPen(GOLD if self.hasFocus() else GHOST, 2.5))
                painter.drawRoundedRect(card.adjusted(-2.8, -2.8, 2.8, 2.8), 8.5, 8.5)
            self._paint_face(painter, card, DARK_INK if won else CHALK)

    def _paint_face(self, painter: QPainter, card: QRectF, ink: QColor) -> None:
        font, today = self.font(), self.day == self._today
        font.setPixelSize(
            max(self.fontInfo().pixelSize(), int(min(card.width(), card.height()) * 0.29))
        )
        font.setBold(self.state is not None or today)
        font.setUnderline(today)
        painter.setFont(font)
        painter.setPen(ink if self.isEnabled() or self.state else faded(ink, 110))
        edge = card.height() / 12
        painter.drawText(card.adjusted(edge + 2, edge - 1, 0, 0), str(self.day.day))
        radius = min(card.width(), card.height()) * 0.23
        middle = card.bottomRight() - QPointF(radius * 1.5, radius * 1.4)
        if self.state is not None:
            paint_mark(painter, self.state, middle, radius)
        elif today:
            corners = (QPointF(-0.5, -0.75), QPointF(0.8, 0), QPointF(-0.5, 0.75))
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(GOLD)
            painter.drawPolygon(QPolygonF([middle + corner * radius for corner in corners]))


class Month(QWidget):
    wanted = Signal(object)  # the date that the player goes to, which may be in another month
    activated = Signal()

    def __init__(self, today: date) -> None:
        super().__init__()
        self._day = self._today = today
        self._first_weekday = QLocale().firstDayOfWeek().value
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(0)
        for column in range(7):
            weekday = (self._first_weekday + column - 1) % 7 + 1
            name = QLocale().standaloneDayName(weekday, QLocale.FormatType.ShortFormat)
            grid.addWidget(coloured_label(name, GHOST), 0, column, Qt.AlignmentFlag.AlignCenter)
            grid.setColumnStretch(column, 1)
        self.cards = [DayCard(today) for _ in range(7 * WEEKS)]
        for index, card in enumerate(self.cards):
            grid.addWidget(card, 1 + index // 7, index % 7)
            card.clicked.connect(partial(self._go_to_card, index))
            card.double_clicked.connect(self.activated)

    @property
    def current(self) -> DayCard:
        return next(card for card in self.cards if card.current)

    def present(self, day: date, results: Mapping[date, Day], streak: set[date]) -> None:
        self._day, first = day, day.replace(day=1)
        start = first - timedelta((first.isoweekday() - self._first_weekday) % 7)
        days = [start + timedelta(n) for n in range(len(self.cards))]
        had_focus = any(card.hasFocus() for card in self.cards)
        # The focus moves before any card is hidden, or Qt would send it to another widget.
        current = self.cards[days.index(day)]
        current.present(day, results.get(day), day in streak)
        current.show()
        if had_focus:
            current.setFocus()
        for card, each in zip(self.cards, days, strict=True):
            card.current = card is current
            card.present(each, results.get(each), each in streak)
            card.setVisible(each.month == day.month)
            policy = Qt.FocusPolicy.StrongFocus if card.current else Qt.FocusPolicy.ClickFocus
            card.setFocusPolicy(policy)

    def go_to(self, day: date) -> None:
        self.wanted.emit(max(FIRST_DAY, min(day, self._today)))

    def _go_to_card(self, index: int) -> None:
        self.go_to(self.cards[index].day)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        day, key = self._day, Qt.Key
        targets: dict[int, date] = {
            key.Key_Left: day - timedelta(1),
            key.Key_Right: day + timedelta(1),
            key.Key_Up: day - timedelta(7),
            key.Key_Down: day + timedelta(7),
            key.Key_PageUp: months_later(day, -1),
            key.Key_PageDown: months_later(day, 1),
            key.Key_Home: day.replace(day=1),
            key.Key_End: day.replace(day=monthrange(day.year, day.month)[1]),
        }
        if event.key() in targets:
            self.go_to(targets[event.key()])
        elif event.key() in (key.Key_Return, key.Key_Enter, key.Key_Space):
            self.activated.emit()
        else:
            event.ignore()
