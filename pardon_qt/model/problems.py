"""What went wrong, waiting for the player to read it."""

from PySide6.QtCore import QObject, Signal

from ..engine.text import Text


class Problems(QObject):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.unread: list[Text] = []
        self._told: set[str] = set()
        self._passing: Text | None = None

    def report(self, text: Text) -> None:
        """A lasting problem. It may come back with every move, so it is told only once."""
        if str(text) not in self._told:
            self._told.add(str(text))
            self.tell(text)

    def tell(self, text: Text) -> None:
        """Something that has just happened. It is told each time, and stays until dismissed."""
        self.unread = [*(other for other in self.unread if str(other) != str(text)), text]
        self.changed.emit()

    def withdraw(self, text: Text) -> None:
        """The problem is over, whether or not the player has read of it."""
        self.unread = [other for other in self.unread if other is not text]
        self.changed.emit()

    def complain(self, text: Text) -> None:
        """A refusal of what the player just asked for. It passes when play goes on."""
        self.forget_passing()
        self._passing = text
        self.unread.append(text)
        self.changed.emit()

    def forget_passing(self) -> None:
        self.unread = [text for text in self.unread if text is not self._passing]

    def dismiss(self) -> None:
        del self.unread[-1:]
        self.changed.emit()
