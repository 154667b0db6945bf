"""Watches a window for input, and for the pointer leaving it."""

from __future__ import annotations

from time import monotonic

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QApplication, QWidget


class PointerWatch(QObject):
    """Qt also sends Leave for a menu, a dialog, the title bar, minimising and covering, and
    no second one when the pointer goes on from there. So after a Leave, this keeps looking.
    """

    left = Signal()

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._wanted = False
        self._on_a_dialog = False
        self._reshaped = 0.0
        self._timer = QTimer(self, interval=100)
        self._timer.timeout.connect(self._look)
        window.installEventFilter(self)

    def watch(self, wanted: bool) -> None:
        """Starts afresh: only a Leave from now on counts."""
        self._wanted = wanted
        self._timer.stop()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Leave and self._wanted:
            self._on_a_dialog = False
            self._timer.start()
        elif event.type() is QEvent.Type.Enter:
            self._timer.stop()
        elif event.type() in (QEvent.Type.Resize, QEvent.Type.Move):
            self._reshaped = monotonic()
        return False

    def _look(self) -> None:
        window = self._window
        if window.isMinimized() or not window.windowHandle().isExposed():
            self._timer.stop()
            return
        busy = QApplication.activePopupWidget() or QApplication.activeModalWidget()
        # Wayland tells nobody where the pointer is outside their windows.
        point = None if QApplication.platformName().startswith("wayland") else QCursor.pos()
        if busy:
            self._on_a_dialog = point is None or busy.frameGeometry().contains(point)
        if busy or QApplication.mouseButtons() != Qt.MouseButton.NoButton:
            return
        if point is None or not (
            window.frameGeometry().contains(point) or QApplication.widgetAt(point)
        ):
            self._timer.stop()
            # When a dialog closes or the window shrinks under the pointer, the player did not go.
            if not self._on_a_dialog and monotonic() - self._reshaped > 0.4:
                self.left.emit()


class InputWatch(QObject):
    """Tells of every click and key in the window that it filters, before they take effect."""

    touched = Signal()
    pressed = Signal()  # a button of the pointer

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _INPUT:
            self.touched.emit()
        if event.type() is QEvent.Type.MouseButtonPress:
            self.pressed.emit()
        return False


_INPUT = {
    QEvent.Type.MouseButtonPress,
    QEvent.Type.Wheel,
    QEvent.Type.KeyPress,
    QEvent.Type.ShortcutOverride,
}
