"""Tells the window systems apart, where they need different handling."""

from __future__ import annotations

from enum import Enum, auto

from PySide6.QtGui import QGuiApplication

TITLE_BAR_HEIGHT = 32  # room to leave for it, as a window cannot know it before it is shown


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
