"""Canfield at normal, for the miner. The engine's positions would be ten times slower.

A card is its height above the base rank times four, plus its suit. The piles are sorted, and the
pass is left out: neither changes what can be played.
"""

from __future__ import annotations

import math

from pardon_qt.api import solve
from pardon_qt.engine.canfield import Canfield, CanfieldRules
from pardon_qt.engine.cards import DECK, Cards

from .graph import Mine

RULES = CanfieldRules()
SOLVER_MEMORY = 2_000_000  # bytes; unlike a limit on time, it is the same on every machine

# The reserve, the piles, the waste from its bottom, the stock from its top, and the card that each
# foundation takes next.
State = tuple[bytes, tuple[bytes, ...], bytes, bytes, bytes]


def state_of(position: Canfield) -> State:
    def encoded(cards: Cards) -> bytes:
        return bytes((card.rank - position.base) % 13 * 4 + card.suit for card in cards)

    return (
        encoded(position.reserve),
        tuple(sorted(encoded(pile) for pile in position.piles if pile)),
        encoded(position.waste),
        encoded(position.stock[::-1]),
        bytes(4 * height + suit for suit, height in enumerate(position.home)),
    )


def successors(state: State) -> tuple[list[State], State | None]:
    reserve, piles, waste, stock, wanted = state
    # Each hand that can be taken up, and the reserve, piles and waste that it leaves.
    hands = [(pile, reserve, piles[:i] + piles[i + 1 :], waste) for i, pile in enumerate(piles)]
    if reserve:
        hands.append((reserve[-1:], reserve[:-1], piles, waste))
    if waste:
        hands.append((waste[-1:], reserve, piles, waste[:-1]))
    afters = []
    for hand, reserve_left, others, waste_left in hands:
        if hand[-1] in wanted:
            rest = [*others, hand[:-1]] if hand[:-1] else [*others]
            afters.append(_refilled(reserve_left, rest, waste_left, stock, _home(wanted, hand[-1])))
        card = hand[0]
        for i, pile in enumerate(others):
            if pile[-1] // 4 == card // 4 + 1 and (pile[-1] ^ card) & 1 and card >= 4:
                built = [*others[:i], pile + hand, *others[i + 1 :]]
                afters.append(_refilled(reserve_left, built, waste_left, stock, wanted))
    if stock:
        return afters, (reserve, piles, waste + stock[: RULES.draw], stock[RULES.draw :], wanted)
    return afters, (reserve, piles, b"", waste, wanted) if waste else None


def _home(wanted: bytes, card: int) -> bytes:
    return wanted[: card % 4] + bytes([card + 4]) + wanted[card % 4 + 1 :]


def _refilled(
    reserve: bytes, piles: list[bytes], waste: bytes, stock: bytes, wanted: bytes
) -> State:
    while len(piles) < 4 and (reserve or waste or stock):
        if reserve:
            top, reserve = reserve[-1:], reserve[:-1]
        elif waste:
            top, waste = waste[-1:], waste[:-1]
        else:
            top, stock = stock[:1], stock[1:]
        if top[0] < 4:  # of the base rank
            wanted = _home(wanted, top[0])
        else:
            piles.append(top)
    return reserve, tuple(sorted(piles)), waste, stock, wanted


MINE = Mine(
    rules=RULES,
    per_level=16,
    longest=(16, 20, 24, 30, 36),
    most_states=5000,
    play=lambda position: solve(position, math.inf, SOLVER_MEMORY, shorten=False).moves,
    is_open=lambda position: len(position.reserve) <= 1 and position.all_seen,
    state_of=state_of,
    successors=successors,
    is_won=lambda state: min(state[-1]) >= len(DECK),
)
