"""What a patience brings to the reading of layouts."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from ..base import Position

Table = Mapping[str, Any]  # as JSON has it, with its keys in lower case


class Line(NamedTuple):
    """A typed line of a layout."""

    number: int
    label: str  # in lower case; empty if it begins with a card
    words: list[str]
    holds_cards: bool  # if not, it tells how far the game is


class Reader(NamedTuple):
    keys: tuple[str, ...]  # that its table may have
    heaps: str  # a regular expression for the labels of the lines that hold cards
    counts: str  # and for those of the other lines
    table: Callable[[Sequence[Line]], Table]
    # From a table, rules and a deal number. The position has other rules if the table says so.
    position: Callable[[Table, Any, int], Position]
