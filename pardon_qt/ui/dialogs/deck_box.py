"""The choice of cards: our two faces, the installed decks, and any file."""

from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QWheelEvent

from ...model.settings.options import CHOICES, Options
from ..art.chosen import DeckLoader
from ..art.installed import installed_decks
from ..desktop.files import ask_for_file
from ..desktop.speech import announce
from ..widgets.controls import Choice
from ..widgets.label import plain_label
from ..words import sentence, tr

_FACES = CHOICES["face"]


class DeckBox(Choice):
    """`face` and `deck` hold the choice. A refused deck gives way to the last usable one."""

    chosen = Signal()

    def __init__(self, language: str) -> None:
        super().__init__()
        self.face, self.deck = Options().face, ""
        self.remark = plain_label(wrap=True)
        self.remark.hide()
        self.loader = DeckLoader(self)
        self.loader.finished.connect(self._show_outcome)
        self._usable = ""
        self._stepping = self._from_file = False
        for name, face in zip((tr("Classic"), tr("Large print")), _FACES, strict=True):
            self.addItem(name, face)
        for path, name in installed_decks(language).items():
            self.addItem(name, path)
        self.addItem(tr("Open a deck…"))
        self.setMaxVisibleItems(24)
        self.currentIndexChanged.connect(self._take_entry)
        self.activated.connect(self._open_if_asked)

    def show_options(self, options: Options) -> None:
        self.face, self.deck = options.face, options.deck
        self._usable = self.deck
        self._show_choice()
        self._try(self.deck)

    def room_for_text(self) -> int:
        """A file's long name must not widen the dialog."""
        return min(super().room_for_text(), 12 * self.fontMetrics().height())

    def shown_text(self) -> str:
        """A name that is too long keeps both its ends, which tell decks apart."""
        name, room, metrics = self.currentText(), self.room_for_text(), self.fontMetrics()
        if metrics.horizontalAdvance(name) <= room:
            return name
        return metrics.elidedText(name, Qt.TextElideMode.ElideMiddle, room)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Arrow keys may pass over the last entry. Only Enter or Space opens its dialog."""
        if self._on_last and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self._open_if_asked()
            return
        self._stepping = True
        super().keyPressEvent(event)
        self._stepping = False

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._stepping = True
        super().wheelEvent(event)
        self._stepping = False

    @property
    def _on_last(self) -> bool:
        return self.currentIndex() == self.count() - 1

    def _take_entry(self) -> None:
        if self.currentIndex() < len(_FACES):
            self.face = self.currentData()
            self._try("")
        elif not self._on_last:
            self._try(self.currentData())

    def _open_if_asked(self) -> None:
        if self._on_last and not self._stepping:
            self._show_choice()
            kinds = tr("Decks of KPat or Aisleriot (*.svg *.svgz)")
            ask_for_file(self.window(), tr("Open a deck"), kinds, self._take_file)

    def _take_file(self, path: str) -> None:
        self._try(str(Path(path)), from_file=True)

    def _try(self, path: str, from_file: bool = False) -> None:
        self.deck, self._from_file = path, from_file
        self.loader.load(path)
        self._show_outcome()

    def _show_outcome(self) -> None:
        if self.loader.drawing is not None:
            self.remark.setText(tr("Drawing the cards…"))
        else:
            fault = self.loader.fault
            self.remark.setText(sentence(fault) if fault else "")
            self.deck = self._usable = self._usable if fault else self.deck
            if fault:
                announce(self, self.remark.text())
            if self._from_file:
                self._show_choice()
        self.remark.setVisible(bool(self.remark.text()))
        self.chosen.emit()

    def _show_choice(self) -> None:
        self.blockSignals(True)
        if self.deck and self.findData(self.deck) < 0:
            self.insertItem(self.count() - 1, Path(self.deck).name, self.deck)
        self.setCurrentIndex(self.findData(self.deck or self.face))
        self.blockSignals(False)
