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
the shortest, as a longer one can still be laid when it is needed.

It also lets two loose twins change places until one is home, so that one bridge stands for all
that differ only in suits. Only going home tells twins apart, so a card goes home there if it can in
either arrangement. A step counts as harmless only if it is the same step in both.
"""

from __future__ import annotations

from functools import lru_cache

from ....engine.canfield import CanfieldRules
from ..state import TO_HOME, TO_PILE
from .foundations import Foundations
from .graph import Board, Graph, Piles, Successors
from .sets import BASE_CARDS, FIRST_TWINS, PARENTS, UP_TO, children, lowest, twins, with_twins
from .talons import Talon


class PartsGraph(Graph):
    def __init__(self, rules: CanfieldRules, reserve: bytes, loose: bytes = b"") -> None:
        super().__init__(rules, reserve, loose)
        self._known_foundations: dict[tuple[int, int], Foundations] = {}
        self._swappable = self._loose & twins(self._loose)

    def arranged(self, piles: list[int]) -> Piles:
        return sum(piles), sum([1 << pile.bit_length() - 1 for pile in piles if pile])

    def laid(self, piles: Piles) -> int:
        return piles[0]

    def projected(self, board: Board) -> Board:
        """Of two loose twins, the first is the one that is laid, as in a bridge."""
        reserve, home, piles = board
        second_twins = twins(self._in_hand(home, piles)) & self._swappable & ~FIRST_TWINS
        return reserve, home, _swapped(piles, second_twins)

    def _foundations(self, home: int, piles: Piles) -> Foundations:
        laid = piles[0] & self._loose
        known = self._known_foundations.get((home, laid))
        if known is None:
            in_hand = self._in_hand(home, piles)
            either = with_twins(in_hand & twins(laid))
            known = self._known_foundations[home, laid] = Foundations(home, in_hand, either)
        return known

    def _in_hand(self, home: int, piles: Piles) -> int:
        return self._loose & ~home & ~piles[0]

    def _has_space(self, piles: Piles) -> bool:
        return piles[1].bit_count() < 4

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
        laid |= 1 << card | _bridge(card, _with_a_free_parent(piles), self._in_hand(home, piles))
        steps.append(((card, TO_PILE, waste_top), (reserve, home, (laid, bottoms)), talon))

    def _from_piles(
        self, steps: Successors, board: Board, talon: Talon, going_home: int, fitting: int
    ) -> None:
        reserve, home, piles = board
        laid, bottoms = piles
        cards = laid & going_home
        while cards:
            self._laid_home(steps, lowest(cards), board, talon)
            cards &= cards - 1
        cards = twins(laid) & going_home & self._swappable
        while cards:
            swapped = reserve, home, _swapped(piles, twins(cards & -cards))
            self._laid_home(steps, lowest(cards), swapped, talon)
            cards &= cards - 1
        cards = bottoms & fitting
        while cards:
            self._join(steps, lowest(cards), board, talon)
            cards &= cards - 1

    def _harmless_from_piles(
        self, steps: Successors, board: Board, talon: Talon, unneeded: int
    ) -> None:
        reserve, home, piles = board
        laid, bottoms = piles
        if not reserve and self._parts_fill_spaces and bottoms & _with_a_free_parent(piles):
            self._join(steps, lowest(bottoms & _with_a_free_parent(piles)), board, talon)
            return
        cards = laid & unneeded & ~(bottoms if self._auto else 0)
        if swappable := cards & self._swappable:
            cards ^= swappable & ~twins(home) & (laid ^ twins(laid) | bottoms ^ twins(bottoms))
        if cards and _is_free(lowest(cards), piles):
            self._laid_home(steps, lowest(cards), board, talon)

    def _join(self, steps: Successors, card: int, board: Board, talon: Talon) -> None:
        reserve, home, piles = board
        laid, bottoms = piles
        laid |= _bridge(card, _with_a_free_parent(piles), self._in_hand(home, piles))
        self._refill(steps, card, TO_PILE, (reserve, home, (laid, bottoms ^ 1 << card)), talon)

    def _send_home(
        self, steps: Successors, card: int, waste_top: int | None, board: Board, talon: Talon
    ) -> None:
        reserve, home, piles = board
        after = reserve, home | UP_TO[card], _swapped(piles, UP_TO[card])
        steps.append(((card, TO_HOME, waste_top), after, talon))

    def _laid_home(self, steps: Successors, card: int, board: Board, talon: Talon) -> None:
        """What covers the card moves to its twin, or else to a space."""
        reserve, home, piles = board
        laid, bottoms = piles
        if not _is_free(card, piles):
            in_hand, twin = self._in_hand(home, piles), twins(1 << card)
            if self._parts_fill_spaces and self._has_space(piles):
                bottoms |= 1 << lowest(children(with_twins(twin)) & laid & ~bottoms)
            elif twin & in_hand and twin & self._fitting(home, piles):
                laid |= twin | _bridge(card, _with_a_free_parent(piles), in_hand)
            else:
                return
        rest = _swapped((laid & ~(1 << card), bottoms & ~(1 << card)), UP_TO[card])
        self._refill(steps, card, TO_HOME, (reserve, home | UP_TO[card], rest), talon)


def _swapped(piles: Piles, cards: int) -> Piles:
    """Each of these cards that is laid changes places with its twin."""
    laid, bottoms = piles
    if not laid & cards:
        return piles
    pairs = with_twins(laid & cards)
    return laid & ~pairs | twins(laid & pairs), bottoms & ~pairs | twins(bottoms & pairs)


@lru_cache(maxsize=16)  # The steps from one state all ask for it.
def _with_a_free_parent(piles: Piles) -> int:
    """The cards of which more parents are laid than are covered."""
    laid, bottoms = piles
    covering = laid & ~bottoms
    one_parent, two_parents = children(with_twins(laid)), children(laid & twins(laid))
    return one_parent & ~with_twins(covering) | two_parents & ~(covering & twins(covering))


def _is_free(card: int, piles: Piles) -> bool:
    """Whether a laid card or its twin is a top card."""
    return bool(children(with_twins(1 << card)) & _with_a_free_parent(piles))


def _bridge(card: int, with_a_free_parent: int, in_hand: int) -> int:
    """The shortest bridge to a card that fits. Where it needs none, that has no cards."""
    bridge = 0
    while not with_a_free_parent >> card & 1:
        card = lowest(PARENTS[card] & in_hand)
        bridge |= 1 << card
    return bridge
