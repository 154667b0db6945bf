"""What Montana adds to the grid in the window: a first place takes any two."""

from typing import ClassVar

from ....engine.base import Move
from ....engine.cards import Card
from ....engine.montana import TWOS, WIDTH, Montana
from ....engine.text import Text
from ...table.arrangement import Spot
from ...table.presenter import Intent
from ..grid.presenter import DIGITS, GridPresenter
from .describer import MontanaDescriber

_NO_PLACE = Text("a two goes into an open first place")
_ONLY_A_TWO = Text("a first place takes a two")
_BEGINS_A_RUN = Text("this two begins a run; to move it all the same, drag it or use the keys")


class MontanaPresenter(GridPresenter[Montana]):
    """The only spot that can be selected is an open first place, which then waits for its two."""

    welcome = Text(
        "Put each row in order, from any two to its king.\n"
        "For Addiction, choose it under Options → Difficulty."
    )
    how_to_type = Text("Type four rows like 7H 10S . QD, with a dot for each gap.")
    keys = (
        GridPresenter.keys[0],
        ("1 – 4", Text("Then, for a first place: the two of clubs, hearts, spades or diamonds")),
        *GridPresenter.keys[1:],
    )
    difficulties: ClassVar = {
        "easy": Text("The deal and three reshuffles."),
        "normal": Text("The deal and two reshuffles."),
        "hard": Text("The deal and one reshuffle."),
        "expert": Text("No reshuffle."),
        "addiction": Text("Three reshuffles, which leave the gaps anywhere."),
    }
    rule_labels: ClassVar = GridPresenter.rule_labels | {
        "gaps": (
            Text("Gaps after a reshuffle:"),
            {"runs": Text("Behind the runs"), "random": Text("Anywhere")},
        )
    }
    prompt = Text("click a two, or press 1 for clubs, 2 for hearts, 3 for spades, 4 for diamonds")

    def is_guarded(self, spot: Spot) -> bool:
        """A two with its three behind it. One that stands alone has no run to lose."""
        row, column = divmod(spot.number, WIDTH)
        return column == 0 and self.position.runs[row] > 1

    def worth_marking(self, move: Move) -> bool:
        """A two's change of rows counts only if a three waits, in its new row or in its old."""
        if move.card is None or not self.position.is_shift(move):
            return True
        places = self.position.places
        old, new = places[places.index(move.card) + 1], places[self.position.target(move) + 1]
        three = Card.of(3, move.card.suit)
        return new == three or (old is not None and old.rank == 3 and old != three)

    def click(self, spot: Spot, selected: Spot | None) -> Intent:
        if selected is not None and _is_a_two(spot) and not self.is_guarded(spot):
            return self.drop(spot, selected)
        return None if spot == selected else self.obvious(spot)

    def enter(self, spot: Spot, selected: Spot | None) -> Intent:
        if selected is not None and _is_a_two(spot):
            return self.drop(spot, selected)
        return self.click(spot, selected)

    def obvious(self, spot: Spot) -> Intent:
        if _is_an_open_first_place(spot):
            return spot
        if not _is_a_two(spot):
            return super().obvious(spot)
        topmost = next((move for move in self.position.moves if move.card in spot.hand), None)
        if topmost is None:
            return _NO_PLACE
        return _BEGINS_A_RUN if self.is_guarded(spot) else topmost

    def drop(self, source: Spot, target: Spot) -> Intent:
        if not _is_an_open_first_place(target):
            return super().drop(source, target)
        if not _is_a_two(source):
            return _ONLY_A_TWO
        return self.position.move_into(target.number, source.hand[0])

    def press(self, key: str, spots: list[Spot], selected: Spot | None) -> Intent:
        if selected is not None and key in DIGITS:
            return self.position.move_into(selected.number, TWOS[DIGITS.index(key)])
        return super().press(key, spots, selected)

    def next_in_suit(self, spot: Spot, step: int, spots: list[Spot]) -> Spot | Text:
        """From an open first place, up leads to the first two that lies in no first place."""
        if not _is_an_open_first_place(spot):
            return super().next_in_suit(spot, step, spots)
        loose = (each for each in spots if _is_a_two(each) and each.number % WIDTH)
        return next(loose) if step > 0 else _ONLY_A_TWO

    @property
    def describer(self) -> MontanaDescriber:
        return MontanaDescriber(self.position)


def _is_a_two(spot: Spot) -> bool:
    return any(card in TWOS for card in spot.hand)


def _is_an_open_first_place(spot: Spot) -> bool:
    return not spot.hand and spot.number % WIDTH == 0
