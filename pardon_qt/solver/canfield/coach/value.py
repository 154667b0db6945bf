"""The chance of winning just after a card has left the reserve, before the next one shows.

A small neural network tells it. Each feature of the state picks a row of weights, the rows are
added up to 32 rectified units, and those are weighed into the odds. scripts/canfield_value fits the
weights to played games, and its features.rs must pick the same rows.

The features name no suit. They say of each card how far it is from being played:

- its *height* above the base rank, and its *wait*, the cards that must go home before it;
- its *gap*, the cards that must be laid on some pile before it fits there;
- the places of its *parents*, the two cards that it goes on;
- in the talon, its *slot*, and how many cards that it needs lie before it.
"""

from __future__ import annotations

import math
import struct
from functools import cache
from itertools import accumulate

from ....engine.canfield import CanfieldRules
from ....paths import resource
from ..state import State
from ..talon import turnings

UNITS = 32
SCALE = 128  # A weight is stored as a signed byte, in so many parts of 1.

# The first row of each group of features. The row after the last group weighs the units.
(
    TALON_HEIGHT,
    TALON_NEAR,
    TALON_BLOCKED,
    TALON_PARENTS,
    HIDDEN_HEIGHT,
    HIDDEN_NEAR,
    HIDDEN_PARENTS,
    LAID_HEIGHT,
    PILE_ENDS,
    PILE_NEAR,
    PILE_PARENTS,
    TWINS,
    HOMES,
    COUNTS,
    OUTPUT,
) = accumulate((0, 234, 720, 162, 324, 169, 32, 468, 169, 169, 128, 36, 468, 56, 130))

# Where a card can be. BURIED is near the talon's start and not at hand, so seldom regrouped.
HOME, HIDDEN, PILE_BOTTOM, IN_PILE, PILE_TOP, AT_HAND, BURIED, IN_TALON = range(8)
PAIRS = [[max(a, b) * (max(a, b) + 1) // 2 + min(a, b) for a in range(8)] for b in range(8)]

# Cards of one height and colour are twins, and of one kind.
KIND = [card // 4 * 2 + card % 2 for card in range(52)]
PARENT_KIND = [(kind + 2) ^ 1 for kind in KIND]
FIRST_TWIN = [kind // 2 * 4 + kind % 2 for kind in range(28)]
PARENT_BITS = [0b101 << FIRST_TWIN[kind] for kind in PARENT_KIND]
LOWER_BITS = [sum(1 << lower for lower in range(card % 4, card, 4)) for card in range(52)]
SLOTS = [index if index < 12 else 12 + index % 3 + 3 * (index >= 21) for index in range(52)]
MAX_TALON = 34  # as dealt; a layout can have more

# A row is one long integer with 16 bits for each unit, so that one addition serves all units.
ZERO = 1 << 15
ALL_ZERO = sum(ZERO << 16 * unit for unit in range(UNITS))


def value(rules: CanfieldRules, reserve: bytes, state: State) -> float:
    """Only which cards are left of the `reserve` counts, and not their order."""
    rows, output = _weights()
    total = sum(map(rows.__getitem__, features(rules, reserve, state)), ALL_ZERO)
    units = struct.unpack(f"<{UNITS}H", total.to_bytes(2 * UNITS, "little"))
    odds = sum((u - ZERO) * weight for u, weight in zip(units, output, strict=True) if u > ZERO)
    # Rounded, since the last bit of `exp` may differ between systems.
    return round(1 / (1 + math.exp(-odds / SCALE**2)), 6)


def features(rules: CanfieldRules, reserve: bytes, state: State) -> list[int]:
    size, all_piles, (talon, waste, in_pass), wanted = state
    hidden, piles = reserve[:size], [pile for pile in all_piles if pile]
    places, gaps = _places(rules, hidden, state), _gaps(piles)
    twins = [PAIRS[places[card]][places[card + 2]] for card in FIRST_TWIN]
    rows = [TWINS + kind // 2 * 36 + twins[kind] for kind in range(26)]
    earlier = 0
    for index, card in enumerate(talon):
        slot, wait = SLOTS[index], (card - wanted[card & 3]) >> 2
        near = 20 * (places[card] == AT_HAND) + 4 * (wait if wait < 4 else 4) + gaps[KIND[card]]
        lower = (earlier & LOWER_BITS[card]).bit_count()
        blocked = 3 * (lower if lower < 2 else 2) + (earlier & PARENT_BITS[card]).bit_count()
        rows += (
            TALON_HEIGHT + slot * 13 + (card >> 2),
            TALON_NEAR + slot * 40 + near,
            TALON_BLOCKED + slot * 9 + blocked,
        )
        if index < 9:
            rows.append(TALON_PARENTS + index * 36 + twins[PARENT_KIND[card]])
        earlier |= 1 << card
    for card in hidden:
        wait = (card - wanted[card & 3]) >> 2
        rows += (
            HIDDEN_HEIGHT + (card >> 2) * 13 + wait,
            HIDDEN_NEAR + min(wait, 7) * 4 + gaps[KIND[card]],
            HIDDEN_PARENTS + (card >> 2) * 36 + twins[PARENT_KIND[card]],
        )
    for pile in piles:
        bottom, top = pile[0], pile[-1]
        wait = (top - wanted[top & 3]) >> 2
        rows += [LAID_HEIGHT + (c >> 2) * 13 + ((c - wanted[c & 3]) >> 2) for c in pile]
        rows += (
            PILE_ENDS + (bottom >> 2) * 13 + (top >> 2),
            PILE_NEAR + min(len(pile) - 1, 3) * 32 + min(wait, 7) * 4 + gaps[KIND[bottom]],
            PILE_PARENTS + twins[PARENT_KIND[bottom]],
        )
    rows += [HOMES + order * 14 + (card >> 2) for order, card in enumerate(sorted(wanted))]
    threes, spaces = rules.draw // 3, ("auto", "waste", "any").index(rules.spaces)
    rows += (
        COUNTS + min(size, 12),
        COUNTS + 13 + min(len(talon), MAX_TALON),
        COUNTS + 48 + threes * 6 + spaces * 2 + rules.partial,
    )
    if rules.passes:
        left = min(rules.passes - in_pass, 6)
        rows.append(COUNTS + 60 + threes * 35 + left * 5 + 5 * waste // (len(talon) + 1))
    return rows


def _places(rules: CanfieldRules, hidden: bytes, state: State) -> list[int]:
    _, piles, (talon, waste, in_pass), _ = state
    places = [HOME] * 56  # The highest cards' parents do not exist, and count as home.
    for card in hidden:
        places[card] = HIDDEN
    for pile in filter(None, piles):
        for card in pile:
            places[card] = IN_PILE
        places[pile[0]], places[pile[-1]] = PILE_BOTTOM, PILE_TOP
    for card, place in zip(talon, _talon_places(rules, len(talon), waste, in_pass), strict=True):
        places[card] = place
    return places


@cache
def _talon_places(rules: CanfieldRules, size: int, waste: int, in_pass: int) -> list[int]:
    tops = dict(turnings(size, waste, in_pass, rules.draw, rules.passes))
    return [AT_HAND if n in tops else BURIED if n <= 6 else IN_TALON for n in range(1, size + 1)]


def _gaps(piles: list[bytes]) -> list[int]:
    """For each kind, its gap, or 3 if that is more."""
    gaps = [3] * 26
    for pile in piles:
        kind = KIND[pile[-1]]
        for gap in range(min(3, kind // 2 - 1)):
            kind = (kind - 2) ^ 1
            gaps[kind] = min(gaps[kind], gap)
    return gaps


@cache
def _weights() -> tuple[list[int], tuple[int, ...]]:
    *rows, output = struct.iter_unpack(f"{UNITS}b", resource("canfield-value.bin").read_bytes())
    return [sum(weight << 16 * unit for unit, weight in enumerate(row)) for row in rows], output
