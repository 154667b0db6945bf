"""The 52 card items, their cached pictures, and their flight."""

from collections import deque
from collections.abc import Callable, Iterable
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QAbstractAnimation, QObject, QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap
from PySide6.QtWidgets import QGraphicsPixmapItem

from ...engine.cards import Card
from ..art.deck import CORNER, Deck
from .arrangement import Placement
from .card_cache import CardCache

MARKS_LEVEL = 100  # above the cards at rest
AIR_LEVEL = 200


class CardPictures:
    """A deck at one size and pixel ratio. Each picture is drawn when it is first needed."""

    def __init__(self, deck: Deck, size: QSizeF, ratio: float) -> None:
        self.deck, self.size, self.ratio = deck, size, ratio
        self.blur = ceil(size.width() * 0.06)
        self.shadow = self.draw(self._paint_shadow, self.blur)
        self._cache = CardCache(f"{deck} {size.toTuple()}", self._pixels(), ratio)
        self._sides = self._cache.read()

    def keep(self) -> None:
        """Caches the pictures for the next start, except for a deck file, which may change."""
        if type(self.deck) is Deck:
            self._cache.write(self.side)

    def side(self, card: Card | None) -> QPixmap:
        """A card's face, or the back."""
        if card not in self._sides:
            self._sides[card] = self.draw(lambda p: self.deck.paint_side(p, card, self.size))
        return self._sides[card]

    def draw(self, paint: Callable[[QPainter], None], margin: int = 0) -> QPixmap:
        pixmap = QPixmap(self._pixels(margin))
        pixmap.setDevicePixelRatio(self.ratio)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(margin, margin)
            paint(painter)
        return pixmap

    def _pixels(self, margin: int = 0) -> QSize:
        width, height = self.size.width() + 2 * margin, self.size.height() + 2 * margin
        return QSize(ceil(width * self.ratio), ceil(height * self.ratio))

    def _paint_shadow(self, painter: QPainter) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(0, 0, 0, 20))
        for step in range(5):
            grow = self.blur * (step - 1) / 4
            corner = CORNER * self.size.width() + grow
            rect = QRectF(QPointF(), self.size).adjusted(-grow, -grow, grow, grow)
            painter.drawRoundedRect(rect, corner, corner)
        # The card hides the middle, and clear pixels are much quicker to paint than tinted ones.
        rim = 2 * self.blur
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Clear)
        painter.drawRect(QRectF(QPointF(), self.size).adjusted(rim, rim, -rim, -rim))


class CardItem(QGraphicsPixmapItem):
    def __init__(self, card: Card) -> None:
        super().__init__()
        self.card = card
        self.placement = Placement(QPointF(), face_up=False)  # where it will lie at rest
        self.level = 0
        self.stacked = False  # if so, it has no shadow, because stacked shadows add up to black
        self.face_up = False  # what it shows at this moment
        self.shadow = QGraphicsPixmapItem(self)
        self.shadow.setFlag(self.GraphicsItemFlag.ItemStacksBehindParent)
        for item in (self, self.shadow):
            item.setShapeMode(self.ShapeMode.BoundingRectShape)

    def use(self, pictures: CardPictures) -> None:
        self._pictures = pictures
        self.shadow.setPixmap(pictures.shadow)
        self.shadow.setPos(-pictures.blur, -pictures.blur * 0.6)

    def turn(self, face_up: bool) -> None:
        self.face_up = face_up
        picture = self._pictures.side(self.card if face_up else None)
        if picture.cacheKey() != self.pixmap().cacheKey():  # Qt would repaint for the same one
            self.setPixmap(picture)

    def take_off(self) -> None:
        self.setZValue(AIR_LEVEL + self.level)
        self.shadow.setVisible(not self.stacked)

    def tilt(self, angle: float, scale: float) -> None:
        """Rotates and scales the card. Only a tilted card is smoothed, since smoothing blurs."""
        modes, plain = Qt.TransformationMode, (angle, scale) == (0, 1)
        mode = modes.FastTransformation if plain else modes.SmoothTransformation
        self.setTransformationMode(mode)
        self.setTransformOriginPoint(self.boundingRect().center())
        self.setRotation(angle)
        self.setScale(scale)

    def land(self) -> None:
        if self.rotation() or self.scale() != 1:
            self.tilt(0, 1)
        self.setPos(self.placement.at)
        self.turn(self.placement.face_up)
        self.setZValue(self.level)
        self.shadow.setVisible(not self.stacked)


class Leg(NamedTuple):
    """One straight stretch of a flight. It starts after `wait` ms, and takes `time` ms."""

    to: Placement
    time: float
    wait: float = 0
    angle: float = 0  # in degrees, clockwise
    scale: float = 1
    steady: bool = False  # if not, it slows down towards its end


class _Flight:
    def __init__(self, legs: Iterable[Leg], since: float) -> None:
        self.legs = deque(legs)
        self.since = since
        self.origin: QPointF | None = None
        self.angle, self.scale = 0.0, 1.0  # at the origin


class Flights(QAbstractAnimation):
    """Moves every flying card, on Qt's animation clock. It stops when the last one lands."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.pace = 1.0  # 0 is no animation; more is slower
        self._flights: dict[CardItem, _Flight] = {}

    def __contains__(self, item: CardItem) -> bool:
        return item in self._flights

    @property
    def busy(self) -> bool:
        return bool(self._flights)

    def send(self, item: CardItem, *legs: Leg) -> None:
        """Flies a card along the legs, from wherever it is now, and lands it at its placement."""
        if not self.pace:
            item.land()
            return
        if self.state() is not self.State.Running:
            self.start()
        self._flights[item] = _Flight(legs, self.currentTime() / self.pace)

    def catch(self, item: CardItem) -> None:
        self._flights.pop(item, None)

    def land_all(self) -> None:
        for item in self._flights:
            item.land()
        self._flights.clear()
        self.stop()

    def duration(self) -> int:
        return -1

    def updateCurrentTime(self, now: int) -> None:
        for item, flight in list(self._flights.items()):
            if not self._advance(item, flight, now / self.pace):
                del self._flights[item]
                item.land()
        if now and not self._flights:
            self.stop()

    @staticmethod
    def _advance(item: CardItem, flight: _Flight, now: float) -> bool:
        while flight.legs:
            leg = flight.legs[0]
            done = (now - flight.since - leg.wait) / leg.time
            if done < 0:
                return True
            if flight.origin is None:
                flight.origin = item.pos()
                flight.angle, flight.scale = item.rotation(), item.scale()
                item.take_off()
            if done > 0.15 and item.face_up != leg.to.face_up:
                item.turn(leg.to.face_up)
            way = min(1, done if leg.steady else 1 - (1 - done) ** 3)
            item.setPos(flight.origin + (leg.to.at - flight.origin) * way)
            if (leg.angle, leg.scale, flight.angle, flight.scale) != (0, 1, 0, 1):
                item.tilt(
                    flight.angle + (leg.angle - flight.angle) * way,
                    flight.scale + (leg.scale - flight.scale) * way,
                )
            if done < 1:
                return True
            flight.since += leg.wait + leg.time
            flight.origin = None
            flight.legs.popleft()
        return False
