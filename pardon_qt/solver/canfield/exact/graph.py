"""The graph that the solver searches, apart from the piles: whole.py and parts.py add those.

**Macro moves.** Turns are no steps. A step takes any card that turning can bring to the top, with
the turns that it needs. That loses no win. A turn changes only which card of the talon is at hand,
so it can wait until the next move that takes one: a move from the waste, or a refill under `auto`.

**Relaxation.** Most lost positions are lost to the reserve and the talon's first cards, which
turning in threes may never show. The search would still try all that can be done with the others.
A graph with `loose` cards is an easier game, in which only the talon's first cards are *fixed* in
their places. The others are always in hand, and have no moves of their own, so few states are
left. Every real win is a win there too, once the moves of the loose cards are left out:

- Taking a later card never changes how the earlier ones are grouped, and the last fixed card can be
  turned up in every pass. So a fixed card is at hand whenever it really is.
- A loose card goes home when a higher card of its suit does. Until then it is more useful in hand.
- A loose card on a pile matters only if another card goes on it. So a card may go straight on a
  higher one, over a *bridge* of loose cards that are not home.
- Spaces may stay open, and take any card at hand. That covers a real refill from the waste, and a
  loose card in a space. A refill from the stock is added as a step.
- With no reserve and no fixed card in the talon, the lowest card is always free, and that is a win.

Each step takes a card from the reserve or the talon, sends one home, or joins two piles. So the
graph has no cycle.
"""

from __future__ import annotations

from abc import ABC, abstractmethod

from ....engine.canfield import CanfieldRules
from ..state import NO_CARD, TO_SPACE, Step
from .foundations import Foundations
from .sets import ALL, BASE_CARDS, lowest, set_of
from .talons import Talon, Talons

Piles = tuple[int, ...]  # sets of cards, which each kind of graph arranges in its own way
Board = tuple[int, int, Piles]  # the reserve's size, the cards that are home, and the piles
Successors = list[tuple[Step, Board, Talon]]


class Graph(ABC):
    def __init__(self, rules: CanfieldRules, reserve: bytes, loose: bytes = b"") -> None:
        self.talons = Talons(rules.draw, rules.passes, loose)
        self._reserve, self._loose = reserve, set_of(loose)
        self._auto = rules.spaces == "auto" and not loose
        self._stock_fills_spaces = rules.spaces == "auto" and bool(loose)
        self._parts_fill_spaces = rules.spaces == "any" or bool(loose)

    @abstractmethod
    def arranged(self, piles: list[int]) -> Piles:
        """The four piles in this graph's form."""

    @abstractmethod
    def laid(self, piles: Piles) -> int:
        """The cards on the piles."""

    @abstractmethod
    def projected(self, board: Board) -> Board:
        """The board here that stands for one of a harder game."""

    @abstractmethod
    def _foundations(self, home: int, piles: Piles) -> Foundations: ...

    @abstractmethod
    def _has_space(self, piles: Piles) -> bool: ...

    @abstractmethod
    def _with_new_pile(self, piles: Piles, card: int) -> Piles: ...

    @abstractmethod
    def _fitting(self, home: int, piles: Piles) -> int:
        """The cards that go on some pile, directly or over a bridge."""

    @abstractmethod
    def _lay(
        self, steps: Successors, card: int, waste_top: int | None, board: Board, talon: Talon
    ) -> None:
        """Adds each way to put a fitting card on a pile. It has left its place already."""

    @abstractmethod
    def _send_home(
        self, steps: Successors, card: int, waste_top: int | None, board: Board, talon: Talon
    ) -> None:
        """The card has left its place already, and that has made no space."""

    @abstractmethod
    def _from_piles(
        self, steps: Successors, board: Board, talon: Talon, going_home: int, fitting: int
    ) -> None: ...

    @abstractmethod
    def _harmless_from_piles(
        self, steps: Successors, board: Board, talon: Talon, unneeded: int
    ) -> None:
        """Adds one step that is sure to do no harm, if there is one."""

    def is_won(self, board: Board, talon: Talon) -> bool:
        reserve, home, _ = board
        return not reserve and not talon.cards and (home == ALL or self._loose != 0)

    def successors(self, board: Board, talon: Talon, every: bool = False) -> Successors:
        """Each step, and the state after it. Where one does no harm, only that, unless `every`."""
        reserve, home, piles = board
        foundations = self._foundations(home, piles)
        steps: Successors = []
        if not every:
            self._harmless(steps, board, talon, foundations.unneeded)
            if steps:
                return steps
        going_home, fitting = foundations.going_home, self._fitting(home, piles)
        cards = talon.at_hand & (going_home | fitting)
        while cards:
            card, cards = lowest(cards), cards & cards - 1
            after = self.talons.without(talon, card)
            if fitting >> card & 1:
                self._lay(steps, card, card, board, after)
            if going_home >> card & 1:
                self._send_home(steps, card, card, board, after)
        if not reserve and self._has_space(piles):
            self._fill_space(steps, board, talon)
        self._from_piles(steps, board, talon, going_home, fitting)
        if reserve:
            card = self._reserve[reserve - 1]
            if fitting >> card & 1:
                self._lay(steps, card, None, (reserve - 1, home, piles), talon)
            if going_home >> card & 1:
                self._send_home(steps, card, None, (reserve - 1, home, piles), talon)
        return steps

    def _harmless(self, steps: Successors, board: Board, talon: Talon, unneeded: int) -> None:
        """Dominance: sends home a card that no pile can need, and tries nothing else.

        A winning line can be followed with that card home early, provided that taking it away
        takes no choice away. That depends on where it lies:

        - On another card of a pile, it only covers that card.
        - Alone on a pile, or on the reserve, it lets the reserve's next card come early. That card
          can still go wherever it could have gone, from a pile of its own as from the reserve.
          But under `auto`, once the reserve is empty, a space must be refilled from the talon at
          once. If that brings a base card, the card beneath it follows with no chance to turn. A
          win may need the space later, so under `auto` the card stays.
        - In the talon, taking it regroups cards that are turned in threes, and turning to it may
          use up a pass. So it is taken only where neither can happen: see `Talon.takeable`.
        """
        self._harmless_from_piles(steps, board, talon, unneeded)
        if steps or self._auto or not unneeded:
            return
        reserve, home, piles = board
        if reserve and unneeded >> self._reserve[reserve - 1] & 1:
            card = self._reserve[reserve - 1]
            self._send_home(steps, card, None, (reserve - 1, home, piles), talon)
        elif unneeded & talon.takeable:
            card = lowest(unneeded & talon.takeable)
            self._send_home(steps, card, card, board, self.talons.without(talon, card))

    def _fill_space(self, steps: Successors, board: Board, talon: Talon) -> None:
        _, home, piles = board
        cards = talon.at_hand & ~BASE_CARDS
        while cards:
            card, cards = lowest(cards), cards & cards - 1
            filled = 0, home, self._with_new_pile(piles, card)
            steps.append(((card, TO_SPACE, card), filled, self.talons.without(talon, card)))
        if self._stock_fills_spaces and talon.cards:
            for turned, in_pass in talon.turnings:
                if not turned:
                    card, after = talon.cards[0], self.talons.of(talon.cards[1:], 0, in_pass)
                    steps.append(((card, TO_SPACE, NO_CARD), self._dealt(card, board), after))

    def _refill(self, steps: Successors, card: int, onto: int, board: Board, talon: Talon) -> None:
        """Adds a step that has left a space, with what refills it."""
        reserve, home, piles = board
        while reserve and self._has_space(piles):
            reserve, home, piles = self._dealt(
                self._reserve[reserve - 1], (reserve - 1, home, piles)
            )
        if not (self._auto and talon.cards and self._has_space(piles)):
            steps.append(((card, onto, None), (reserve, home, piles), talon))
            return
        # The refill comes from the talon, so the player chooses its card by turning first.
        for turned, in_pass in talon.turnings:
            cards, waste, home_after, filled = talon.cards, turned, home, piles
            while cards and self._has_space(filled):
                waste = max(0, waste - 1)
                _, home_after, filled = self._dealt(cards[waste], (0, home_after, filled))
                cards = cards[:waste] + cards[waste + 1 :]
            step = card, onto, talon.cards[turned - 1] if turned else NO_CARD
            steps.append((step, (0, home_after, filled), self.talons.of(cards, waste, in_pass)))

    def _dealt(self, card: int, board: Board) -> Board:
        """A card comes to a space. A base card goes on to its foundation."""
        reserve, home, piles = board
        if card < 4:
            return reserve, home | 1 << card, piles
        return reserve, home, self._with_new_pile(piles, card)
