"""Lets a winner make a wish. The text is never stored."""

from random import Random

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPaintEvent
from PySide6.QtWidgets import QLineEdit, QPushButton, QWidget

from ..art.shapes import outline, placed
from ..desktop.speech import announce
from ..desktop.system import largest_window
from ..table.felt import CHALK, GOLD
from ..widgets.boxes import STRETCH, column, row
from ..widgets.label import centred, coloured_label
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
        invitation = tr("Type your wish, or just think it. It is never stored.")
        self._words = centred(coloured_label(invitation, CHALK, 1 + 0.5 / text_scale(), wrap=True))
        self._wish = QLineEdit()
        self._wish.setAccessibleName(tr("Your wish"))
        self._wish.setFont(self._words.font())
        self._wish.setInputMethodHints(Qt.InputMethodHint.ImhSensitiveData)
        self._button = QPushButton(tr("Let it fly"), default=True)
        self._button.clicked.connect(self._fly)
        parts = self._words, self._wish, row(STRETCH, self._button, STRETCH)
        self.setLayout(column(*parts, margins=(28, _SKY_HEIGHT, 28, 22), spacing=16))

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
