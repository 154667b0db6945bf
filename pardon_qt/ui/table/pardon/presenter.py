"""Pardon! on the table: four rows of fourteen."""

from __future__ import annotations

from typing import ClassVar

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt

from ....engine.base import Move, Status
from ....engine.cards import ACE, DECK, KING, Card, Cards
from ....engine.pardon import SHUFFLE, WIDTH, Pardon
from ....engine.text import Text
from ....model.exercise import Course
from ...art.chosen import deck_of
from ...words import tr
from ...zoom import zoom
from ..arrangement import (
    Arrangement,
    Label,
    Outlook,
    Placement,
    Sign,
    Slot,
    Spot,
    caption_height,
)
from ..presenter import Intent, OptionsTab, Presenter, Switch
from .describer import PardonDescriber
from .outlook import outlook

ONE_LINE_BANNER = 68  # only the result is higher, and the cards may shrink for that
SMALL_HEIGHT = 470  # a table that is lower than this needs all its height for the cards


class PardonPresenter(Presenter[Pardon]):
    welcome = Text("Put each row in order, from its ace to its king.")
    how_to_type = Text(
        "For your own cards, type four rows like 7H 10S . QD, with a dot for each gap."
        " The aces may be left out."
    )
    keys = (
        ("1 – 4", Text("Fill the gap with that number")),
        ("S", Text("Reshuffle when no card can move")),
        ("5 – 8", Text("Read row 1 to 4")),
    )
    difficulties: ClassVar = {
        "easy": Text("The deal and three reshuffles."),
        "normal": Text("The deal and two reshuffles, as in the original."),
        "hard": Text("The deal and one reshuffle."),
        "expert": Text("No reshuffle. One deal in four can be won."),
    }
    rule_labels: ClassVar = {"shuffles": (Text("Shuffles, with the deal:"), {})}
    switches = (
        Switch(OptionsTab.PLAY, "look_ahead", Text("Pardon!: marks for looking ahead")),
        Switch(
            OptionsTab.PLAY,
            "reshuffle_on_leave",
            Text("Pardon!: reshuffle when the pointer leaves the window"),
        ),
        Switch(
            OptionsTab.SOLVER,
            "show_chance",
            Text("Pardon!: show the chance with best play"),
            Text("It does not know the coming shuffles."),
        ),
    )
    shows_routes = True

    @staticmethod
    def lessons() -> list[Course]:
        from .lessons import lessons

        return lessons()

    def arrange_above(self, room: QSizeF, covered: int) -> Arrangement:
        arrangement = self.arrange(room)
        return (
            arrangement
            if arrangement.bottom <= room.height() - covered
            else self.arrange(room, covered)
        )

    def arrange(self, room: QSizeF, covered: int = 0) -> Arrangement:
        step = room.width() / (WIDTH + 0.2)
        # Only the width limits the cards of a tall window, so there the rest may be generous.
        caption = caption_height(step * (1.7 if room.height() > 12 * step else 1))
        # The cards leave room for a banner and stay put for it, unless the window is small.
        spare = max(room.height() - caption - 4 * 1.5 * step, room.height() - SMALL_HEIGHT)
        kept = max(4, min(spare, ONE_LINE_BANNER * zoom(room)), covered)
        height = max(80, room.height() - caption - kept)
        step, size = self._card_size(step, height / 4)
        rise = min(height / 4, max(size.height() + step * 0.15, min(height / 5, 3 * step)))
        left = (room.width() - (WIDTH - 1) * step - size.width()) / 2
        above = min((room.height() - caption - 4 * rise) / 2, height - 4 * rise)
        top = caption + above + step * 0.07

        arrangement = Arrangement(size, QPointF(left + 6.5 * step, top + 1.5 * rise))
        position = self.position
        for place, card in enumerate(position.places):
            row, column = divmod(place, WIDTH)
            rect = QRectF(QPointF(round(left + column * step), round(top + row * rise)), size)
            arrangement.spots.append(Spot("place", place, rect, () if card is None else (card,)))
            if card is not None:
                arrangement.placements[card] = Placement(rect.topLeft())
        spots = arrangement.spots
        for number, (gap, card) in enumerate(position.gaps.items(), 1):
            if card is None:
                won = position.status is Status.WON
                arrangement.slots.append(Slot(spots[gap].rect, Sign.NONE if won else Sign.DEAD))
            else:
                ghost = card if self.options.look_ahead else None
                arrangement.slots.append(Slot(spots[gap].rect, Sign.LIVE, ghost, str(number)))
                arrangement.routes[Move(card)] = spots[position.places.index(card)], spots[gap]
        for row, run in enumerate(position.runs):
            arrangement.runs.append(spots[row * WIDTH].rect | spots[row * WIDTH + run - 1].rect)
            if run < KING and self.options.look_ahead and position.status is not Status.LOST:
                arrangement.needed.append(spots[position.places.index(DECK[row * KING + run])])
        line = QRectF(left, top - caption - step * 0.07, room.width() - 2 * left, caption)
        shuffles = tr("Shuffles left: {count}", count=position.shuffles_left)
        in_order = tr("In order: {count} of 52", count=sum(position.runs))
        arrangement.labels.append(Label(line, shuffles, Qt.AlignmentFlag.AlignLeft))
        arrangement.labels.append(Label(line, in_order, Qt.AlignmentFlag.AlignRight))
        return arrangement

    def _card_size(self, step: float, rise: float) -> tuple[float, QSizeF]:
        """The step between columns and a card's size, given the most room for each card."""
        proportion = deck_of(self.options).proportion
        if proportion is None:
            step = min(step, rise / 1.31)
            return step, QSizeF(int(step * 0.935), int(min(rise, step * 2.0) - step * 0.14))
        step = min(step, rise / (0.935 * proportion + 0.14))
        width = int(step * 0.935)
        return step, QSizeF(width, round(width * proportion))

    def click(self, spot: Spot, selected: Spot | None) -> Intent:
        return self.obvious(spot)

    def obvious(self, spot: Spot) -> Intent:
        card = spot.hand[0] if spot.hand else self.position.gaps[spot.number]
        return self._dead(spot) if card is None else Move(card)

    def _dead(self, gap: Spot) -> Text:
        if self.position.places[gap.number - 1] is None:
            return Text("a gap behind a gap takes nothing")
        return Text("a gap behind a king takes nothing")

    def drop(self, source: Spot, target: Spot) -> Intent:
        if target.hand:
            return Text("a card goes into a gap only")
        intent = self.obvious(target)
        if isinstance(intent, Move) and intent.card != source.hand[0]:
            return Text("this gap takes the {card}", card=intent.card)
        return intent

    def press(self, key: str, spots: list[Spot], selected: Spot | None) -> Intent:
        if key in ("1", "2", "3", "4"):
            return self.obvious(spots[list(self.position.gaps)[int(key) - 1]])
        return SHUFFLE if key == "S" else None

    def to_shake(self, spot: Spot) -> Cards:
        """For a gap, that is the card which keeps it dead."""
        left = self.position.places[spot.number - 1]
        return spot.hand or (() if left is None else (left,))

    def named_by(self, refusal: Text) -> Cards:
        card = refusal.values.get("card")
        return (card,) if isinstance(card, Card) and self.options.look_ahead else ()

    def outlook(self, spot: Spot, spots: list[Spot]) -> Outlook:
        return outlook(self.position, spot, spots) if self.options.look_ahead else Outlook()

    def next_in_suit(self, spot: Spot, step: int, spots: list[Spot]) -> Spot | Text:
        """A gap stands for the card that it takes: below is its neighbour, above is that card."""
        if not spot.hand and step < 0:
            return spots[spot.number - 1]
        if not spot.hand:
            card = self.position.gaps[spot.number]
            return self._dead(spot) if card is None else spots[self.position.places.index(card)]
        if not ACE <= spot.hand[0].rank + step <= KING:
            return Text("the suit ends with the {card}", card=spot.hand[0])
        return spots[self.position.places.index(DECK[spot.hand[0] + step])]

    @property
    def describer(self) -> PardonDescriber:
        return PardonDescriber(self.position)
