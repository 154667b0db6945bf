"""The graph for piles whose parts may move.

A part can go to another pile only from one twin to the other. All that this changes is which of
them lies free, and that matters only when one of them is to go home. So a part moves only as the
card beneath it goes home, in one step with that card (Blake and Gent's dominance). It then makes no
difference how the piles are arranged. Whether a card fits, or can be freed, depends only on how
many twins are laid and how many are covered. So the piles are two sets: the laid cards, and those
of them that are bottoms.

Under `any`, a part may also go to a space. That too can wait until the card beneath it goes home.
Until then, a card that would go on the freed card takes the space instead, and a pile keeps its
own. It is the twin of the part's bottom card, so when either leaves, the other can take its place.
Once the reserve is empty, joining two piles can be taken back there, and so does no harm.

A relaxation lays its bridges, and they stay: without that, it would be far too easy. It tries only
the shortest, as a longer one can still be laid when it is needed. With single cards and free
passes all of the talon is really at hand, so under `any` the relaxation is then exact.
"""

from __future__ import annotations

from ....engine.canfield import CanfieldRules
from ..state import TO_HOME, TO_PILE, Step
from .foundations import Foundations
from .graph import Board, Graph, Piles, Successors
from .sets import BASE_CARDS, PARENTS, UP_TO, children, lowest, twins, with_twins
from .talons import Talon


class PartsGraph(Graph):
    def __init__(self, rules: CanfieldRules, reserve: bytes, loose: bytes = b"") -> None:
        super().__init__(rules, reserve, loose)
        self._known_foundations: dict[tuple[int, int], Foundations] = {}

    def arranged(self, piles: list[int]) -> Piles:
        return sum(piles), sum([1 << pile.bit_length() - 1 for pile in piles if pile])

    def laid(self, piles: Piles) -> int:
        return piles[0]

    def _projected(self, board: Board) -> Board:
        return board

    def _foundations(self, home: int, piles: Piles) -> Foundations:
        in_hand = self._in_hand(home, piles)
        known = self._known_foundations.get((home, in_hand))
        if known is None:
            known = self._known_foundations[home, in_hand] = Foundations(home, in_hand)
        return known

    def _in_hand(self, home: int, piles: Piles) -> int:
        return self._loose & ~home & ~self.laid(piles)

    def _has_space(self, piles: Piles) -> bool:
        _, bottoms = piles
        return bottoms.bit_count() < 4

    def _with_new_pile(self, piles: Piles, card: int) -> Piles:
        laid, bottoms = piles
        return laid | 1 << card, bottoms | 1 << card

    def _fitting(self, home: int, piles: Piles) -> int:
        in_hand, cards = self._in_hand(home, piles), 0
        more = _with_a_free_parent(piles)
        while more:
            cards |= more
            more = children(with_twins(more & in_hand))
        return cards & ~BASE_CARDS

    def _lay(
        self, steps: Successors, card: int, waste_top: int | None, board: Board, talon: Talon
    ) -> None:
        reserve, home, piles = board
        laid, bottoms = piles
        step: Step = card, TO_PILE, waste_top
        for bridge in _bridges(card, _with_a_free_parent(piles), self._in_hand(home, piles)):
            steps.append((step, (reserve, home, (laid | bridge | 1 << card, bottoms)), talon))

    def _from_piles(
        self, steps: Successors, board: Board, talon: Talon, going_home: int, fitting: int
    ) -> None:
        _, _, (laid, bottoms) = board
        cards = laid & going_home
        while cards:
            self._laid_home(steps, lowest(cards), board, talon)
            cards &= cards - 1
        cards = bottoms & fitting
        while cards:
            self._join(steps, lowest(cards), board, talon)
            cards &= cards - 1

    def _harmless_from_piles(
        self, steps: Successors, board: Board, talon: Talon, unneeded: int
    ) -> None:
        reserve, _, piles = board
        laid, bottoms = piles
        if not reserve and self._parts_fill_spaces and bottoms & _with_a_free_parent(piles):
            self._join(steps, lowest(bottoms & _with_a_free_parent(piles)), board, talon)
            return
        cards = laid & unneeded & ~(bottoms if self._auto else 0)
        if cards and _is_free(lowest(cards), piles):
            self._laid_home(steps, lowest(cards), board, talon)

    def _join(self, steps: Successors, card: int, board: Board, talon: Talon) -> None:
        reserve, home, piles = board
        laid, bottoms = piles
        for bridge in _bridges(card, _with_a_free_parent(piles), self._in_hand(home, piles)):
            joined = laid | bridge, bottoms ^ 1 << card
            self._refill(steps, card, TO_PILE, (reserve, home, joined), talon)

    def _laid_home(self, steps: Successors, card: int, board: Board, talon: Talon) -> None:
        reserve, home, piles = board
        for laid, bottoms in self._freed(card, home, piles):
            rest = laid & ~(1 << card), bottoms & ~(1 << card)
            self._refill(steps, card, TO_HOME, (reserve, home | UP_TO[card], rest), talon)

    def _freed(self, card: int, home: int, piles: Piles) -> list[Piles]:
        """Each way to move what covers the card: to its twin, or else to a space."""
        if _is_free(card, piles):
            return [piles]
        laid, bottoms = piles
        if self._parts_fill_spaces and self._has_space(piles):
            cover = lowest(children(with_twins(1 << card)) & laid & ~bottoms)
            return [(laid, bottoms | 1 << cover)]
        in_hand, twin = self._in_hand(home, piles), twins(1 << card)
        if not twin & in_hand:
            return []
        bridges = _bridges(lowest(twin), _with_a_free_parent(piles), in_hand)
        return [(laid | bridge | twin, bottoms) for bridge in bridges]


def _with_a_free_parent(piles: Piles) -> int:
    """The cards of which more parents are laid than are covered."""
    laid, bottoms = piles
    covering = laid & ~bottoms
    one_parent, two_parents = children(with_twins(laid)), children(laid & twins(laid))
    return one_parent & ~with_twins(covering) | two_parents & ~(covering & twins(covering))


def _is_free(card: int, piles: Piles) -> bool:
    """Whether a laid card or its twin is a top card."""
    return bool(children(with_twins(1 << card)) & _with_a_free_parent(piles))


def _bridges(card: int, with_a_free_parent: int, in_hand: int) -> list[int]:
    """The shortest bridges to the card. Where it needs none, that is one with no cards."""
    if with_a_free_parent >> card & 1:
        return [0]
    found: list[int] = []
    parents = PARENTS[card] & in_hand
    while parents:
        parent, parents = lowest(parents), parents & parents - 1
        found += [rest | 1 << parent for rest in _bridges(parent, with_a_free_parent, in_hand)]
    return found
