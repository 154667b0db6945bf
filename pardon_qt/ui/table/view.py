"""The picture of the game: a function of the position, which the cards fly to catch up with."""

from __future__ import annotations

from math import cos, sin, tau
from typing import Any

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QGraphicsScene, QGraphicsView

from ...engine.base import SHUFFLE, Status
from ...engine.cards import DECK, Cards
from ...model.session import Change, Session
from .cards import CardItem, Flights, Leg, Pictures
from .felt import felt_colour, paint_felt
from .layout import Layout, Lie, Style, deck_of
from .styles import STYLES

PACES = {"off": 0.0, "fast": 0.55, "normal": 1.0, "slow": 1.9}
FLIGHT = 260  # ms


class TableView(QGraphicsView):
    arranged = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.setScene(QGraphicsScene(self))
        self.scene().setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.setFrameShape(self.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setViewportUpdateMode(self.ViewportUpdateMode.BoundingRectViewportUpdate)
        self.setInteractive(False)
        self.setAcceptDrops(False)
        self.viewport().setAcceptDrops(False)
        self.cards = [CardItem(card) for card in DECK]
        for item in self.cards:
            self.scene().addItem(item)
        self.flights = Flights(self)
        self._celebrating = False
        self._covered = 0
        self.pictures: Pictures | None = None
        self.manner, self.plan = self._lay_out()
        session.settings.changed.connect(self.redraw)

    def keep_clear(self, height: int) -> None:
        """Keeps the cards out of a strip along the bottom."""
        before, self._covered = self._covered, height
        if height != before and self.manner.position is self.session.game.position:
            self._fly(Change.SEEK)

    def end_celebration(self) -> None:
        if self._celebrating:
            self._celebrating = False
            self.flights.land_all()

    def redraw(self) -> None:
        """Puts every card in its place at once."""
        self.flights.land_all()
        if self.isVisible():
            self._arrange()
            for item in self.cards:
                item.land()
            self.arranged.emit()

    def shake(self, cards: Cards) -> None:
        reach = self.plan.card.width() * 0.06
        for item in (self.cards[card] for card in cards):
            sways = [item.lie._replace(at=item.lie.at + QPointF(reach * n, 0)) for n in (1, -1, 0)]
            self.flights.send(item, *(Leg(lie, 70) for lie in sways))

    def follow(self, change: Change) -> None:
        self.end_celebration()
        self._fly(change)

    def _fly(self, change: Change) -> None:
        if self.pictures is None or not self.isVisible():
            self.manner, self.plan = self._lay_out()
            return
        before = {item: item.lie for item in self.cards}
        size = self.plan.card
        self._arrange()
        game = self.session.game
        order = [self.cards[card] for card in self.plan.lies]
        moved = [item for item in order if item.lie != before[item]]
        for item in order:
            if item.lie == before[item] and item not in self.flights:
                item.land()
            elif self.plan.card != size:
                item.turn(item.face_up)
        if change is Change.DEAL:
            self._deal(order)
        elif change is Change.MOVE and game.status is Status.WON:
            self._celebrate(order, moved)
        elif change is Change.MOVE and game.played[-1] == SHUFFLE:
            in_run = [i for i in order if any(r.contains(i.lie.at) for r in self.plan.runs)]
            self._deal([item for item in order if item in moved or item not in in_run])
        else:
            for item in moved:
                self.flights.send(item, Leg(item.lie, FLIGHT))
        self.arranged.emit()

    def _deal(self, items: list[CardItem]) -> None:
        heap = Lie(self.plan.dealer, face_up=False)
        for n, item in enumerate(items):
            self.flights.send(item, Leg(heap, FLIGHT), Leg(item.lie, FLIGHT, wait=40 + 11 * n))

    def _celebrate(self, items: list[CardItem], moved: list[CardItem]) -> None:
        """The last cards go home; then all dance once round a ring."""
        self._celebrating = True
        card, room = self.plan.card, self.viewport().size()
        x = (room.width() - card.width()) / 2
        y = (room.height() - self._covered - card.height()) / 2
        homing = 35 * len(moved)
        for n, item in enumerate(items):
            turns = [(n + step) / len(items) * tau for step in range(0, 16, 2)]
            ring = [Lie(QPointF(x + 0.8 * x * sin(t), y - 0.9 * y * cos(t))) for t in turns]
            delay = 35 * moved.index(item) if item in moved else 0
            self.flights.send(
                item,
                Leg(item.lie, FLIGHT, wait=delay),
                Leg(ring[0], 500, wait=homing - delay + 8 * n),
                *(Leg(lie, 130) for lie in ring[1:]),
                Leg(item.lie, 500),
            )

    def _lay_out(self) -> tuple[Style[Any], Layout]:
        game = self.session.game
        manner = STYLES[game.rules.game](game.position, self.session.options)
        room = QSizeF(self.viewport().size()).expandedTo(QSizeF(200, 100))
        plan = manner.lay_out(room)
        if plan.bottom > room.height() - self._covered:
            plan = manner.lay_out(QSizeF(room.width(), max(100, room.height() - self._covered)))
        return manner, plan

    def _arrange(self) -> None:
        self.manner, self.plan = self._lay_out()
        options, pictures = self.session.options, self.pictures
        self.flights.pace = PACES[options.speed]
        look = deck_of(options), self.plan.card, self.devicePixelRatioF()
        if pictures is None or look != (pictures.deck, pictures.size, pictures.ratio):
            self.pictures = Pictures(*look)
            for item in self.cards:
                item.dress(self.pictures)
        below, near = QPointF(-999, -999), self.plan.card.width() / 12
        for level, (card, lie) in enumerate(self.plan.lies.items()):
            item = self.cards[card]
            item.lie, item.level = lie, level
            item.stacked = (lie.at - below).manhattanLength() < near
            below = lie.at
        self.viewport().update()

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        options = self.session.options
        painter.setFont(self.font())
        colour = felt_colour(options.table, self.palette())
        paint_felt(painter, self.sceneRect(), colour, self.plan, deck_of(options))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setSceneRect(QRectF(self.viewport().rect()))
        super().resizeEvent(event)
        self.redraw()

    def event(self, event: QEvent) -> bool:
        handled = super().event(event)
        if event.type() in _REDRAWN_BY and hasattr(self, "plan"):
            self.redraw()
        return handled


_REDRAWN_BY = {
    QEvent.Type.Show,
    QEvent.Type.DevicePixelRatioChange,
    QEvent.Type.PaletteChange,
    QEvent.Type.LanguageChange,
}
