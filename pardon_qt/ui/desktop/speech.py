"""Sentences for a screen reader to speak."""

import sys

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QAccessibleEvent
from PySide6.QtWidgets import QApplication, QWidget

GATHER_MS = 40  # what comes of one key is said in one breath, after any change of focus
# Orca 48 drops a sentence if the next one comes before it has got to it. So the next one waits
# for about as long as a fast voice needs, or until the player goes on.
MS_A_LETTER, LONGEST_PAUSE_MS = 50, 4000
_GOING_ON = (QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress)
# Orca 43 ignores announcements. Every Orca speaks a new description of what has the focus, so
# that takes their place. With both, Orca 48 would say everything twice.
BY_DESCRIPTION = sys.platform not in ("win32", "darwin")
LINGER_MS = 3000
# The property of a widget whose accessible interfaces give `passing_description` as their own.
PASSES_DESCRIPTIONS = "passesDescriptions"
_passing: list[str] = []


def passing_description() -> str:
    """The sentence that is being sent just now, or nothing."""
    return "".join(_passing)


def announce(widget: QWidget, text: str) -> None:
    if text and QAccessible.isActive():
        window = widget.window()
        direct = Qt.FindChildOption.FindDirectChildrenOnly
        (window.findChild(_Announcer, options=direct) or _Announcer(window)).add(text)


class _Announcer(QObject):
    """It joins the sentences of one window that follow each other closely."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._waiting: list[str] = []
        self._padded = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._speak)

    def add(self, text: str) -> None:
        self._waiting.append(text.replace("\n", " "))  # A braille display has one line.
        if (handle := self._window.windowHandle()) is not None:
            handle.installEventFilter(self)
        if not self._timer.isActive():
            self._timer.start(GATHER_MS)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _GOING_ON and self._timer.isActive():
            self._timer.start(GATHER_MS)
        return False

    def _speak(self) -> None:
        if not self._waiting:
            return
        text, self._waiting = " ".join(self._waiting), []
        self._timer.start(min(len(text) * MS_A_LETTER, LONGEST_PAUSE_MS))
        if not BY_DESCRIPTION:
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self._window, text))
        elif (focus := QApplication.focusWidget()) is not None:
            # Orca passes over a description that equals the last, as when a key is pressed twice.
            self._padded = not self._padded
            _describe_for_a_moment(focus, text + " " * self._padded)


def _describe_for_a_moment(widget: QWidget, text: str) -> None:
    """A description that stayed would be read again whenever the focus came back.

    Where it can be, it is taken back in silence: Orca 48 drops an event that a like one follows.
    """
    if widget.property(PASSES_DESCRIPTIONS):
        interface = QAccessible.queryAccessibleInterface(widget)
        focus = interface.focusChild() or interface
        event = QAccessibleEvent(focus, QAccessible.Event.DescriptionChanged)
        _passing.append(text)
        QAccessible.updateAccessibility(event)
        _passing.clear()
    else:
        (widget.findChild(_Eraser) or _Eraser(widget)).start(LINGER_MS)
        widget.setAccessibleDescription(text)


class _Eraser(QTimer):
    """Gives a widget its own description back."""

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget, singleShot=True)
        own = widget.accessibleDescription()
        self.timeout.connect(lambda: widget.setAccessibleDescription(own))
