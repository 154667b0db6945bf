"""Watches a window for the pointer leaving it."""

from time import monotonic

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QCursor, QEnterEvent, QMouseEvent, QPointerEvent
from PySide6.QtWidgets import QApplication, QWidget

from .leaving import Decision, Leaving, Sight, WayOut, way_out
from .system import System, by_touch


class PointerWatch(QObject):
    """Tells `Leaving` what happens to a window, and after a Leave keeps asking for its decision."""

    left = Signal()
    way_out_changed = Signal()

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.way_out = WayOut.NONE
        self._window = window
        self._system = System.current()
        self._leaving = Leaving(self._system)
        self._wanted = self._by_touch = False
        self._timer = QTimer(self, interval=100)
        self._timer.timeout.connect(self._look)
        # The banner may change only after the event, which may be a tap on its button.
        self._later = QTimer(self, interval=0, singleShot=True)
        self._later.timeout.connect(self._check_way_out)
        window.installEventFilter(self)

    def watch(self, wanted: bool) -> None:
        """Starts afresh: only a Leave from now on counts."""
        self._wanted = wanted
        self._timer.stop()
        self.way_out = self._find_way_out()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if watched is not self._window:
            if isinstance(event, QPointerEvent) and kind in _POINTING:
                self._follow(event)
        elif kind is QEvent.Type.Show:  # Only the handle sees the moves over every child.
            self._window.windowHandle().installEventFilter(self)
        elif kind is QEvent.Type.Leave and self._wanted and not self._by_touch:
            self._leaving.begin(self._window.size(), monotonic())
            self._timer.start()
        elif isinstance(event, QEnterEvent):
            self._leaving.entered(event.position().toPoint(), monotonic())
            self._timer.stop()
        elif kind in (QEvent.Type.Resize, QEvent.Type.Move):
            self._leaving.reshaped(monotonic())
            self._later.start()
        return False

    def _follow(self, event: QPointerEvent) -> None:
        was_by_touch = self._by_touch
        self._by_touch = by_touch(event)
        if self._by_touch:
            self._timer.stop()
        elif isinstance(event, QMouseEvent):
            self._leaving.moved(event.position().toPoint(), monotonic())
        if event.type() in _LIFTING or (was_by_touch and not self._by_touch):
            self._later.start()

    def _find_way_out(self) -> WayOut:
        if not self._wanted or self._by_touch:
            return WayOut.NONE
        window, own = self._window, self._window.screen()
        screens = [screen.geometry() for screen in (own, *own.virtualSiblings())]
        maximised = window.isMaximized() or window.isFullScreen()
        return way_out(self._system, window.frameGeometry(), screens, maximised)

    def _check_way_out(self) -> None:
        if self._find_way_out() is not self.way_out:
            self.way_out_changed.emit()

    def _look(self) -> None:
        decision = self._leaving.judge(self._sight())
        if decision is not Decision.WAIT:
            self._timer.stop()
        if decision is Decision.LEFT:
            self.left.emit()

    def _sight(self) -> Sight:
        window, point = self._window, QCursor.pos()
        popup = QApplication.activePopupWidget() or QApplication.activeModalWidget()
        return Sight(
            monotonic(),
            point,
            (QApplication.screenAt(point) or window.screen()).geometry(),
            on_window=window.frameGeometry().contains(point) or bool(QApplication.widgetAt(point)),
            shown=not window.isMinimized() and window.windowHandle().isExposed(),
            active=window.isActiveWindow(),
            popup=popup.frameGeometry() if popup else None,
            button_held=QApplication.mouseButtons() != Qt.MouseButton.NoButton,
        )


_LIFTING = {QEvent.Type.TouchEnd, QEvent.Type.MouseButtonRelease}
_POINTING = {QEvent.Type.TouchBegin, QEvent.Type.MouseMove, *_LIFTING}
