"""The graph that the coach walks: for each state, the steps from it.

A step takes any card that turning can bring to the top, with the turns that it needs. Steps that
are seldom needed are left out. So a win here is a real win, but a loss proves nothing. The graph
has no cycle.
"""

from __future__ import annotations

from functools import cache

from ....engine.canfield import CanfieldRules
from ..state import FITTING, NO_CARD, TO_HOME, TO_SPACE, State, Step, Talon, Wanted
from ..talon import rounded_waste, turnings, turnings_mask

Successors = list[tuple[Step, State]]
# For a card, the indexes of the piles that take it, or TO_HOME.
Targets = dict[int, tuple[int, ...]]


class StateGraph:
    """The rules and the reserve of one game."""

    def __init__(self, rules: CanfieldRules, reserve: bytes) -> None:
        self.rules, self.reserve = rules, reserve
        self.auto = rules.spaces == "auto"

    def key(self, state: State) -> object:
        """It is the same for states that differ only in how far the talon is turned."""
        reserve, piles, (cards, _, _), wanted = state
        return reserve, piles, cards, wanted

    def successors(self, state: State) -> Successors:
        """Each step, and the state after it. Where one does no harm, only that."""
        return self._harmless(state) or self.all_successors(state)

    def all_successors(self, state: State) -> Successors:
        reserve, piles, _, wanted = state
        targets: Targets = dict.fromkeys(wanted, (TO_HOME,))
        for index, pile in enumerate(piles):
            for card in FITTING[pile[-1]] if pile else ():
                targets[card] = (index, *targets[card]) if card in targets else (index,)
        steps = self._from_talon(state, targets) + self._from_piles(state, targets)
        if reserve:
            for target in targets.get(self.reserve[reserve - 1], ()):
                steps += self._from_reserve(state, target)
        return steps

    def _harmless(self, state: State) -> Successors:
        """Sends home a card that no pile can need, and tries nothing else.

        exact/graph.py says why that loses no win, but for a rare case under `auto`.
        """
        reserve, piles, (cards, _, _), wanted = state
        unneeded = _unneeded(wanted)
        for index, pile in enumerate(piles):
            if pile and pile[-1] in unneeded:
                return self._from_pile(state, index, len(pile) - 1, TO_HOME)
        if reserve and self.reserve[reserve - 1] in unneeded:
            return self._from_reserve(state, TO_HOME)
        if self.rules.draw == 1 and not self.rules.passes:
            for card in unneeded:
                if card in cards:
                    return self._from_waste(state, cards.index(card) + 1, 0, TO_HOME)
        return []

    def _from_piles(self, state: State, targets: Targets) -> Successors:
        _, piles, _, wanted = state
        space = (0,) if not piles[0] and self.rules.spaces == "any" else ()
        partial = self.rules.partial
        steps: Successors = []
        for index, pile in enumerate(piles):
            if pile and pile[-1] in wanted:
                steps += self._from_pile(state, index, len(pile) - 1, TO_HOME)
            if not (pile and (partial or pile[0] in targets)):
                continue
            for cut in range(len(pile) if partial else 1):
                for target in targets.get(pile[cut], ()) + (space if cut else ()):
                    if target != TO_HOME and not self._may_cycle(state, pile[:cut], piles[target]):
                        steps += self._from_pile(state, index, cut, target)
        return steps

    def _may_cycle(self, state: State, left: bytes, target: bytes) -> bool:
        """Whether to leave out this move between piles, which leaves `left` behind.

        It keeps a move that can be undone only if that covers no card that can go home, and a
        split only if it frees one. The number of free cards that can go home then never falls in a
        cycle, and rises with each split. A cycle needs a split, so there is none.
        """
        reserve, _, _, wanted = state
        undoable = bool(left) or (self.rules.spaces == "any" and not reserve)
        covers = bool(target) and target[-1] in wanted
        return (undoable and covers) or (bool(left) and left[-1] not in wanted)

    def _from_talon(self, state: State, targets: Targets) -> Successors:
        _, piles, talon, _ = state
        cards, _, _ = talon
        space = not piles[0]  # The piles are sorted, so a space is the first.
        steps: Successors = []
        for waste, in_pass in self._turnings(talon):
            if waste and (space or cards[waste - 1] in targets):
                for target in targets.get(cards[waste - 1], ()):
                    steps += self._from_waste(state, waste, in_pass, target)
                if space and cards[waste - 1] >= 4:  # A base card only goes home.
                    steps += self._from_waste(state, waste, in_pass, 0)
        return steps

    def _from_pile(self, state: State, index: int, cut: int, target: int) -> Successors:
        reserve, piles, talon, wanted = state
        rest = (*piles[:index], piles[index][:cut], *piles[index + 1 :])
        return self._put(piles[index][cut:], target, None, (reserve, rest, talon, wanted))

    def _from_reserve(self, state: State, target: int) -> Successors:
        reserve, piles, talon, wanted = state
        hand = self.reserve[reserve - 1 : reserve]
        return self._put(hand, target, None, (reserve - 1, piles, talon, wanted))

    def _from_waste(self, state: State, waste: int, in_pass: int, target: int) -> Successors:
        reserve, piles, (cards, _, _), wanted = state
        talon = self.make_talon(cards[: waste - 1] + cards[waste:], waste - 1, in_pass)
        hand = cards[waste - 1 : waste]
        return self._put(hand, target, hand[0], (reserve, piles, talon, wanted))

    def _put(self, hand: bytes, target: int, waste_top: int | None, state: State) -> Successors:
        """Lays down the `hand`, which `state` no longer holds, and refills any space."""
        reserve, piles_before, talon, wanted = state
        piles = list(piles_before)
        if target == TO_HOME:
            onto, wanted = TO_HOME, _sent_home(hand[0], wanted)
        else:
            onto = piles[target][-1] if piles[target] else TO_SPACE
            piles[target] += hand
        piles.sort()
        while reserve and not piles[0]:
            reserve -= 1
            piles, wanted = _laid(self.reserve[reserve], piles, wanted)
        all_cards, _, _ = talon
        if piles[0] or not (self.auto and all_cards):
            return [((hand[0], onto, waste_top), (reserve, tuple(piles), talon, wanted))]
        steps: Successors = []
        # The refill comes from the talon, so the player chooses its card by turning first.
        for turned, in_pass in self._turnings(talon):
            cards, left, filled, wanted_after = all_cards, turned, piles, wanted
            while cards and not filled[0]:
                left = max(0, left - 1)
                filled, wanted_after = _laid(cards[left], filled, wanted_after)
                cards = cards[:left] + cards[left + 1 :]
            step = hand[0], onto, all_cards[turned - 1] if turned else NO_CARD
            steps.append(
                (step, (0, tuple(filled), self.make_talon(cards, left, in_pass), wanted_after))
            )
        return steps

    def make_talon(self, cards: bytes, waste: int, in_pass: int) -> Talon:
        """With free passes, talons that can be turned into each other get the same form."""
        if self.rules.passes:
            return cards, waste, in_pass
        return cards, rounded_waste(len(cards), waste, self.rules.draw), 0

    def turnings_mask(self, talon: Talon) -> int:
        cards, waste, in_pass = talon
        return turnings_mask(len(cards), waste, in_pass, self.rules.draw, self.rules.passes)

    def _turnings(self, talon: Talon) -> tuple[tuple[int, int], ...]:
        cards, waste, in_pass = talon
        return turnings(len(cards), waste, in_pass, self.rules.draw, self.rules.passes)


@cache
def _unneeded(wanted: Wanted) -> list[int]:
    """The wanted cards on which nothing fits that is not home, or itself such a card."""
    cards: list[int] = []
    for card in sorted(wanted):
        if card < 52 and all(c < wanted[c & 3] or c in cards for c in FITTING[card]):
            cards.append(card)
    return cards


def _laid(card: int, piles: list[bytes], wanted: Wanted) -> tuple[list[bytes], Wanted]:
    """A card comes to the space that is the first of the piles."""
    if card < 4:
        return piles, _sent_home(card, wanted)
    return sorted([bytes((card,)), *piles[1:]]), wanted


def _sent_home(card: int, wanted: Wanted) -> Wanted:
    return (*wanted[: card & 3], card + 4, *wanted[(card & 3) + 1 :])
