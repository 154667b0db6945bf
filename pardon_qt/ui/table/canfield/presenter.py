"""Canfield on the table: reserve and foundations above, stock, waste and piles below."""

from __future__ import annotations

from typing import ClassVar

from PySide6.QtCore import QPointF, QRectF, QSizeF

from ....engine.base import Move
from ....engine.canfield import HOME, PILES, TURN, Canfield
from ....engine.cards import Card, Cards, Suit
from ....engine.text import Text
from ...words import tr
from ..layout import Label, Layout, Placement, Sign, Slot, Spot, caption_height, deck_of
from ..presenter import Intent, OptionsTab, Presenter, Switch
from .words import FAN, CanfieldWords

LONGEST_PILE = 12


class CanfieldPresenter(Presenter[Canfield]):
    welcome = Text("Click a card, then where it should go. Click the stock to turn it.")
    keys = (
        ("T", Text("Turn the stock")),
        ("R, W, 1 – 4", Text("Take from the reserve, the waste or a pile")),
        ("1 – 4, F", Text("Then: put on a pile, or on the foundation")),
        ("5 – 8", Text("Read pile 1 to 4")),
        ("9", Text("Read the reserve, the waste and the stock")),
        ("0", Text("Read the foundations")),
    )
    difficulties: ClassVar = {
        "easy": Text(
            "Turn one card at a time, move parts of piles, and choose what fills a space."
        ),
        "normal": Text("Turn three cards at a time, as often as you like. Piles move as a whole."),
        "hard": Text("As normal, but with only five passes through the stock."),
    }
    rule_labels: ClassVar = {
        "draw": (Text("Cards per turn:"), {}),
        "passes": (Text("Passes:"), {0: Text("No limit")}),
        "spaces": (
            Text("After the reserve, spaces:"),
            {
                "auto": Text("Fill by themselves"),
                "waste": Text("Take the waste's card"),
                "any": Text("Also take part of a pile"),
            },
        ),
        "partial": (Text("Piles move:"), {True: Text("Also in part"), False: Text("As a whole")}),
    }
    switches = (
        Switch(OptionsTab.PLAY, "one_click", Text("Canfield: one click plays the obvious move")),
        Switch(
            OptionsTab.PLAY,
            "auto_home",
            Text("Canfield: cards that no pile needs go home by themselves"),
            Text("Never from a waste turned in threes. This can cost a rare win."),
        ),
        Switch(OptionsTab.PLAY, "casino_score", Text("Canfield: show the casino score")),
        Switch(OptionsTab.LOOKS, "left_handed", Text("Canfield: left-handed layout")),
    )

    def lay_out(self, room: QSizeF) -> Layout:
        # Lengths are in card widths until they are multiplied by `width`.
        deck, position = deck_of(self.options), self.position
        fan = deck.index_width
        left_side = 2.2 + (FAN - 1) * fan
        # The cards are as large as they can be, and shrink for a long pile in few steps.
        lengths = (7, 10, LONGEST_PILE) if room.height() > 450 else range(5, LONGEST_PILE + 1)
        longest = next(n for n in lengths if n >= max(map(len, position.piles)))
        pile_room = (longest - 1) * deck.index_height + 0.34
        width = int(min(room.width() / (left_side + 5.1), room.height() / (2.5 + pile_room)))
        height = int(min(1.45 * width, (room.height() - pile_room * width) / 2))
        size = QSizeF(width, height)
        spare = room.width() / width - left_side - 5.1
        step = min(1.45, 1.12 + spare / 8) * width
        between = min(1.3, 0.4 + spare / 3) * width
        total = left_side * width + between + 3 * step + width
        left = (room.width() - total) / 2
        piles_left = left + left_side * width + between
        stock_left, waste_left = left, left + 1.2 * width
        if self.options.left_handed:
            piles_left, stock_left = left, left + total - width
            waste_left = left + total - left_side * width
        caption = caption_height(width)
        upper, lower = 0.1 * width, 0.26 * width + height
        stock_top = upper + height + caption + 0.25 * width

        def box(x: float, y: float) -> QRectF:
            return QRectF(QPointF(round(x), round(y)), size)

        layout = Layout(size, box(stock_left, stock_top).topLeft())
        self._add_reserve(layout, box(stock_left, upper))
        for suit in Suit:
            self._add_foundation(layout, suit, box(piles_left + suit * step, upper))
        self._add_stock(layout, box(stock_left, stock_top))
        self._add_waste(layout, [box(waste_left + n * fan * width, stock_top) for n in range(FAN)])
        for index, pile in enumerate(position.piles):
            most = (room.height() - lower - height - 0.08 * width) / max(1, len(pile) - 1)
            drop = min(most, deck.index_height * width * 1.08)
            boxes = [box(piles_left + index * step, lower + n * drop) for n in range(LONGEST_PILE)]
            self._add_pile(layout, index, boxes, room.height())
            if (free := min(caption, step - width)) > caption / 2:
                beside = QRectF(boxes[0].left() - free, lower, free, caption)
                layout.labels.append(Label(beside, PILES[index]))
        for move in position.moves:
            layout.routes[move] = self._route(move, layout.spots)
        return layout

    def _add_reserve(self, layout: Layout, rect: QRectF) -> None:
        reserve = self.position.reserve
        layout.slots.append(Slot(rect))
        layout.spots.append(Spot("reserve", 0, rect, reserve[-1:]))
        edge = round(rect.width() * 0.04) * (-1 if self.options.left_handed else 1)
        for n, card in enumerate(reserve, 1):
            above = len(reserve) - n
            layout.placements[card] = Placement(
                rect.topLeft() + QPointF(above * edge, 0), face_up=not above
            )
        layout.labels.append(_caption(rect, tr("Reserve: {count}", count=len(reserve))))

    def _add_foundation(self, layout: Layout, suit: Suit, rect: QRectF) -> None:
        layout.slots.append(Slot(rect, ghost=Card.of(self.position.base, suit)))
        layout.spots.append(Spot("foundation", suit, rect))
        layout.placements |= dict.fromkeys(
            self.position.foundation(suit), Placement(rect.topLeft())
        )

    def _add_stock(self, layout: Layout, rect: QRectF) -> None:
        position = self.position
        layout.slots.append(Slot(rect, Sign.AGAIN if TURN in position.moves else Sign.DEAD))
        layout.spots.append(Spot("stock", 0, rect, repeats=True))
        layout.placements |= dict.fromkeys(position.stock, Placement(rect.topLeft(), face_up=False))
        layout.labels.append(_caption(rect, tr("Stock: {count}", count=len(position.stock))))
        if position.rules.passes:
            layout.labels.append(_caption(rect, self.words.current_pass(), line=1))

    def _add_waste(self, layout: Layout, fan: list[QRectF]) -> None:
        waste = self.position.waste
        shown = max(1, min(FAN, len(waste)))
        fan = fan[-shown:] if self.options.left_handed else fan[:shown]  # close to the stock
        for n, card in enumerate(waste):
            layout.placements[card] = Placement(fan[max(0, n - len(waste) + shown)].topLeft())
        layout.slots.append(Slot(fan[0]))
        layout.spots.append(Spot("waste", 0, fan[-1], waste[-1:], reach=fan[0] | fan[-1]))

    def _add_pile(self, layout: Layout, index: int, boxes: list[QRectF], edge: float) -> None:
        pile = self.position.piles[index]
        layout.slots.append(Slot(boxes[0]))
        for n in range(max(1, len(pile))):
            rect = boxes[n] | boxes[max(0, len(pile) - 1)]
            reach = QRectF(rect.topLeft(), QPointF(rect.right(), edge))
            layout.spots.append(Spot("pile", index, rect, pile[n:], reach))
        layout.placements |= {
            card: Placement(rect.topLeft()) for card, rect in zip(pile, boxes, strict=False)
        }

    def _route(self, move: Move, spots: list[Spot]) -> tuple[Spot, Spot]:
        if move.card is None:
            return _top(spots, "stock"), _top(spots, "stock")
        source = next(spot for spot in spots if spot.hand[:1] == (move.card,))
        if move.to == HOME:
            return source, _top(spots, "foundation", move.card.suit)
        return source, _top(spots, "pile", PILES.index(move.to))

    def pick(self, spot: Spot, spots: list[Spot]) -> Spot:
        """Where only whole piles move, the whole pile, unless this is a card that can go home."""
        if spot.area != "pile" or not spot.hand or self.position.rules.partial:
            return spot
        if Move(spot.hand[0], HOME) in self.position.moves:
            return spot
        return next(s for s in spots if s.heap == spot.heap)

    def click(self, spot: Spot, selected: Spot | None) -> Intent:
        if spot.area == "stock":
            return TURN
        if selected is not None and selected.heap == spot.heap:
            return None if selected.key == spot.key else spot
        if selected is not None and spot.area in ("pile", "foundation"):
            return self.drop(selected, spot)
        if not spot.hand:
            return _nothing_to_take(spot)
        if self.options.one_click and isinstance(move := self.obvious(spot), Move):
            return move
        return spot

    def obvious(self, spot: Spot) -> Intent:
        if not spot.hand:
            return TURN if spot.area == "stock" else _nothing_to_take(spot)
        card = spot.hand[0]
        tries = [Move(card, to) for to in (HOME, *PILES)]
        if spot.area == "pile":
            tries += [Move(self.position.piles[spot.number][0], to) for to in PILES]
        legal = (move for move in tries if move in self.position.moves)
        return next(legal, Text("the {card} has nowhere to go", card=card))

    def drop(self, source: Spot, target: Spot) -> Intent:
        card = source.hand[0]
        if target.area not in ("pile", "foundation"):
            return Text("a card goes on a pile or a foundation only")
        if target.area == "foundation":
            return Move(source.hand[-1], HOME)
        if card.rank == self.position.base:
            return Move(card, HOME)
        if not self.position.piles[target.number] and self.position.rules.partial:
            return Move(card, PILES[target.number])
        # Whichever card of a pile was picked, the player means the one that fits.
        pile = self.position.piles[source.number] if source.area == "pile" else ()
        tries = [Move(each, PILES[target.number]) for each in (card, *pile)]
        meant = tries[1] if pile and not self.position.rules.partial else tries[0]
        return next((move for move in tries if move in self.position.moves), meant)

    def press(self, key: str, spots: list[Spot], selected: Spot | None) -> Intent:
        if key == "T":
            return TURN
        if key == "F":
            if selected is None:
                return Text("first choose a card, with R, W or 1 to 4")
            return Move(selected.hand[-1], HOME)
        if key in PILES:
            spot = _top(spots, "pile", PILES.index(key))
            if selected is not None:
                return self.click(self.pick(spot, spots), selected)
        elif key in ("R", "W"):
            spot = _top(spots, "reserve" if key == "R" else "waste")
        else:
            return None
        return spot if spot.hand else _nothing_to_take(spot)

    def to_shake(self, spot: Spot) -> Cards:
        if spot.area == "foundation":
            return self.position.foundation(Suit(spot.number))[-1:]
        return spot.hand

    def next_in_suit(self, spot: Spot, step: int, spots: list[Spot]) -> Spot | Text:
        shown = self.to_shake(spot)
        if not shown:
            return Text("there is no card here")
        card = Card.of(shown[0].rank + step, shown[0].suit)
        if card in self.position.foundation(card.suit):
            return _top(spots, "foundation", card.suit)
        found = (each for each in spots if each.hand[:1] == (card,))
        return next(found, Text("the {card} is covered", card=card))

    @property
    def words(self) -> CanfieldWords:
        return CanfieldWords(self.position)


def _top(spots: list[Spot], area: str, number: int = 0) -> Spot:
    return next(spot for spot in reversed(spots) if spot.heap == (area, number))


def _caption(card: QRectF, text: str, line: int = 0) -> Label:
    height = caption_height(card.width())
    below = QRectF(card.left(), card.bottom() + (line + 0.15) * height, card.width(), height)
    return Label(below, text)


def _nothing_to_take(spot: Spot) -> Text:
    if spot.area == "foundation":
        return Text("first choose the card that should go there")
    return Text("there is no card here")
