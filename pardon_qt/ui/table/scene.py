"""The scene: it arranges the shown position, and flies each card to its place."""

from typing import Any

from PySide6.QtCore import QPointF, QRect, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QGraphicsScene, QGraphicsView

from ...engine.base import Status
from ...engine.cards import DECK, Cards
from ...model.change import Change
from ...model.model import Model
from ..art.chosen import deck_of
from ..art.deck import Deck
from ..games.registry import presenter_of
from .arrangement import Arrangement, Placement
from .cards import CardItem, CardPictures, Flights, Leg
from .felt import felt_colour, paint_felt, reprinted
from .presenter import Presenter

PACES = {"off": 0.0, "fast": 0.55, "normal": 1.0, "slow": 1.9}
FLIGHT_MS = 260


class TableScene(QGraphicsScene):
    def __init__(self, view: QGraphicsView, model: Model) -> None:
        super().__init__(view)
        self._view, self._model = view, model
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.cards = [CardItem(card) for card in DECK]
        for item in self.cards:
            self.addItem(item)
        self.flights = Flights(self)
        self.flights.finished.connect(self._wipe_traces)
        self.covered = 0  # the height of a strip along the bottom that the cards keep out of
        self.pictures: CardPictures | None = None
        self._first_pictures: CardPictures | None = None
        self._celebrating = False
        self._painted_felt = QColor()
        self.presenter = self._present()
        self.arrangement = Arrangement(QSizeF(), QPointF())  # until the view is shown

    @property
    def felt(self) -> QColor:
        """The banner and the review take their colours from it."""
        studying = self._model.shown.study is not None
        return felt_colour(self._model.options.felt, self._view.palette(), studying)

    @property
    def deck(self) -> Deck:
        return deck_of(self._model.options, self.presenter.colours_count)

    def keep_pictures(self) -> None:
        """Caches the first and the current pictures. A maximised window starts with both sizes."""
        for pictures in {self._first_pictures, self.pictures}:
            if pictures is not None:
                pictures.keep()

    def end_celebration(self) -> None:
        if self._celebrating:
            self._celebrating = False
            self.flights.land_all()

    def redraw(self) -> None:
        """Puts every card in its place at once."""
        self.flights.land_all()
        if self._view.isVisible():
            self._place_cards()
            self._view.resetCachedContent()
            self._view.viewport().update()
            for item in self.cards:
                item.land()

    def shake(self, cards: Cards) -> None:
        reach = self.arrangement.card.width() * 0.06
        for item in (self.cards[card] for card in cards):
            sways = [
                item.placement._replace(at=item.placement.at + QPointF(reach * n, 0))
                for n in (1, -1, 0)
            ]
            self.flights.send(item, *(Leg(placement, 70) for placement in sways))

    def follow(self, change: Change) -> None:
        """Arranges the new position, and animates the cards whose place has changed."""
        if change is not Change.NOTICE:
            self.end_celebration()
        if self.pictures is None or not self._view.isVisible():
            self.presenter = self._present()  # Showing the view will place the cards.
            return
        before = {item: item.placement for item in self.cards}
        earlier, pictures = self.arrangement, self.pictures
        self._place_cards()
        self._repaint_felt(earlier)
        game = self._model.game
        order = [self.cards[card] for card in self.arrangement.placements]
        moved = [item for item in order if item.placement != before[item]]
        for item in order:
            if item.placement == before[item] and item not in self.flights:
                item.land()
            elif self.pictures is not pictures:
                item.turn(item.face_up)
        if change is Change.DEAL:
            self._deal(order)
        elif change is Change.MOVE and game.status is Status.WON:
            self._celebrate(order, moved)
        elif change is Change.MOVE and game.position.is_reshuffle(game.played[-1]):
            runs = self.arrangement.runs
            staying = [i for i in order if any(run.contains(i.placement.at) for run in runs)]
            self._deal([item for item in order if item in moved or item not in staying])
        else:
            for item in moved:
                self.flights.send(item, Leg(item.placement, FLIGHT_MS))
        if moved and not self.flights.busy:
            self._wipe_traces()

    def _wipe_traces(self) -> None:
        """Qt forgets where a card was if it paints it before it has dealt with its move.

        That happens on a busy machine, and the card's old picture would stay on the felt.
        """
        self._view.viewport().update()

    def _deal(self, items: list[CardItem]) -> None:
        heap = Placement(self.arrangement.dealer, face_up=False)
        for n, item in enumerate(items):
            self.flights.send(
                item, Leg(heap, FLIGHT_MS), Leg(item.placement, FLIGHT_MS, wait=40 + 11 * n)
            )

    def _celebrate(self, items: list[CardItem], moved: list[CardItem]) -> None:
        """Flies the cards that just moved to their places, and then starts the dance."""
        from .celebration import dance  # only now, for a quick start

        self._celebrating = True
        room = QSizeF(self._view.width(), self._view.height() - self.covered)
        apart = min(35, 500 / max(1, len(moved)))  # ms
        for number, item in enumerate(sorted(items, key=lambda item: item.card)):
            delay = apart * moved.index(item) if item in moved else 0
            wait = apart * len(moved) - delay
            legs = dance(item, number / len(items), self.arrangement.card, room, wait)
            self.flights.send(item, Leg(item.placement, FLIGHT_MS, wait=delay), *legs)

    def _present(self) -> Presenter[Any]:
        game, seen_cards = self._model.game, self._model.shown.shows_seen_cards
        return presenter_of(game.rules.game)(game.position, self._model.options, seen_cards)

    def _place_cards(self) -> None:
        self.presenter = self._present()
        room = QSizeF(self._view.size()).expandedTo(QSizeF(200, 100))
        self.arrangement = self.presenter.arrange(room, self.covered)
        self.flights.pace, pictures = PACES[self._model.options.speed], self.pictures
        look = self.deck, self.arrangement.card, self._view.devicePixelRatioF()
        if pictures is None or look != (pictures.deck, pictures.size, pictures.ratio):
            self.pictures = CardPictures(*look)
            self._first_pictures = self._first_pictures or self.pictures
            for item in self.cards:
                item.use(self.pictures)
        for item in self.cards:  # A game may leave cards out.
            item.setVisible(item.card in self.arrangement.placements)
        below, near = QPointF(-999, -999), self.arrangement.card.width() / 12
        for level, (card, placement) in enumerate(self.arrangement.placements.items()):
            item = self.cards[card]
            item.placement, item.level = placement, level
            item.stacked = (placement.at - below).manhattanLength() < near
            below = placement.at

    def _repaint_felt(self, earlier: Arrangement) -> None:
        """This asks the viewport, as the scene's update() leaves parts of another game's felt."""
        # The felt is cached only from the first change on, which keeps the start quick.
        self._view.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground)
        room = self.sceneRect()
        same_colour = self.felt == self._painted_felt
        for part in reprinted(earlier, self.arrangement, room) if same_colour else [room]:
            self._view.invalidateScene(part, self.SceneLayer.BackgroundLayer)
            self._view.viewport().update(part.toAlignedRect())
        self._painted_felt = self.felt

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        painter.setFont(self._view.font())
        paint_felt(painter, self.sceneRect(), self.felt, self.arrangement, self.deck, QRectF(rect))
