"""In a large window, the text around the table grows with the cards."""

from __future__ import annotations

from PySide6.QtCore import QSize, QSizeF

USUAL = QSize(1440, 640)  # Up to this width or height, text has the desktop's size.
LARGEST = 1.6


def zoom(room: QSize | QSizeF) -> float:
    """It goes in steps, so that the bars are not made over for each pixel of a resize."""
    times = min(room.width() / USUAL.width(), room.height() / USUAL.height(), LARGEST)
    return max(1, round(times, 1))
