"""A list in chalk on a dark ground. Each row has a figure, a heading and a sentence."""

from __future__ import annotations

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPen
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from ..table.felt import CHALK, GHOST, GOLD
from .style import scaled

Index = QModelIndex | QPersistentModelIndex
PADDING = 5
_PARTS = Qt.ItemDataRole.UserRole
_WRAP = Qt.TextFlag.TextWordWrap


class StoryList(QListWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setItemDelegate(_Row(self))
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setWordWrap(True)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setStyleSheet("""
            QListWidget { background: transparent; border: none }
            QScrollBar { background: transparent; width: 12px }
            QScrollBar::handle {
                background: rgba(255, 255, 255, 90); border-radius: 4px; margin: 2px;
                min-height: 24px
            }
            QScrollBar::add-line, QScrollBar::sub-line { height: 0 }
            QScrollBar::add-page, QScrollBar::sub-page { background: none }
        """)

    def add(self, figure: str, colour: QColor, heading: str, story: str, spoken: str) -> None:
        row = QListWidgetItem(spoken, self)
        row.setData(_PARTS, (figure, colour, heading, story))


class _Row(QStyledItemDelegate):
    def __init__(self, view: StoryList) -> None:
        super().__init__(view)
        self._view = view

    def _font(self, scale: float = 1) -> QFont:
        return scaled(self._view.font(), scale, bold=True)

    def _boxes(self, index: Index) -> tuple[QRect, QRect]:
        """The rectangles of the heading and the sentence, relative to the row's corner."""
        _, _, heading, story = index.data(_PARTS)
        left = QFontMetrics(self._font(1.3)).horizontalAdvance("–100 %") + 2 * PADDING
        room = QRect(left, PADDING, self._view.viewport().width() - left - PADDING, 9999)
        first = QFontMetrics(self._font()).boundingRect(room, _WRAP, heading)
        room.moveTop(first.bottom() + 1)
        second = self._view.fontMetrics().boundingRect(room, _WRAP, story)
        for box in (first, second):
            box.setWidth(room.width())
        return first, second

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, self._boxes(index)[1].bottom() + PADDING + 1)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        figure, colour, heading, story = index.data(_PARTS)
        first, second = (box.translated(option.rect.topLeft()) for box in self._boxes(index))
        focus = option.state & QStyle.StateFlag.State_HasFocus
        chosen = option.state & QStyle.StateFlag.State_Selected
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(GOLD, 1.5) if focus else QPen(Qt.PenStyle.NoPen))
        painter.setBrush(QColor(255, 255, 255, 40 if chosen else 0))
        painter.drawRoundedRect(option.rect.adjusted(1, 1, -1, -1), 8, 8)
        margin = QRect(option.rect)
        margin.setRight(first.left())
        for box, flags, font, ink, text in (
            (margin, Qt.AlignmentFlag.AlignCenter, self._font(1.3), colour, figure),
            (first, _WRAP, self._font(), CHALK, heading),
            (second, _WRAP, self._view.font(), GHOST, story),
        ):
            painter.setFont(font)
            painter.setPen(ink)
            painter.drawText(box, flags, text)
        painter.restore()
