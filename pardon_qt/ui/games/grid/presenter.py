"""Four rows in the window: their options, and what clicks, drags and keys mean."""

from typing import ClassVar

from PySide6.QtCore import QSizeF

from ....engine.base import Move
from ....engine.cards import ACE, DECK, KING, Card, Cards
from ....engine.grid import SHUFFLE, G
from ....engine.text import Text
from ...table.arrangement import Arrangement, Outlook, Spot
from ...table.presenter import Intent, OptionsPage, Presenter, Switch
from .arrangement import GridArrangement
from .describer import GridDescriber

DIGITS = ("1", "2", "3", "4")


class GridPresenter(Presenter[G]):
    keys: tuple[tuple[str, Text], ...] = (
        ("1 – 4", Text("Fill the gap with that number")),
        ("S", Text("Reshuffle when no card can move")),
        ("5 – 8", Text("Read row 1 to 4")),
    )
    rule_labels: ClassVar = {"shuffles": (Text("Shuffles, with the deal:"), {})}
    switches = (
        Switch(OptionsPage.MARKS, "look_ahead", Text("Pardon!, Montana: marks for looking ahead")),
        Switch(
            OptionsPage.HANDLING,
            "reshuffle_on_leave",
            Text("Pardon!, Montana: reshuffle when the pointer leaves the window"),
        ),
        Switch(
            OptionsPage.AIDS,
            "show_chance",
            Text("Pardon!, Montana: show the chance with best play"),
            Text("It does not know the coming shuffles."),
        ),
    )
    shows_routes = True

    def arrange(self, room: QSizeF, covered: int = 0) -> Arrangement:
        """The cards stay where they are unless the banner would cover one."""
        usual = GridArrangement(self.position, self.options, room, 0)
        if usual.bottom <= room.height() - covered:
            return usual
        return GridArrangement(self.position, self.options, room, covered)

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
        if key in DIGITS:
            return self.obvious(spots[list(self.position.gaps)[int(key) - 1]])
        return SHUFFLE if key == "S" else None

    def to_shake(self, spot: Spot) -> Cards:
        """For a gap, the card to its left shakes, because that card makes the gap dead."""
        row, column = divmod(spot.number, self.position.width)
        left = self.position.rows[row][:column]
        return spot.hand or tuple(card for card in left[-1:] if card is not None)

    def named_by(self, refusal: Text) -> Cards:
        card = refusal.values.get("card")
        return (card,) if isinstance(card, Card) and self.options.look_ahead else ()

    def outlook(self, spot: Spot, spots: list[Spot]) -> Outlook:
        """A gap shows fewer marks than a card, as the pointer rests on a gap after every move."""
        if not self.options.look_ahead:
            return Outlook()
        move = self.obvious(spot)
        legal = isinstance(move, Move) and move in self.position.moves
        dead = self._dead_after(move, spots) if isinstance(move, Move) and legal else ()
        if not spot.hand:
            return Outlook(dead=dead)
        lower, higher = (self._neighbour(spot.hand[0], step, spots) for step in (-1, 1))
        if legal or lower is None:
            return Outlook(lower, higher, dead=dead)
        goal = lower.number + 1
        in_the_way = goal % self.position.width and goal != spot.number
        return Outlook(lower, higher, spots[goal] if in_the_way else None)

    def _neighbour(self, card: Card, step: int, spots: list[Spot]) -> Spot | None:
        """Where the next lower or higher card of the suit lies, if the game has one."""
        if not ACE <= card.rank + step <= KING:
            return None
        return next((spot for spot in spots if spot.hand == (DECK[card + step],)), None)

    def _dead_after(self, move: Move, spots: list[Spot]) -> tuple[Spot, ...]:
        """The gaps that the move makes dead, except at the end of a finished row."""
        before, after = self.position, self.position.play(move)
        return tuple(
            spots[gap]
            for gap in after.gaps
            if not after.takes(gap)
            and (gap not in before.gaps or before.takes(gap))
            and after.runs[gap // after.width] < after.width - 1
        )

    def next_in_suit(self, spot: Spot, step: int, spots: list[Spot]) -> Spot | Text:
        """From a gap, down leads to its left neighbour, and up to the card that the gap takes."""
        if spot.hand:
            neighbour = self._neighbour(spot.hand[0], step, spots)
            return neighbour or Text("the suit ends with the {card}", card=spot.hand[0])
        if step < 0:
            return spots[spot.number - 1]
        card = self.position.gaps[spot.number]
        return self._dead(spot) if card is None else spots[self.position.places.index(card)]

    @property
    def describer(self) -> GridDescriber[G]:
        return GridDescriber(self.position)
