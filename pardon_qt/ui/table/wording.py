"""What each patience can say about a position."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import Generic, TypeVar

from ...engine.base import Move, Position
from .layout import Spot

P = TypeVar("P", bound=Position)


class Words(ABC, Generic[P]):
    def __init__(self, position: P) -> None:
        self.position = position

    @abstractmethod
    def name(self, spot: Spot) -> str:
        """What a screen reader calls a spot. It gives away no hidden card."""

    @abstractmethod
    def in_words(self, move: Move) -> str:
        """A legal move, in words."""

    def aftermath(self, before: P) -> str:
        """What a move brought to light, in words."""
        return ""
