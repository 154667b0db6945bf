"""The window's two forms, each with its own place: the large window and the desk accessory."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QPoint, QRect, QSize, Qt
from PySide6.QtWidgets import QApplication, QMainWindow, QToolButton

from ...engine.text import Text
from ...model.settings.settings import Settings
from ...model.signals import TypedSignal
from ..actions import Actions
from ..zoom import text_scale
from .system import System

if TYPE_CHECKING:
    from PySide6.QtWidgets import QSystemTrayIcon

_SIZES = {"window": QSize(1280, 800), "accessory": QSize(600, 400)}


class Accessory(QObject):
    def __init__(self, window: QMainWindow, actions: Actions, settings: Settings) -> None:
        super().__init__(window)
        self.complained = TypedSignal[Text](self)
        self._window = window
        self._actions, self._settings = actions, settings
        self._form = "window"
        self.tray: QSystemTrayIcon | None = None
        self._way_back: QToolButton | None = None
        self._back = actions.add(Text("Large window"), actions.accessory.toggle)
        self._show = actions.add(Text("Show or hide"), self._show_or_hide)
        actions.accessory.toggled.connect(self._switch)
        if isinstance(application := QApplication.instance(), QApplication):
            application.applicationStateChanged.connect(self._answer_the_dock)
        self._restore_place()

    def keep_place(self) -> None:
        if self._window.windowHandle() is not None:
            self._settings.geometries[self._form] = self._window.saveGeometry()
            self._settings.save()

    def _restore_place(self) -> None:
        window, geometry = self._window, self._settings.geometries.get(self._form)
        if geometry is None or not window.restoreGeometry(geometry):
            screen = window.screen().availableGeometry()
            size = _SIZES[self._form] * (1 + text_scale()) / 2
            place = QRect(QPoint(), size.boundedTo(screen.size() * 0.92))
            place.moveCenter(screen.center())
            window.setGeometry(place)

    def _switch(self, small: bool) -> None:
        window = self._window
        self.keep_place()
        self._form = "accessory" if small else "window"
        window.setWindowState(Qt.WindowState.WindowNoState)
        self._stay_on_top(small)
        self._restore_place()
        if self._way_back is None:
            self._way_back = QToolButton()
            self._way_back.setDefaultAction(self._back)
            window.statusBar().addPermanentWidget(self._way_back)
        self._way_back.setVisible(small)
        if self.tray is None:
            from .tray import make_tray  # only now, for a quick start

            self.tray = make_tray(window, self._show, self._back, self._actions.quit)
        if self.tray is not None:
            self.tray.setVisible(small)
            if window.windowHandle() is not None:
                window.show()  # it may have been hidden in the tray

    def _stay_on_top(self, on: bool) -> None:
        """The widget's own setWindowFlag would hide the window, which then loses the keyboard."""
        window, hint = self._window, Qt.WindowType.WindowStaysOnTopHint
        flags = window.windowFlags() | hint if on else window.windowFlags() & ~hint
        window.overrideWindowFlags(flags)
        if handle := window.windowHandle():
            handle.setFlags(flags)
        if on and System.current() is System.WAYLAND:
            self.complained.emit(Text("on Wayland, only your desktop can keep this table on top"))

    def _answer_the_dock(self, state: Qt.ApplicationState) -> None:
        """Qt reports each click in the Dock as becoming active, even if the program already is."""
        in_the_tray = self._form == "accessory" and self._window.isHidden()
        active = state is Qt.ApplicationState.ApplicationActive
        if System.current() is System.MACOS and active and in_the_tray:
            self._show_or_hide()

    def _show_or_hide(self) -> None:
        if self._window.isVisible() and not self._window.isMinimized():
            self.keep_place()
            self._window.hide()
        else:
            self._window.showNormal()
            self._window.activateWindow()
