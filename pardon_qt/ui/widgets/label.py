"""Labels for text that may come from a file or a user."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel


def plain_label(text: str = "", wrap: bool = False) -> QLabel:
    """A label that never takes its text for markup."""
    return QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
