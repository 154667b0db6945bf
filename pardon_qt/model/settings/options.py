"""What a player can choose, apart from the rules."""

from __future__ import annotations

from collections.abc import Sequence
from enum import Enum, auto
from typing import Any, NamedTuple


class Deals(Enum):
    """Which deals New game chooses from."""

    ANY = auto()
    WINNABLE = auto()
    GENTLE = auto()  # Rules that have no gentle deals get winnable ones.


class Options(NamedTuple):
    speed: str = "normal"
    mark_movable: bool = True
    look_ahead: bool = True
    reshuffle_on_leave: bool = True
    one_click: bool = False
    auto_home: bool = False
    casino_score: bool = False
    show_clock: bool = True
    winnable_only: bool = False
    gentle_only: bool = False
    show_verdict: bool = False
    show_chance: bool = False
    show_seen_cards: bool = False
    face: str = "classic"
    deck: str = ""  # the path of an SVG deck, or nothing for ours
    four_colours: bool = False
    felt: str = "green"
    back: str = "blue"
    left_handed: bool = False
    language: str = "system"
    sound: bool = False
    text_size: int = 100  # in percent
    scheme: str = "system"

    @property
    def deals(self) -> Deals:
        """The two switches are one choice. A gentle deal is a winnable one too, so it prevails."""
        if self.gentle_only:
            return Deals.GENTLE
        return Deals.WINNABLE if self.winnable_only else Deals.ANY

    def with_deals(self, deals: Deals) -> Options:
        if deals is self.deals:
            return self
        return self._replace(
            winnable_only=deals is Deals.WINNABLE, gentle_only=deals is Deals.GENTLE
        )


# The values of each option that is neither a switch nor a path.
CHOICES: dict[str, Sequence[Any]] = {
    "speed": ("off", "fast", "normal", "slow"),
    "face": ("classic", "large"),
    "felt": ("green", "blue", "red", "grey"),
    "back": ("blue", "red", "green"),
    "language": ("system", "en", "de", "it"),
    "text_size": range(100, 201),
    "scheme": ("system", "light", "dark"),
}

SOLUTION_MOVE_MS = {"off": 400, "fast": 350, "normal": 600, "slow": 1100}  # by speed
