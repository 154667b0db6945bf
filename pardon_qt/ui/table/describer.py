"""What each patience can say about a position, on the screen and to a screen reader."""

from abc import ABC, abstractmethod
from typing import Generic, TypeVar

from ...engine.base import Move, Position
from .arrangement import Spot

P = TypeVar("P", bound=Position)


class Describer(ABC, Generic[P]):
    """Never names a hidden card. A method that returns a list gives one sentence per item."""

    def __init__(self, position: P) -> None:
        self.position = position

    @abstractmethod
    def name(self, spot: Spot) -> str:
        """What a screen reader calls a spot."""

    @abstractmethod
    def in_words(self, move: Move) -> str:
        """A legal move, for text on the screen."""

    def briefly(self, move: Move) -> str:
        """A legal move in few words, for a list of several on the screen."""
        return self.in_words(move)

    def repeated(self, move: Move, times: int) -> str:
        """A legal move that is made several times in a row."""
        return ", ".join([self.in_words(move)] * times)

    @abstractmethod
    def spoken(self, move: Move) -> str:
        """A legal move for a screen reader. Places are named by the keys that reach them."""

    @abstractmethod
    def changes(self, before: P) -> list[str]:
        """What a move or an undo has changed, besides the place of the card that moved."""

    @abstractmethod
    def opening(self) -> list[str]:
        """What a screen reader says first about a position that is new to the player."""

    @abstractmethod
    def parts(self) -> list[list[str]]:
        """The whole position in up to six parts, such as its rows. The keys 5 to 0 read them."""

    @abstractmethod
    def part_of(self, spot: Spot) -> int:
        """The index of the part that a spot lies in."""

    @abstractmethod
    def wants(self) -> list[str]:
        """For each place that can take a card, which card that is."""

    @abstractmethod
    def standing(self) -> list[str]:
        """How far the game has come."""
