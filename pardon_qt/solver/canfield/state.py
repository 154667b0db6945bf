"""Canfield in a form that is quick to search.

Turns are no moves here: a step takes any card that turning can bring to the top. The piles
have no order. A card is 4 times its height above the base rank, plus its suit.
"""

from __future__ import annotations

from functools import cache

from ...engine.canfield import CanfieldRules

Piles = tuple[bytes, ...]
Wanted = tuple[int, ...]  # the card that each foundation takes next
# The talon's cards (the waste, then the stock), how many of them are the waste, and the pass.
Talon = tuple[bytes, int, int]
# How many cards the reserve has, and the rest. Plain tuples are much quicker than named ones.
Table = tuple[int, Piles, Talon, Wanted]
# A card; the card that it goes on, or one of the next two; the waste's top card, if it matters.
Step = tuple[int, int, int | None]
TO_HOME, TO_SPACE, NO_CARD = -1, -2, -3

Steps = list[tuple[Step, Table]]
Targets = dict[int, tuple[int, ...]]  # for a card, the piles that take it

FITTING = [
    [card for card in range(4, 52) if card // 4 == top // 4 - 1 and (card ^ top) & 1]
    for top in range(52)
]


class Tableau:
    """The rules and the reserve of one game. A `careless` one takes shortcuts that may miss a
    win, and never goes round in a circle.
    """

    def __init__(self, rules: CanfieldRules, reserve: bytes, careless: bool = False) -> None:
        self.rules, self.reserve, self.careless = rules, reserve, careless
        self.auto = rules.spaces == "auto"
        self.fitting = FITTING  # for a card, those that go on it

    def steps(self, table: Table) -> Steps:
        """Each step, and the table after it. Where one is sure to do no harm, only that."""
        return self._harmless(table) or self.every_step(table)

    def every_step(self, table: Table) -> Steps:
        targets: Targets = dict.fromkeys(table[3], (TO_HOME,))
        for index, pile in enumerate(table[1]):
            for card in self.fitting[pile[-1]] if pile else ():
                targets[card] = (index, *targets[card]) if card in targets else (index,)
        steps = self._from_talon(table, targets) + self._from_piles(table, targets)
        if table[0]:
            for target in targets.get(self.reserve[table[0] - 1], ()):
                steps += self._from_reserve(table, target)
        return steps

    def _harmless(self, table: Table) -> Steps:
        """A card goes home that no pile can need, if that changes no choice that the talon gives.

        Under `auto`, each card that leaves the reserve or opens a space brings a forced refill
        from the talon nearer. And any card taken from it regroups a talon turned in threes.
        """
        reserve, piles, (talon, _, _), wanted = table
        freely, unneeded = self.careless or not self.auto, self._unneeded(wanted)
        for index, pile in enumerate(piles):
            if pile and pile[-1] in unneeded and (freely or len(pile) > 1):
                return self._from_pile(table, index, len(pile) - 1, TO_HOME)
        if freely and reserve and self.reserve[reserve - 1] in unneeded:
            return self._from_reserve(table, TO_HOME)
        if freely and self.rules.draw == 1 and not self.rules.passes:
            for card in unneeded:
                if card in talon:
                    return self._from_waste(table, talon.index(card) + 1, 0, TO_HOME)
        return []

    def _unneeded(self, wanted: Wanted) -> list[int]:
        return _unneeded(wanted)

    def _from_piles(self, table: Table, targets: Targets) -> Steps:
        _, piles, _, wanted = table
        space = (0,) if not piles[0] and self.rules.spaces == "any" else ()
        partial = self.rules.partial
        steps: Steps = []
        for index, pile in enumerate(piles):
            if pile and pile[-1] in wanted:
                steps += self._from_pile(table, index, len(pile) - 1, TO_HOME)
            if not (pile and (partial or pile[0] in targets)):
                continue
            for cut in range(len(pile) if partial else 1):
                for target in targets.get(pile[cut], ()) + (space if cut else ()):
                    if target != TO_HOME and not (
                        self.careless and self._may_circle(table, pile[:cut], piles[target])
                    ):
                        steps += self._from_pile(table, index, cut, target)
        return steps

    def _may_circle(self, table: Table, left: bytes, target: bytes) -> bool:
        """Play cannot go round if each split frees a card that can go home, and covers none."""
        reserve, _, _, wanted = table
        undoable = bool(left) or (self.rules.spaces == "any" and not reserve)
        covers = bool(target) and target[-1] in wanted
        return (undoable and covers) or (bool(left) and left[-1] not in wanted)

    def _from_talon(self, table: Table, targets: Targets) -> Steps:
        cards, space = table[2][0], not table[1][0]
        steps: Steps = []
        for waste, used in self._turnings(table[2]):
            if waste and (space or cards[waste - 1] in targets):
                for target in targets.get(cards[waste - 1], ()):
                    steps += self._from_waste(table, waste, used, target)
                if space and cards[waste - 1] >= 4:
                    steps += self._from_waste(table, waste, used, 0)
        return steps

    def _from_pile(self, table: Table, index: int, cut: int, target: int) -> Steps:
        reserve, piles, talon, wanted = table
        rest = (*piles[:index], piles[index][:cut], *piles[index + 1 :])
        return self._put(piles[index][cut:], target, None, (reserve, rest, talon, wanted))

    def _from_reserve(self, table: Table, target: int) -> Steps:
        reserve, piles, talon, wanted = table
        hand = self.reserve[reserve - 1 : reserve]
        return self._put(hand, target, None, (reserve - 1, piles, talon, wanted))

    def _from_waste(self, table: Table, waste: int, used: int, target: int) -> Steps:
        reserve, piles, (cards, _, _), wanted = table
        talon = self.talon(cards[: waste - 1] + cards[waste:], waste - 1, used)
        hand = cards[waste - 1 : waste]
        return self._put(hand, target, hand[0], (reserve, piles, talon, wanted))

    def _put(self, hand: bytes, target: int, top: int | None, table: Table) -> Steps:
        """Lays the hand down, and fills the space that it may have left."""
        reserve, piles, talon, wanted = table[0], list(table[1]), table[2], table[3]
        if target == TO_HOME:
            under, wanted = TO_HOME, _sent_home(hand[0], wanted)
        else:
            under = piles[target][-1] if piles[target] else TO_SPACE
            piles[target] += hand
        piles.sort()
        while reserve and not piles[0]:
            reserve -= 1
            piles, wanted = _laid(self.reserve[reserve], piles, wanted)
        if piles[0] or not (self.auto and talon[0]):
            return [((hand[0], under, top), (reserve, tuple(piles), talon, wanted))]
        steps: Steps = []
        for turned, used in self._turnings(talon):  # turning first chooses the card that refills
            cards, left, filled, then = talon[0], turned, piles, wanted
            while cards and not filled[0]:
                left = max(0, left - 1)
                filled, then = _laid(cards[left], filled, then)
                cards = cards[:left] + cards[left + 1 :]
            step = hand[0], under, talon[0][turned - 1] if turned else NO_CARD
            steps.append((step, (0, tuple(filled), self.talon(cards, left, used), then)))
        return steps

    def talon(self, cards: bytes, waste: int, used: int) -> Talon:
        """With no limit to the passes, talons that can be turned into each other are one."""
        if self.rules.passes:
            return cards, waste, used
        return cards, waste if waste % self.rules.draw and waste < len(cards) else 0, 0

    def reach(self, talon: Talon) -> int:
        """A bit for each size of the waste that turning leads to, in its pass and all later."""
        return _reach(len(talon[0]), talon[1], talon[2], self.rules.draw, self.rules.passes)

    def _turnings(self, talon: Talon) -> tuple[tuple[int, int], ...]:
        return _turnings(len(talon[0]), talon[1], talon[2], self.rules.draw, self.rules.passes)


@cache
def _turnings(
    size: int, waste: int, used: int, draw: int, most: int
) -> tuple[tuple[int, int], ...]:
    """Each size of the waste that turning leads to, with the earliest pass that has it."""
    passes = dict.fromkeys((*range(waste, size, draw), size), used)
    if not most or used < most:
        for later in range(0, size, draw):
            passes.setdefault(later, used + 1 if most else 0)
    return tuple(passes.items())[::-1]


@cache
def _reach(size: int, waste: int, used: int, draw: int, most: int) -> int:
    turnings = _turnings(size, waste, used, draw, most)
    width = most + 1
    return sum(1 << width * top + n for top, first in turnings for n in range(first, width))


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
