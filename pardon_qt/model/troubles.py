"""What went wrong, waiting for the player to read it."""

from __future__ import annotations

from PySide6.QtCore import QObject, Signal

from ..engine.text import Text


class Troubles(QObject):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.unread: list[Text] = []
        self._told: set[str] = set()

    def report(self, text: Text, once: bool = True) -> None:
        """A trouble that comes back with every move is told only once."""
        if not once or str(text) not in self._told:
            self._told.add(str(text))
            self.unread = [*(old for old in self.unread if str(old) != str(text)), text]
            self.changed.emit()

    def dismiss(self) -> None:
        del self.unread[-1:]
        self.changed.emit()
