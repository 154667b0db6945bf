"""The view's keys: those of the cursor, those that read aloud, and each game's own."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from ...engine.text import Text
from ..desktop.key_caps import cap_of
from ..desktop.speech import announce
from ..words import sentence
from .arrangement import Spot
from .input import Input
from .reading import reading

_ARROWS = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
_CLICKS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
_ENDS = {Qt.Key.Key_Home: 0, Qt.Key.Key_End: -1}
_STEPS_IN_SUIT = {Qt.Key.Key_PageDown: -1, Qt.Key.Key_PageUp: 1}
_CURSOR_KEYS = (*_ARROWS, *_CLICKS, *_ENDS, *_STEPS_IN_SUIT)
_LETTERS_FOR_KEYS = {"D": Qt.Key.Key_PageDown, "U": Qt.Key.Key_PageUp}  # laptops lack these keys


class Keyboard:
    def __init__(self, input_: Input) -> None:
        self._input, self._scene, self._attention = input_, input_.scene, input_.attention

    def press(self, event: QKeyEvent) -> bool:
        """Handles a key, and returns whether it was used."""
        key, selected = Qt.Key(event.key()), self._attention.selected
        commanding = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
        if event.modifiers() & commanding:
            return False
        cap = "" if key in _CURSOR_KEYS else cap_of(event)
        key, presenter = _LETTERS_FOR_KEYS.get(cap, key), self._scene.presenter
        if key in _CURSOR_KEYS:
            self._use_cursor(key)
        elif key is Qt.Key.Key_Escape:
            held = self._attention.dragged or selected
            self._input.act(None, None)
            return held is not None  # with nothing held, the window handles Esc
        elif not cap:
            return False
        elif text := reading(cap, presenter, self._attention.cursor, self._input.model):
            self._input.read_out.emit(text)  # the selection and the hint stay
        else:
            intent = presenter.press(cap, self._scene.arrangement.spots, selected)
            self._input.act(intent, selected)
            return intent is not None  # an unused key may be a shortcut, such as H for a hint
        return True

    def _use_cursor(self, key: Qt.Key) -> None:
        """Moves the cursor or clicks with it. If it is hidden, the key only shows it."""
        cursor, arrangement = self._attention.cursor, self._scene.arrangement
        self._attention.pointer = None
        if cursor is None:
            self._input.move_cursor(self._attention.selected or arrangement.spots[0])
        elif key in _ARROWS:
            self._go(arrangement.beside(cursor, *_ARROWS[key]))
        elif key in _ENDS:
            part_of = self._scene.presenter.describer.part_of
            self._go([s for s in arrangement.spots if part_of(s) == part_of(cursor)][_ENDS[key]])
        elif key in _STEPS_IN_SUIT:
            self._go(
                self._scene.presenter.next_in_suit(cursor, _STEPS_IN_SUIT[key], arrangement.spots)
            )
        else:
            self._input.enter(cursor)

    def _go(self, goal: Spot | Text) -> None:
        if isinstance(goal, Text):
            self._input.refused.emit(goal)
        elif goal == self._attention.cursor:
            # Repeat the name, because a screen reader is silent when the focus does not move.
            announce(self._scene.views()[0], sentence(self._scene.presenter.describer.name(goal)))
        else:
            self._input.move_cursor(goal)
