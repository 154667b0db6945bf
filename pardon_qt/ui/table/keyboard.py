"""The keys of the table: a cursor, and each patience's own."""

from __future__ import annotations

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from .input import Input

_ARROWS = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
_CLICKS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)


class Keyboard:
    def __init__(self, input_: Input) -> None:
        self._input, self._scene, self._attention = input_, input_.scene, input_.attention

    def press(self, event: QKeyEvent) -> bool:
        """Whether the key was one of the table's."""
        key, selected = Qt.Key(event.key()), self._attention.selected
        commanding = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
        if event.modifiers() & commanding:
            return False
        if key in _ARROWS or key in _CLICKS:
            self._use_cursor(key)
        elif key is Qt.Key.Key_Escape:
            held = self._attention.dragged or selected
            self._input.act(None, None)
            return held is not None  # else Esc is the window's
        elif event.text().isalnum():
            spots = self._scene.layout.spots
            intent = self._scene.presenter.press(event.text().upper(), spots, selected)
            self._input.act(intent, selected)
        else:
            return False
        return True

    def _use_cursor(self, key: Qt.Key) -> None:
        """The first press only brings the cursor up."""
        cursor, layout = self._attention.cursor, self._scene.layout
        self._attention.pointer = None
        if cursor is None:
            self._input.move_cursor(self._attention.selected or layout.spots[0])
        elif key in _ARROWS:
            self._input.move_cursor(layout.beside(cursor, *_ARROWS[key]))
        else:
            self._input.click(cursor)
