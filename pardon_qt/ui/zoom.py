"""How large text is: the size that the player chose, and more in a large window."""

from PySide6.QtCore import QCoreApplication, QSize, QSizeF

USUAL = QSize(1440, 640)  # Up to this width or height, text has the desktop's size.
LARGEST = 1.6
TEXT_SCALE = "text_scale"  # the name of the application's property


def text_scale() -> float:
    """The player's text size, from 1 to 2. Widgets' fonts have it already, but pixels do not."""
    application = QCoreApplication.instance()
    return float((application and application.property(TEXT_SCALE)) or 1)


def zoom(room: QSize | QSizeF) -> float:
    """A large window's factor. It grows in tenths, so that a resize seldom rebuilds the bars."""
    times = min(room.width() / USUAL.width(), room.height() / USUAL.height(), LARGEST)
    return max(1, round(times, 1))
