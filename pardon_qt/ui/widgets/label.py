"""Labels for text that may come from a file or a user."""

from __future__ import annotations

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QLabel

from .style import css, scaled


def plain_label(text: str = "", wrap: bool = False) -> QLabel:
    """A label that never takes its text for markup."""
    return QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)


def coloured_label(text: str, colour: QColor, times: float = 1, bold: bool = False) -> QLabel:
    label = plain_label(text)
    label.setFont(scaled(label.font(), times, bold))
    label.setStyleSheet(f"color: {css(colour)}")
    return label
