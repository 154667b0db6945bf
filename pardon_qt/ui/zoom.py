"""In a large window, the text around the view grows with the cards."""

from __future__ import annotations

from PySide6.QtCore import QSize, QSizeF

USUAL = QSize(1440, 640)  # Up to this width or height, text has the desktop's size.
LARGEST = 1.6


def zoom(room: QSize | QSizeF) -> float:
    """The factor for text. It grows in tenths, so that a resize seldom rebuilds the bars."""
    times = min(room.width() / USUAL.width(), room.height() / USUAL.height(), LARGEST)
    return max(1, round(times, 1))
