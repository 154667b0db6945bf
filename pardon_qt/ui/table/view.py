"""The widget that shows a table. It holds the scene, the input and the marks together."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QGraphicsView, QWidget

from ...engine.base import Move
from ...model.change import Change
from ...model.model import Model
from .input import Input
from .keyboard import Keyboard
from .marks import Marks
from .pointer import Pointer
from .scene import TableScene
from .steps import Step

_REDRAWN_BY = {
    QEvent.Type.Show,
    QEvent.Type.DevicePixelRatioChange,
    QEvent.Type.PaletteChange,
    QEvent.Type.LanguageChange,
}


class TableView(QGraphicsView):
    def __init__(self, model: Model) -> None:
        super().__init__()
        # Make the viewport ourselves. To wrap Qt's own, PySide6 would load every widget class.
        self.setViewport(QWidget())
        self.model = model
        self.table_scene = TableScene(self, model)
        self.input = Input(self.table_scene, model)
        self.attention = self.input.attention
        self.pointer, self._keyboard = Pointer(self.input), Keyboard(self.input)
        self._marks = Marks(self.table_scene, self.attention)
        self.input.attention_changed.connect(self._marks.draw)
        self.table_scene.flights.finished.connect(self._marks.draw)
        self.setScene(self.table_scene)
        self.setFrameShape(self.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        # The felt covers everything, so Qt need not fill the viewport first.
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.viewport().setAutoFillBackground(False)
        self.setInteractive(False)
        self.setAcceptDrops(False)
        self.viewport().setAcceptDrops(False)
        self.viewport().setMouseTracking(True)

    def refresh(self, change: Change) -> None:
        if change is Change.NOTICE:
            self.pointer.let_go()
        else:
            self.pointer.forget()
            self.attention.selected = self.attention.hint = self.attention.mistake = None
            self.attention.shaken = self.attention.named = ()
        self.table_scene.follow(change)
        self._mark_anew()

    def redraw(self) -> None:
        """Puts every card in its place at once."""
        self.pointer.let_go()
        self.table_scene.redraw()
        self._mark_anew()

    def show_hint(self, move: Move | None, steps: Sequence[Step] = ()) -> None:
        self.attention.hint, self.attention.steps, self.attention.selected = move, steps, None
        self._marks.draw()

    def show_mistake(self, move: Move) -> None:
        self.attention.mistake = move
        self._marks.draw()

    def _mark_anew(self) -> None:
        if self.isVisible():
            attention, arrangement = self.attention, self.table_scene.arrangement
            attention.selected = attention.selected and arrangement.nearest(attention.selected)
            attention.cursor = attention.cursor and arrangement.nearest(attention.cursor)
            self._marks.draw()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (study := self.model.shown.study) is not None:
            study.pause()
        self.pointer.press(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.pointer.double_click(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.pointer.move(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.pointer.release(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # the view never scrolls

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(self._keyboard.press(event))
        if event.isAccepted():
            self.attention.uses_keys = True
            self.pointer.let_go()
            self._marks.draw()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.pointer.let_go()
        self._marks.draw()
        super().focusOutEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.table_scene.setSceneRect(QRectF(self.viewport().rect()))
        super().resizeEvent(event)
        if self.viewport().isVisible():  # otherwise the Show event will redraw
            self.redraw()

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Leave:
            self.pointer.leave()
        return super().viewportEvent(event)

    def event(self, event: QEvent) -> bool:
        handled = super().event(event)
        if event.type() in _REDRAWN_BY and self.isVisible():
            self.redraw()
        return handled
