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
from ...model.study.practice import Course
from .arrangement import Arrangement, Outlook, Spot
from .describer import Describer, P


class OptionsTab(Enum):
    PLAY = auto()
    SOLVER = auto()
    LOOKS = auto()


class Switch(NamedTuple):
    """An option that only one patience has."""

    tab: OptionsTab
    name: str  # a field of `Options`
    label: Text
    remark: Text | None = None


# What input asks for: a move to try, a spot to select, a reason to refuse, or nothing.
Intent = Move | Spot | Text | None


class Presenter(ABC, Generic[P]):
    """It shows one position. It proposes moves; the engine judges them."""

    welcome: Text  # how to play, in one line
    how_to_type: Text  # its cards, for a layout
    keys: tuple[tuple[str, Text], ...]
    difficulties: ClassVar[dict[str, Text]]  # what each means
    rule_labels: ClassVar[
        dict[str, tuple[Text, dict[RuleValue, Text]]]
    ]  # each one's label and values
    switches: tuple[Switch, ...]
    shows_routes = False  # whether pointing at one end of a move shows the other

    def __init__(self, position: P, options: Options, shows_seen_cards: bool = False) -> None:
        self.position = position
        self.options = options
        self.shows_seen_cards = shows_seen_cards  # those that have been covered again

    def at(self, position: P) -> Presenter[P]:
        """The same table with another position on it."""
        return type(self)(position, self.options, self.shows_seen_cards)

    @staticmethod
    @abstractmethod
    def lessons() -> list[Course]:
        """Their module is imported only now, for a quick start."""

    @abstractmethod
    def arrange(self, room: QSizeF) -> Arrangement: ...

    def arrange_above(self, room: QSizeF, covered: int) -> Arrangement:
        """The arrangement while a banner covers so many pixels along the bottom of the room."""
        arrangement = self.arrange(room)
        if arrangement.bottom > room.height() - covered:
            return self.arrange(QSizeF(room.width(), max(100, room.height() - covered)))
        return arrangement

    def worth_marking(self, move: Move) -> bool:
        """Whether a legal move makes its card light up on a table at rest."""
        return True

    def uncovers(self, move: Move) -> bool:
        """Whether a legal move shows cards that the player has not seen."""
        return self.position.is_reshuffle(move)

    def pick(self, spot: Spot, spots: list[Spot]) -> Spot:
        """What comes into the hand when the player reaches for a spot."""
        return spot

    @abstractmethod
    def click(self, spot: Spot, selected: Spot | None) -> Intent: ...

    @abstractmethod
    def obvious(self, spot: Spot) -> Intent:
        """What a right click or a double click means."""

    @abstractmethod
    def drop(self, source: Spot, target: Spot) -> Intent: ...

    @abstractmethod
    def press(self, key: str, spots: list[Spot], selected: Spot | None) -> Intent: ...

    @abstractmethod
    def to_shake(self, spot: Spot) -> Cards:
        """The cards that shake when what was asked of a spot is refused."""

    def named_by(self, refusal: Text) -> Cards:
        """The cards that the table points to when it refuses something."""
        return ()

    def outlook(self, spot: Spot, spots: list[Spot]) -> Outlook:
        return Outlook()

    @abstractmethod
    def next_in_suit(self, spot: Spot, step: int, spots: list[Spot]) -> Spot | Text:
        """Where the next lower (-1) or higher (1) card of the suit lies, or why there is none."""

    @property
    @abstractmethod
    def describer(self) -> Describer[P]: ...
