"""Montana in a form that is quick to search, and the fitted value by which states are ranked.

A state is 57 bytes: each row with an `EDGE` before it, and one more at the end. So every place has
two neighbours, and no search asks whether it is in the first or the last column.

The value is a sum over the places, by what lies there and to its left, plus a term for each run.
A move thus changes only four terms, and those of the runs. scripts/montana_value fits the weights.
"""

from __future__ import annotations

import json
from functools import cache
from typing import Final, NamedTuple

from ...engine.base import Move
from ...engine.cards import DECK
from ...engine.montana import ROWS, WIDTH, Montana
from ...paths import resource

GAP: Final = 52
EDGE: Final = 53
KINDS: Final = 54  # the cards, a gap and an edge
ROW: Final = 14  # bytes

# Where each table begins in the file of weights.
_CARD, _SEQUENCE, _HOLE, _NEXT, _PAIR, _RUN = 0, 169, 338, 507, 676, 726


class Weights(NamedTuple):
    """What a card adds to the value, against a gap in its place. Both have a list for each byte."""

    with_the_left: list[list[int]]  # at `card * KINDS + left`
    with_the_right: list[list[int]]  # at `card * KINDS + right`
    runs: list[int]  # by length


def state_of(position: Montana) -> bytes:
    rows = (bytes(GAP if card is None else card for card in row) for row in position.rows)
    return bytes([EDGE]).join([b"", *rows, b""])


def move_of(card: int, gap: int) -> Move:
    return Move(DECK[card], ROWS[gap // ROW] if gap % ROW == 1 else "")


@cache
def weights() -> Weights:
    fitted: list[int] = json.loads(resource("montana-value.json").read_bytes())

    def term(column: int, left: int, card: int) -> int:
        if card == EDGE or column == WIDTH:
            return 0
        rank, left_rank = card % 13, left % 13 if left < GAP else 0
        if card == GAP:
            return fitted[_HOLE + left_rank * 13 + column]
        own = fitted[_CARD + rank * 13 + column]
        if left == EDGE:
            return own
        if left == GAP or left + 1 == card:
            return own + fitted[(_NEXT if left == GAP else _SEQUENCE) + rank * 13 + column]
        return own + fitted[_PAIR + 25 * (left // 13 == card // 13) + 12 + rank - left_rank]

    pairs = [(card, other) for card in range(GAP) for other in range(KINDS)]
    lefts = [[term(c, left, card) - term(c, left, GAP) for card, left in pairs] for c in range(13)]
    rights = [[term(c, card, r) - term(c, GAP, r) for card, r in pairs] for c in range(1, 14)]
    return Weights([[], *lefts] * 4, [[], *rights] * 4, fitted[_RUN:])
