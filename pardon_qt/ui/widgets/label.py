"""Labels for text that may come from a file or a user."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QLabel

from .style import css, scaled


def plain_label(text: str = "", wrap: bool = False) -> QLabel:
    """A label that never takes its text for markup."""
    return QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)


def coloured_label(
    text: str, colour: QColor, times: float = 1, bold: bool = False, wrap: bool = False
) -> QLabel:
    label = plain_label(text, wrap)
    label.setFont(scaled(label.font(), times, bold))
    label.setStyleSheet(f"color: {css(colour)}")
    return label


def centred(label: QLabel) -> QLabel:
    label.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
    return label
