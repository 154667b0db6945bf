"""An easier Canfield. Where even this cannot be won, the real game cannot.

Most lost deals are lost to the talon's first few cards, which turning in threes never shows.
The search would still try all that can be done with the others. Here those others are *loose*:
each goes home as soon as it can, and is still at hand to bridge a pile's top card and a lower
one. A bridge stays on the pile only if no other card could have been it. So loose cards need no
moves of their own, and few tables are left to search. This holds for whole piles only.
"""

from __future__ import annotations

from dataclasses import replace

from .state import FITTING, TO_HOME, Steps, Table, Tableau, Targets, Wanted


class Relaxed(Tableau):
    def __init__(self, real: Tableau, table: Table, fixed: int) -> None:
        """The first `fixed` cards of the table's talon keep their places."""
        super().__init__(replace(real.rules, passes=0, spaces="waste"), real.reserve)
        self._refills = real.auto
        reserve, piles, (cards, waste, _), wanted = table
        self._loose = loose = set(cards[fixed:])
        self.fitting = []
        for top in range(52):
            through = (self.fitting[card] if card in loose else [card] for card in FITTING[top])
            self.fitting.append(sorted(set().union(*through)))
        self._unneeded_at: dict[Wanted, list[int]] = {}
        self.start = self._tidied((reserve, piles, self.talon(cards[:fixed], waste, 0), wanted))

    def _unneeded(self, wanted: Wanted) -> list[int]:
        if wanted not in self._unneeded_at:
            self._unneeded_at[wanted] = [
                card
                for card in wanted
                if card < 52 and all(c < wanted[c & 3] for c in self.fitting[card])
            ]
        return self._unneeded_at[wanted]

    def _from_talon(self, table: Table, targets: Targets) -> Steps:
        steps = super()._from_talon(table, targets)
        reserve, piles, (cards, _, _), wanted = table
        if self._refills and cards and not piles[0]:  # a refill can take the stock's first card
            steps += super()._from_talon((reserve, piles, (cards, 1, 0), wanted), targets)
        return steps

    def _put(self, hand: bytes, target: int, top: int | None, table: Table) -> Steps:
        piles, wanted = table[1], table[3]
        bridge = b""
        if target != TO_HOME and piles[target]:
            above, laid = piles[target][-1], b"".join(piles) + hand
            while hand[0] not in FITTING[above]:
                twins = [card for card in FITTING[above] if card in self._loose]
                above = twins[0]
                free = [card for card in twins if card not in laid or card < wanted[card & 3]]
                if not free:
                    return []
                if len(free) == 1 and free[0] >= wanted[free[0] & 3]:
                    bridge += bytes(free)
        ((step, after),) = super()._put(bridge + hand, target, top, table)
        return [(step, self._tidied(after))]

    def _tidied(self, table: Table) -> Table:
        """Loose cards go home, unless they lie on a pile."""
        reserve, piles, talon, wanted = table
        if self._loose.isdisjoint(wanted):
            return table
        laid, then = b"".join(piles), []
        for card in wanted:
            while card in self._loose and card not in laid:
                card += 4
            then.append(card)
        return reserve, piles, talon, tuple(then)
