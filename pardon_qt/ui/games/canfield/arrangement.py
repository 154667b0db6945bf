"""Canfield in pixels: reserve and foundations above, stock, waste and piles below."""

from PySide6.QtCore import QPointF, QRectF, QSizeF

from ....engine.base import Move
from ....engine.canfield import HOME, PILES, TURN, Canfield
from ....engine.cards import Card, Suit
from ....model.settings.options import Options
from ...art.chosen import deck_of
from ...table.arrangement import Arrangement, Label, Placement, Sign, Slot, Spot, caption_height
from ...table.felt import Tray
from ...words import tr
from .board import Board
from .describer import FAN, CanfieldDescriber
from .geometry import measure, moved
from .open_stock import OpenStock

UNDER_THE_RESERVE = 12
LEAST_HEIGHT_FOR_THE_STRIP = 280  # pixels; a lower view has no room for the open stock


class CanfieldArrangement(Arrangement):
    def __init__(
        self, describer: CanfieldDescriber, options: Options, room: QSizeF, covered: int
    ) -> None:
        """A banner that covers the bottom of the room only pushes the piles' cards together."""
        self._position: Canfield = describer.position
        self._deck = deck_of(options, colours_count=True)
        position = self._position
        wanted = describer.open_stock and room.height() >= LEAST_HEIGHT_FOR_THE_STRIP
        strip = OpenStock(position, self._deck, room) if wanted else None
        top = strip.rect.height() if strip else 0
        places = measure(room - QSizeF(0, top), self._deck, max(map(len, position.piles)))
        places = moved(places, top, room.width() if options.left_handed else None)
        super().__init__(places.stock.size(), places.stock.topLeft())
        if strip is not None:
            self.prints.append(strip)
        self.prints.append(Board(places.board, position.placed, describer.figures()))
        self._add_reserve(places.reserve, places.reserve_spread)
        for suit in Suit:
            self._add_foundation(suit, places.foundations[suit])
        self._add_stock(places.stock)
        self._add_waste(places.waste, options.left_handed)
        if position.rules.passes:
            caption = _caption(places.waste[FAN // 2], describer.current_pass())
            if caption.rect.height() > 0.3 * self.card.width():  # It would run into the stock's.
                caption.rect.translate(0, caption.rect.height())
            self.labels.append(caption)
        for index, lane in enumerate(places.lanes):
            self._add_pile(index, lane, room.height() - covered)
        self.routes = {move: self._route(move) for move in position.moves}

    def _add_reserve(self, rect: QRectF, spread: float) -> None:
        reserve = self._position.reserve
        self.slots.append(Slot(rect))
        self.spots.append(Spot("reserve", 0, rect, reserve[-1:]))
        under = max(UNDER_THE_RESERVE, len(reserve) - 1)  # a layout may have more than a deal
        edge = int(spread / under) or spread / under
        for n, card in enumerate(reserve, 1):
            above = len(reserve) - n
            at = rect.topLeft() + QPointF(round(above * edge), 0)
            self.placements[card] = Placement(at, face_up=not above)
        self.labels.append(_caption(rect, tr("Reserve: {count}", count=len(reserve))))

    def _add_foundation(self, suit: Suit, rect: QRectF) -> None:
        self.slots.append(Slot(rect, ghost=Card.of(self._position.base, suit)))
        self.spots.append(Spot("foundation", suit, rect))
        self.placements |= dict.fromkeys(self._position.foundation(suit), Placement(rect.topLeft()))

    def _add_stock(self, rect: QRectF) -> None:
        position = self._position
        self.slots.append(Slot(rect, Sign.AGAIN if TURN in position.moves else Sign.DEAD))
        self.spots.append(Spot("stock", 0, rect, repeats=True))
        self.placements |= dict.fromkeys(position.stock, Placement(rect.topLeft(), face_up=False))
        self.labels.append(_caption(rect, tr("Stock: {count}", count=len(position.stock))))

    def _add_waste(self, fan: list[QRectF], left_handed: bool) -> None:
        waste = self._position.waste
        self.prints.append(Tray(fan[0] | fan[-1], self.card.width()))
        shown = max(1, min(FAN, len(waste)))
        fan = fan[-shown:] if left_handed else fan[:shown]  # close to the stock
        for n, card in enumerate(waste):
            self.placements[card] = Placement(fan[max(0, n - len(waste) + shown)].topLeft())
        self.slots.append(Slot(fan[0]))
        self.spots.append(Spot("waste", 0, fan[-1], waste[-1:], reach=fan[0] | fan[-1]))

    def _add_pile(self, index: int, lane: QRectF, banner_top: float) -> None:
        pile, width = self._position.piles[index], self.card.width()
        tray = QRectF(lane)
        tray.setHeight(max(self.card.height(), min(lane.bottom(), banner_top) - lane.top()))
        free = tray.height() - self.card.height()
        least = self._deck.index_height * width
        drop = max(least, min(free / max(1, len(pile) - 1), least + 0.03 * width))
        boxes = [
            QRectF(lane.topLeft() + QPointF(0, round(n * drop)), self.card)
            for n in range(max(1, len(pile)))
        ]
        self.prints.append(Tray(tray, width))
        self.keys.append((tray, PILES[index]))
        self.slots.append(Slot(boxes[0]))
        for n, box in enumerate(boxes):
            reach = QRectF(box.topLeft(), lane.bottomRight())
            self.spots.append(Spot("pile", index, box | boxes[-1], pile[n:], reach))
        self.placements |= {
            card: Placement(box.topLeft()) for card, box in zip(pile, boxes, strict=False)
        }

    def _route(self, move: Move) -> tuple[Spot, Spot]:
        if move.card is None:
            return top_spot(self.spots, "stock"), top_spot(self.spots, "stock")
        source = next(spot for spot in self.spots if spot.hand[:1] == (move.card,))
        if move.to == HOME:
            return source, top_spot(self.spots, "foundation", move.card.suit)
        return source, top_spot(self.spots, "pile", PILES.index(move.to))


def top_spot(spots: list[Spot], area: str, number: int = 0) -> Spot:
    return next(spot for spot in reversed(spots) if spot.heap == (area, number))


def _caption(card: QRectF, text: str) -> Label:
    height = caption_height(0.85 * card.width())
    return Label(QRectF(card.left(), card.bottom() + 0.2 * height, card.width(), height), text)
