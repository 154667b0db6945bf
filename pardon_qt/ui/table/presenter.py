"""What a patience brings to the window: its arrangement, input, options and describer."""

from __future__ import annotations

from abc import ABC, abstractmethod
from enum import Enum, auto
from typing import ClassVar, Generic, NamedTuple

from PySide6.QtCore import QSizeF

from ...engine.base import Move, RuleValue
from ...engine.cards import Cards
from ...engine.text import Text
from ...model.settings.options import Options
from .arrangement import Arrangement, Outlook, Spot
from .describer import Describer, P


class OptionsPage(Enum):
    TABLE = auto()
    MARKS = auto()
    AIDS = auto()  # on the marks' page; with these, a win is not unaided
    HANDLING = auto()


class Switch(NamedTuple):
    """An option that not every patience has."""

    page: OptionsPage
    name: str  # a field of `Options`
    label: Text
    remark: Text | None = None


# What input asks for: a move to try, a spot to select, a reason to refuse, or nothing.
Intent = Move | Spot | Text | None


class Presenter(ABC, Generic[P]):
    """Shows one position and turns input into moves. The engine decides whether they are legal."""

    welcome: Text  # how to play, in one line
    how_to_type: Text  # how to type its cards under Real cards
    keys: tuple[tuple[str, Text], ...]
    difficulties: ClassVar[dict[str, Text]]  # each difficulty's description
    # For each rule, its label and the names of its values.
    rule_labels: ClassVar[dict[str, tuple[Text, dict[RuleValue, Text]]]]
    switches: tuple[Switch, ...]
    shows_routes = False  # whether pointing at one end of a move shows the other
    colours_count = False  # whether the rules tell red cards from black ones
    prompt: Text | None = None  # what to do once a spot is selected

    def __init__(self, position: P, options: Options, shows_seen_cards: bool = False) -> None:
        self.position = position
        self.options = options
        self.shows_seen_cards = shows_seen_cards  # cards that were seen and covered again

    def at(self, position: P) -> Presenter[P]:
        """A presenter with the same options, for another position."""
        return type(self)(position, self.options, self.shows_seen_cards)

    @abstractmethod
    def arrange(self, room: QSizeF, covered: int = 0) -> Arrangement:
        """Lays out the position, while a banner covers so many pixels along the bottom."""

    def worth_marking(self, move: Move) -> bool:
        """Whether the option that marks movable cards should mark this legal move's card."""
        return True

    def uncovers(self, move: Move) -> bool:
        """Whether a legal move shows cards that the player has not seen."""
        return self.position.is_reshuffle(move)

    def pick(self, spot: Spot, spots: list[Spot]) -> Spot:
        """The spot whose cards are picked up when the player clicks or drags this one."""
        return spot

    def is_guarded(self, spot: Spot) -> bool:
        """Whether a slip of the mouse would cost much here, so that a short drag moves nothing."""
        return False

    @abstractmethod
    def click(self, spot: Spot, selected: Spot | None) -> Intent: ...

    def enter(self, spot: Spot, selected: Spot | None) -> Intent:
        """What Enter means with the keyboard's cursor on the spot."""
        return self.click(spot, selected)

    @abstractmethod
    def obvious(self, spot: Spot) -> Intent:
        """What a right click or a double click means."""

    @abstractmethod
    def drop(self, source: Spot, target: Spot) -> Intent: ...

    @abstractmethod
    def press(self, key: str, spots: list[Spot], selected: Spot | None) -> Intent: ...

    @abstractmethod
    def to_shake(self, spot: Spot) -> Cards:
        """The cards that shake when a click or key on this spot is refused."""

    def named_by(self, refusal: Text) -> Cards:
        """The cards that get a ring because the refusal names them."""
        return ()

    def outlook(self, spot: Spot, spots: list[Spot]) -> Outlook:
        return Outlook()

    @abstractmethod
    def next_in_suit(self, spot: Spot, step: int, spots: list[Spot]) -> Spot | Text:
        """Where the next lower (-1) or higher (1) card of the suit lies, or why there is none."""

    @property
    @abstractmethod
    def describer(self) -> Describer[P]: ...
