"""The graph for piles that move whole.

The piles are kept sorted, with the spaces first. This is symmetry reduction, and loses no win,
because no rule tells one pile from another.

In a relaxation no bridge is laid: it is enough that there are loose cards for all bridges. Many
real states then have one projection, so that one answer serves them all.

An example, with aces as the base. The 9S is a pile's top card, the 7C is on the reserve, and the 8H
is loose. The 7C may go on the 9S. The 9H cannot go home then, as it would take the 8H along, unless
the 8D is loose too. tests/solver/canfield/test_relaxation.py runs this example.
"""

from __future__ import annotations

from ....engine.canfield import CanfieldRules
from ..state import TO_HOME
from .foundations import Foundations
from .graph import Board, Graph, Piles, Successors
from .sets import ANCESTORS, CHILDREN, FIRST_SUIT, UP_TO, lowest, twins, with_twins
from .talons import Talon


class WholePilesGraph(Graph):
    def __init__(self, rules: CanfieldRules, reserve: bytes, loose: bytes = b"") -> None:
        super().__init__(rules, reserve, loose)
        # Each of these remembers its answers by the cards that are home.
        self._known_foundations: dict[int, Foundations] = {}
        self._known_homes: dict[int, int] = {}
        self._known_fits: dict[int, list[int]] = {}
        self._known_lacks: dict[int, int] = {}  # by the pile

    def arranged(self, piles: list[int]) -> Piles:
        piles.sort()
        return tuple(piles)

    def laid(self, piles: Piles) -> int:
        return sum(piles)

    def projected(self, board: Board) -> Board:
        """Loose cards come back from the piles, and from home unless a fixed one has followed."""
        reserve, home, piles = board
        fixed = ~self._loose
        surely_home = self._known_homes.get(home)
        if surely_home is None:
            surely_home = 0
            for suit in range(4):
                if cards := home & fixed & FIRST_SUIT << suit:
                    surely_home |= UP_TO[cards.bit_length() - 1]
            self._known_homes[home] = surely_home
        first, second, third, fourth = piles
        piles = self.arranged([first & fixed, second & fixed, third & fixed, fourth & fixed])
        return reserve, surely_home, piles

    def _foundations(self, home: int, piles: Piles) -> Foundations:
        known = self._known_foundations.get(home)
        if known is None:
            known = self._known_foundations[home] = Foundations(home, self._loose)
        return known

    def _has_space(self, piles: Piles) -> bool:
        return not piles[0]

    def _with_new_pile(self, piles: Piles, card: int) -> Piles:
        _, second, third, fourth = piles
        return self.arranged([1 << card, second, third, fourth])

    def _fits(self, home: int) -> list[int]:
        """What goes on each top card, directly or over a bridge. The first entry is a space's."""
        in_hand = self._loose & ~home
        fits = self._known_fits.get(in_hand)
        if fits is None:
            fits = self._known_fits[in_hand] = [0]
            for cards in CHILDREN:
                fits.append(cards | fits[cards.bit_length()] if cards & in_hand else cards)
        return fits

    def _fitting(self, home: int, piles: Piles) -> int:
        fits, cards = self._fits(home), 0
        for pile in piles:
            cards |= fits[(pile & -pile).bit_length()]
        return cards

    def _lay(
        self, steps: Successors, card: int, waste_top: int | None, board: Board, talon: Talon
    ) -> None:
        reserve, home, piles = board
        fits = self._fits(home)
        for index, pile in enumerate(piles):
            top = (pile & -pile).bit_length() - 1
            if fits[top + 1] >> card & 1:
                changed = list(piles)
                changed[index] = pile | 1 << card
                after = tuple(changed)
                if CHILDREN[top] >> card & 1 or self._has_bridges(home, after):
                    steps.append(((card, top, waste_top), (reserve, home, after), talon))

    def _from_piles(
        self, steps: Successors, board: Board, talon: Talon, going_home: int, fitting: int
    ) -> None:
        _, _, piles = board
        for index, pile in enumerate(piles):
            if pile & going_home and pile & -pile & going_home:
                self._top_home(steps, index, board, talon)
            if pile & fitting and fitting >> pile.bit_length() - 1 & 1:
                self._join(steps, index, board, talon)

    def _harmless_from_piles(
        self, steps: Successors, board: Board, talon: Talon, unneeded: int
    ) -> None:
        _, _, piles = board
        for pile in piles:
            if pile & unneeded and pile & -pile & unneeded and (pile & pile - 1 or not self._auto):
                self._top_home(steps, piles.index(pile), board, talon)
                return

    def _top_home(self, steps: Successors, index: int, board: Board, talon: Talon) -> None:
        reserve, home, piles = board
        card, changed = lowest(piles[index]), list(piles)
        changed[index] ^= 1 << card
        if changed[index]:
            self._send_home(steps, card, None, (reserve, home, tuple(changed)), talon)
        elif self._has_bridges(home | UP_TO[card], after := self.arranged(changed)):
            self._refill(steps, card, TO_HOME, (reserve, home | UP_TO[card], after), talon)

    def _join(self, steps: Successors, index: int, board: Board, talon: Talon) -> None:
        reserve, home, piles = board
        bottom, fits = piles[index].bit_length() - 1, self._fits(home)
        for target, pile in enumerate(piles):
            top = (pile & -pile).bit_length() - 1
            if fits[top + 1] >> bottom & 1:
                changed = list(piles)
                changed[index], changed[target] = 0, pile | piles[index]
                after = self.arranged(changed)
                if CHILDREN[top] >> bottom & 1 or self._has_bridges(home, after):
                    self._refill(steps, bottom, top, (reserve, home, after), talon)

    def _send_home(
        self, steps: Successors, card: int, waste_top: int | None, board: Board, talon: Talon
    ) -> None:
        reserve, home, piles = board
        if not UP_TO[card] & self._loose & ~home or self._has_bridges(home | UP_TO[card], piles):
            steps.append(((card, TO_HOME, waste_top), (reserve, home | UP_TO[card], piles), talon))

    def _has_bridges(self, home: int, piles: Piles) -> bool:
        """Whether the loose cards that are not home can fill what the piles lack."""
        if not self._loose:
            return True
        once = twice = 0
        for pile in piles:
            lacking = self._known_lacks.get(pile)
            if lacking is None:
                between = ANCESTORS[lowest(pile)] & ~ANCESTORS[pile.bit_length() - 1]
                lacking = self._known_lacks[pile] = between & ~with_twins(pile)
            twice |= once & lacking
            once |= lacking
        in_hand = self._loose & ~home
        return not (once & ~in_hand & ~twins(in_hand) or twice & ~in_hand)
