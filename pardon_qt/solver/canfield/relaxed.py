"""A relaxation of Canfield: an easier game, whose loss proves that the real game is lost.

Most lost deals are lost to the talon's first few cards, which turning in threes never shows. The
exact search would still try all that can be done with the others. Here only the first cards are
*fixed* in their places. The others are *loose*: they have no moves of their own, so few states are
left to search.

Every real win is a win here too, once the moves of the loose cards are left out:

- Taking a later card never changes how the earlier ones are grouped. The last fixed card can always
  be turned up here, and passes are free. So a fixed card is at hand whenever it really is.
- A loose card goes home as soon as its foundation wants it, so never later than in the real game.
- A loose card on a pile matters only if a fixed card goes on it. So a card may go straight on a
  higher one, over a *bridge* of loose cards, even of those that count as home already.
- Two cards of one rank and colour are *twins*, and either can be the bridge. The bridge is laid on
  the pile only if it is not home, and its twin is fixed or lies on a pile. The real game must then
  have used this very card, and has it in the way too. In all other cases it is left out.
- Spaces may stay open, and take any card at hand. That covers a real refill from the waste, and
  a loose card in a space. `_from_talon` adds the refill from the stock.

An example, with aces as the base. The 9S is a pile's top card, the 7C is on the reserve, and the 8H
and the 8D are loose. The 7C may go on the 9S, and the pile is then 9S 7C: either eight could be
between them, so both stay at hand. If the 8D is fixed instead, only the 8H can be the bridge. The
pile is then 9S 8H 7C, and the 8H cannot go home before the 7C has left. If both eights are fixed,
there is no bridge. tests/solver/canfield/test_relaxed.py runs this example.

The argument holds only where piles move whole. Otherwise a bridge could leave with the cards on it.
"""

from __future__ import annotations

from dataclasses import replace

from .graph import StateGraph, Successors, Targets
from .state import FITTING, TO_HOME, State, Wanted


class RelaxedGraph(StateGraph):
    def __init__(self, real: StateGraph, state: State, fixed: int) -> None:
        """The first `fixed` cards of the state's talon keep their places."""
        super().__init__(replace(real.rules, passes=0, spaces="waste"), real.reserve)
        self._refills = real.auto
        reserve, piles, (cards, waste, _), wanted = state
        self._loose = loose = set(cards[fixed:])
        # On each card go the cards that fit on it, or on a bridge from it. Lower cards come first.
        self.fitting = []
        for top in range(52):
            through = (self.fitting[card] if card in loose else [card] for card in FITTING[top])
            self.fitting.append(sorted(set().union(*through)))
        self._unneeded_at: dict[Wanted, list[int]] = {}
        self.start = self._with_loose_cards_home(
            (reserve, piles, self.make_talon(cards[:fixed], waste, 0), wanted)
        )

    def _unneeded(self, wanted: Wanted) -> list[int]:
        """As in the real game, but a card is also needed by those that reach it over a bridge."""
        if wanted not in self._unneeded_at:
            self._unneeded_at[wanted] = [
                card
                for card in wanted
                if card < 52 and all(c < wanted[c & 3] for c in self.fitting[card])
            ]
        return self._unneeded_at[wanted]

    def _from_talon(self, state: State, targets: Targets) -> Successors:
        steps = super()._from_talon(state, targets)
        reserve, piles, (cards, _, _), wanted = state
        if self._refills and cards and not piles[0]:  # a refill can take the stock's first card
            steps += super()._from_talon((reserve, piles, (cards, 1, 0), wanted), targets)
        return steps

    def _put(self, hand: bytes, target: int, waste_top: int | None, state: State) -> Successors:
        _, piles, _, wanted = state
        bridge = b""
        if target != TO_HOME and piles[target]:
            above, laid = piles[target][-1], b"".join(piles) + hand
            while hand[0] not in FITTING[above]:
                twins = [card for card in FITTING[above] if card in self._loose]
                above = twins[0]  # The same cards fit on both.
                free = [card for card in twins if card not in laid or card < wanted[card & 3]]
                if not free:
                    return []
                if len(free) == 1 and free[0] >= wanted[free[0] & 3]:
                    bridge += bytes(free)
        ((step, after),) = super()._put(bridge + hand, target, waste_top, state)
        return [(step, self._with_loose_cards_home(after))]

    def _with_loose_cards_home(self, state: State) -> State:
        """Loose cards go home, unless they lie on a pile."""
        reserve, piles, talon, wanted = state
        if self._loose.isdisjoint(wanted):
            return state
        laid, wanted_after = b"".join(piles), []
        for card in wanted:
            while card in self._loose and card not in laid:
                card += 4
            wanted_after.append(card)
        return reserve, piles, talon, tuple(wanted_after)
