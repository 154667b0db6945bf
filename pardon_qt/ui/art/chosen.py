"""The deck that the options ask for. The code for deck files is imported only for a file."""

from __future__ import annotations

from typing import TYPE_CHECKING
from weakref import WeakValueDictionary

from PySide6.QtCore import QCoreApplication, QObject, Signal

from ...engine.text import Text
from ...model.settings.options import Options
from ..i18n import language_code
from .deck import Deck
from .glyphs import ENGLISH_COURTS, GERMAN_COURTS

if TYPE_CHECKING:
    from .svg_deck import Drawing

_drawn = WeakValueDictionary[str, Deck]()  # by path, for as long as a loader holds the deck


def deck_of(options: Options, colours_count: bool = False) -> Deck:
    """Ours stands in for a file that is not drawn yet, or cannot be used."""
    if deck := _drawn.get(options.deck):
        return deck
    courts = GERMAN_COURTS if language_code(options.language) == "de" else ENGLISH_COURTS
    red_band = options.four_colours and colours_count
    return Deck(options.face == "large", options.four_colours, options.back, courts, red_band)


class DeckLoader(QObject):
    """Has one file at a time drawn, for `deck_of`. Its owner must `stop` it before it goes."""

    finished = Signal()  # A drawing has ended. If it failed, `fault` says why.

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.fault: Text | None = None
        self.drawing: Drawing | None = None
        self._path = ""
        self._held: Deck | None = None
        if application := QCoreApplication.instance():
            application.aboutToQuit.connect(self.stop)

    def load(self, path: str) -> None:
        if self.drawing is not None and path == self._path:
            return
        self.stop()
        self._path, self.fault = path, None
        if not path or path in _drawn:
            self._held = _drawn.get(path)
        else:
            from .svg_deck import Drawing

            self.drawing = Drawing(path, self._take, self)

    def stop(self) -> None:
        if self.drawing is not None:
            self.drawing.stop()
            self.drawing = None

    def _take(self, got: Deck | Text) -> None:
        self.stop()
        if isinstance(got, Deck):
            self._held = _drawn.setdefault(self._path, got)
        else:
            self.fault = Text(
                "the deck {file} cannot be used: {reason}", file=self._path, reason=got
            )
        self.finished.emit()
