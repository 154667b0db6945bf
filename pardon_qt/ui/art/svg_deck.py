"""A deck of KPat or Aisleriot, from the pictures that another process draws of it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from statistics import median

from PySide6.QtCore import QObject, QPointF, QProcess, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import (
    QBitmap,
    QColor,
    QFont,
    QFontInfo,
    QGuiApplication,
    QImage,
    QPainter,
    QRegion,
)

from ...decks.protocol import Request, decode, encode
from ...engine.cards import DECK, Card
from ...engine.text import Text
from ...paths import WORKING_FOLDER, worker_command
from .deck import CORNER, PAPER, Deck

_EDGE = QColor(0, 0, 0, 110)


@dataclass(frozen=True, eq=False, kw_only=True)
class SvgDeck(Deck):
    """The marks on the felt are still ours."""

    __eq__, __hash__ = object.__eq__, object.__hash__

    sides: dict[Card | None, QImage] = field(repr=False)

    @cached_property
    def proportion(self) -> float:
        return median(image.height() / image.width() for image in self.sides.values())

    @property
    def index_height(self) -> float:
        """No file says where its index is. Most have the suit under the rank, in this strip."""
        return min(0.46, 0.36 * self.proportion)

    @property
    def index_width(self) -> float:
        """Some have the rank only in the right corner."""
        return 0.9

    def paint_side(self, painter: QPainter, card: Card | None, size: QSizeF) -> None:
        pixels = (size * painter.device().devicePixelRatioF()).toSize().expandedTo(QSize(1, 1))
        image = self.sides[card].scaled(
            pixels, Qt.AspectRatioMode.IgnoreAspectRatio, Qt.TransformationMode.SmoothTransformation
        )
        # Some cards have no border, and would melt into the one that they lie on.
        with QPainter(image) as edge:
            edge.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
            edge.setPen(_EDGE)
            edge.drawRect(image.rect().adjusted(0, 0, -1, -1))
        painter.drawImage(QRectF(QPointF(), size), image)


class Drawing(QProcess):
    """Draws a file. `take` gets the deck, or the reason why there is none."""

    def __init__(self, path: str, take: Callable[[SvgDeck | Text], None], parent: QObject) -> None:
        super().__init__(parent)
        self._take = take
        self._images: list[QImage] = []
        self.setStandardErrorFile(self.nullDevice())
        self.readyRead.connect(self._read)
        self.finished.connect(self._ended)
        self.errorOccurred.connect(self._failed, Qt.ConnectionType.QueuedConnection)
        self.setWorkingDirectory(WORKING_FOLDER)
        self.start(*worker_command("pardon_qt.decks.process", "deck"))
        fonts = _font("serif", QFont.StyleHint.Serif), _font("sans", QFont.StyleHint.SansSerif)
        self.write(encode(Request(str(Path(path).absolute()), _card_pixels(), *fonts)))

    def stop(self) -> None:
        self._take = lambda _: None
        self.blockSignals(True)
        self.kill()
        self.waitForFinished(1000)
        self.deleteLater()

    def _read(self) -> None:
        while self.canReadLine():
            message = decode(bytes(self.readLine().data()))
            if isinstance(message, Text):
                self._take(message)
            elif isinstance(message, bytes):
                self._images.append(_card_in(message))

    def _ended(self) -> None:
        if len(self._images) <= len(DECK):
            self._take(Text("drawing it takes too much time or memory"))
            return
        deck = SvgDeck(sides=dict(zip((*DECK, None), self._images, strict=True)))
        fits = 0.5 <= deck.proportion <= 2.5
        self._take(deck if fits else Text("its cards are too narrow or too wide"))

    def _failed(self, error: QProcess.ProcessError) -> None:
        if error is self.ProcessError.FailedToStart:
            self._take(Text("its picture cannot be drawn"))


def _font(name: str, hint: QFont.StyleHint) -> str:
    font = QFont(name)
    font.setStyleHint(hint)
    return QFontInfo(font).family()


def _card_pixels() -> int:
    """Enough for the largest screen, so that resizing the window only shrinks the pictures."""
    screens = QGuiApplication.screens()
    height = max(screen.size().height() * screen.devicePixelRatio() for screen in screens)
    return round(min(max(400, height * 0.4), 900))


def _card_in(png: bytes) -> QImage:
    """Cuts off the margin. A card with holes gets paper behind it, to hide what it lies on."""
    image = QImage.fromData(png).convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
    image = image.copy(QRegion(QBitmap.fromImage(image.createAlphaMask())).boundingRect())
    width, height = image.width(), image.height()
    if any(image.pixelColor(width * n // 5, height // 5).alpha() < 128 for n in (1, 4)):
        with QPainter(image) as painter:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOver)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(PAPER)
            painter.drawRoundedRect(image.rect(), CORNER * width, CORNER * width)
    return image
