"""Each talon is one object, which remembers what follows from it, as many states share it."""

from __future__ import annotations

from typing import Final

from ..talon import rounded_waste, turnings, turnings_mask

# The estimated distance from the win: for a card in the talon, and for a pass that is used.
CARD_WEIGHT: Final = 10
PASS_WEIGHT: Final = 300


class Talon:
    """The cards in the order of turning, how many of them are the waste, and the pass."""

    def __init__(self, cards: bytes, waste: int, current_pass: int, draw: int, passes: int) -> None:
        size = len(cards)
        self.cards, self.waste, self.current_pass = cards, waste, current_pass
        self.turnings = turnings(size, waste, current_pass, draw, passes)
        self.turnings_mask = turnings_mask(size, waste, current_pass, draw, passes)
        at_hand = 0
        for turned, _ in self.turnings:
            if turned:
                at_hand |= 1 << cards[turned - 1]
        self.at_hand = at_hand  # the cards that turning can bring to the top
        # The cards that can be taken without changing when any other can. The waste's top card
        # needs no turn, and regroups only later passes in threes.
        self.takeable = at_hand if draw == 1 and not passes else 0
        if waste and passes and (draw == 1 or current_pass == passes):
            self.takeable = 1 << cards[waste - 1]
        self.distance = CARD_WEIGHT * size
        if passes and size:
            self.distance += PASS_WEIGHT * current_pass + PASS_WEIGHT * waste // size
        self.without: dict[int, Talon] = {}


class Talons:
    """Those of one graph."""

    def __init__(self, draw: int, passes: int, loose: bytes) -> None:
        self._draw, self._passes, self._loose = draw, passes, loose
        self._made: dict[tuple[bytes, int, int], Talon] = {}
        self._projections: dict[Talon, Talon] = {}

    def of(self, cards: bytes, waste: int, in_pass: int) -> Talon:
        """With free passes, talons that can be turned into each other are one."""
        if not self._passes:
            waste, in_pass = rounded_waste(len(cards), waste, self._draw), 0
        key = cards, waste, in_pass
        talon = self._made.get(key)
        if talon is None:
            talon = self._made[key] = Talon(cards, waste, in_pass, self._draw, self._passes)
        return talon

    def without(self, talon: Talon, card: int) -> Talon:
        """After turning to a card at hand, and taking it."""
        after = talon.without.get(card)
        if after is None:
            cards, index = talon.cards, talon.cards.find(card)
            in_pass = dict(talon.turnings)[index + 1]
            rest = cards[:index] + cards[index + 1 :]
            after = talon.without[card] = self.of(rest, index, in_pass)
        return after

    def projected(self, talon: Talon) -> Talon:
        """A talon of a harder game, without the loose cards, which are its last."""
        found = self._projections.get(talon)
        if found is None:
            fixed = talon.cards.translate(None, self._loose)
            found = self.of(fixed, min(talon.waste, len(fixed)), talon.current_pass)
            self._projections[talon] = found
        return found
