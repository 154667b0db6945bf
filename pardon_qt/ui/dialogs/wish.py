"""Lets a winner make a wish. The text is never stored."""

from __future__ import annotations

from random import Random

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QLineEdit, QPushButton, QVBoxLayout, QWidget

from ..art.shapes import outline, placed
from ..desktop.speech import announce
from ..desktop.system import largest_window
from ..table.felt import CHALK, GOLD
from ..widgets.label import plain_label
from ..words import tr
from ..zoom import text_scale
from .base import Dialog

_STAR = "M 0 -1, Q .12 -.12 1 0, Q .12 .12 0 1, Q -.12 .12 -1 0, Q -.12 -.12 0 -1"
_SKY_HEIGHT = 120


class WishDialog(Dialog):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window, tr("Your wish"))
        self.setMinimumWidth(min(round(460 * text_scale()), largest_window(self).width()))
        self._made = False
        self._words = plain_label(
            tr("Type your wish, or just think it. It is never stored."), wrap=True
        )
        self._words.setAlignment(Qt.AlignmentFlag.AlignCenter)
        palette, font = self._words.palette(), self._words.font()
        palette.setColor(QPalette.ColorRole.WindowText, CHALK)
        font.setPointSizeF(font.pointSizeF() * (1 + 0.5 / text_scale()))
        self._words.setPalette(palette)
        self._words.setFont(font)
        self._wish = QLineEdit()
        self._wish.setAccessibleName(tr("Your wish"))
        self._wish.setFont(font)
        self._wish.setInputMethodHints(Qt.InputMethodHint.ImhSensitiveData)
        self._button = QPushButton(tr("Let it fly"), default=True)
        self._button.clicked.connect(self._fly)
        column = QVBoxLayout(self)
        column.setContentsMargins(28, _SKY_HEIGHT, 28, 22)
        column.setSpacing(16)
        column.addWidget(self._words)
        column.addWidget(self._wish)
        column.addWidget(self._button, alignment=Qt.AlignmentFlag.AlignHCenter)

    def _fly(self) -> None:
        if self._made:
            self.accept()
            return
        self._made = True
        self._wish.setText("")
        self._wish.hide()
        self._words.setText(tr("It is on its way. May it come true!"))
        self._button.setText(tr("Close"))
        announce(self, self._words.text())
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        night = QLinearGradient(0, 0, 0, self.height())
        night.setColorAt(0, QColor("#0b1233"))
        night.setColorAt(1, QColor("#2c3478"))
        sky, star = Random(1992), outline(_STAR)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(self.rect(), night)
            for _ in range(40):
                x, y = sky.uniform(0, self.width()), sky.uniform(0, _SKY_HEIGHT - 14)
                painter.fillPath(placed(star, x, y, sky.uniform(1.5, 5)), CHALK)
            size = 48 if self._made else 24
            painter.fillPath(placed(star, self.width() / 2, _SKY_HEIGHT / 2, size), GOLD)
