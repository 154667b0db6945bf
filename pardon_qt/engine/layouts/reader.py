"""What a patience brings to the reading of layouts."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from ..base import Position, Rules

Layout = Mapping[str, Any]  # as JSON has it, with its keys in lower case


class Line(NamedTuple):
    """A typed line of a layout."""

    number: int
    label: str  # in lower case; empty if it begins with a card
    words: list[str]  # with an empty one for each empty cell
    holds_cards: bool  # if not, it tells how far the game is


class Reader(NamedTuple):
    rules: type[Rules]
    keys: tuple[str, ...]  # that its layout may have
    heaps: str  # a regular expression for the labels of the lines that hold cards
    counts: str  # likewise, for the lines that give a round or a pass
    layout: Callable[[Sequence[Line]], Layout]
    # From a layout, rules and a deal number. The position has other rules if the layout says so.
    position: Callable[[Layout, Any, int], Position]
    names: str  # a regular expression for what a title may call this patience
    blank: str  # its labels, for a person to fill in
    # Its own labels for those of another patience, where German or Italian has one word for both.
    borrowed: tuple[tuple[str, str], ...] = ()
    variants: tuple[str, ...] = ()  # the presets that are known as games, so a title chooses them
    # Where patiences share their keys: whether the cards have this one's shape.
    fits: Callable[[Layout], bool] = lambda _: True
    needs_labels: bool = True

    def knows(self, label: str) -> bool:
        if not label:
            return not self.needs_labels
        return bool(re.fullmatch(f"{self.heaps}|{self.counts}", label))

    def own(self, label: str) -> str:
        for other, own in self.borrowed:
            label = re.sub(rf"^{other}\b", own, label)
        return label
