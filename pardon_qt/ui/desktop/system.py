"""Which window system this is, how much room its screen has, and whether that was touched."""

from __future__ import annotations

from enum import Enum, auto

from PySide6.QtCore import QSize
from PySide6.QtGui import QGuiApplication, QPointerEvent
from PySide6.QtWidgets import QWidget

_TITLE_BAR_HEIGHT = 32  # room to leave for it, as a window cannot know it before it is shown


class System(Enum):
    X11 = auto()  # and any that is not named here
    WAYLAND = auto()
    WINDOWS = auto()
    MACOS = auto()

    @staticmethod
    def current() -> System:
        name = QGuiApplication.platformName().partition("-")[0]  # as in "wayland-egl"
        named = {"wayland": System.WAYLAND, "windows": System.WINDOWS, "cocoa": System.MACOS}
        return named.get(name, System.X11)


def by_touch(event: QPointerEvent) -> bool:
    from PySide6.QtGui import QInputDevice  # only now, for a quick start

    return event.deviceType() is QInputDevice.DeviceType.TouchScreen


def largest_window(widget: QWidget) -> QSize:
    """The size that fits on the widget's screen, with a frame around it."""
    return widget.screen().availableSize() - QSize(8, _TITLE_BAR_HEIGHT)


def on_a_narrow_screen(widget: QWidget) -> bool:
    return widget.screen().availableSize().width() < 52 * widget.fontMetrics().height()
