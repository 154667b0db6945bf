"""Pardon! in the window: its options, and what clicks, drags and keys mean."""

from __future__ import annotations

from typing import ClassVar

from PySide6.QtCore import QSizeF

from ....engine.base import Move
from ....engine.cards import ACE, DECK, KING, Card, Cards
from ....engine.grid import SHUFFLE
from ....engine.pardon import WIDTH, Pardon
from ....engine.text import Text
from ....model.study.practice import Course
from ...table.arrangement import Arrangement, Outlook, Spot
from ...table.presenter import Intent, OptionsTab, Presenter, Switch
from ..teaching import Illustration
from .arrangement import PardonArrangement
from .describer import PardonDescriber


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

    @staticmethod
    def habit_pictures() -> dict[str, Illustration]:
        from .lessons import HABIT_PICTURES

        return HABIT_PICTURES

    def arrange(self, room: QSizeF, covered: int = 0) -> Arrangement:
        """The cards stay where they are unless the banner would cover one."""
        usual = PardonArrangement(self.position, self.options, room, 0)
        if usual.bottom <= room.height() - covered:
            return usual
        return PardonArrangement(self.position, self.options, room, covered)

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
        """For a gap, the card to its left shakes, because that card makes the gap dead."""
        left = self.position.places[spot.number - 1]
        return spot.hand or (() if left is None else (left,))

    def named_by(self, refusal: Text) -> Cards:
        card = refusal.values.get("card")
        return (card,) if isinstance(card, Card) and self.options.look_ahead else ()

    def outlook(self, spot: Spot, spots: list[Spot]) -> Outlook:
        return _outlook(self.position, spot, spots) if self.options.look_ahead else Outlook()

    def next_in_suit(self, spot: Spot, step: int, spots: list[Spot]) -> Spot | Text:
        """From a gap, down leads to its left neighbour, and up to the card that the gap takes."""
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


def _outlook(position: Pardon, spot: Spot, spots: list[Spot]) -> Outlook:
    """A gap shows fewer marks than a card, because the pointer rests on a gap after every move."""
    if not spot.hand:
        wanted = position.gaps[spot.number]
        return Outlook(dead=() if wanted is None else _dead_after(position, wanted, spots))
    card = spot.hand[0]
    lower = None if card.rank == ACE else spots[position.places.index(DECK[card - 1])]
    higher = None if card.rank == KING else spots[position.places.index(DECK[card + 1])]
    if Move(card) in position.moves:
        return Outlook(lower, higher, dead=_dead_after(position, card, spots))
    if lower is None or lower.number % WIDTH == WIDTH - 1 or lower.number + 1 == spot.number:
        return Outlook(lower, higher)
    return Outlook(lower, higher, goal=spots[lower.number + 1])


def _dead_after(position: Pardon, card: Card, spots: list[Spot]) -> tuple[Spot, ...]:
    """The gaps that the card's move makes dead, except at the end of a finished row."""
    after = position.play(Move(card))
    return tuple(
        spots[gap]
        for gap, wanted in after.gaps.items()
        if wanted is None
        and (gap not in position.gaps or position.gaps[gap] is not None)
        and after.runs[gap // WIDTH] < KING
    )
