"""Pardon! at normal, for the miner. Its puzzles lie in the last round."""

from __future__ import annotations

from functools import reduce

from pardon_qt.engine.base import Move
from pardon_qt.engine.cards import DECK, KING
from pardon_qt.engine.grid import SHUFFLE
from pardon_qt.engine.pardon import Pardon, PardonRules
from pardon_qt.solver.budget import Budget
from pardon_qt.solver.pardon import rounds

from .graph import Mine

STATES_PER_ROUND = 512  # Many deals played quickly give more puzzles than a few played well.
GAP = len(DECK)
WON = b"".join(bytes([*DECK[start : start + KING], GAP]) for start in range(0, GAP, KING))


def play(position: Pardon) -> list[Move]:
    """Plays for long runs, and keeps the win for the last round."""
    moves: list[Move] = []
    while position.shuffles_left:
        ends = rounds.RoundSearch(position.places, Budget(), STATES_PER_ROUND).ends
        ends.pop(rounds.WON, None)
        if not ends:
            return []
        line = [*ends[max(ends, key=sum)], SHUFFLE]
        position, moves = reduce(Pardon.play, line, position), moves + line
    ends = rounds.search_for_win(position.places, Budget(), STATES_PER_ROUND).ends
    return moves + ends[rounds.WON] if rounds.WON in ends else []


def state_of(position: Pardon) -> bytes:
    return bytes(GAP if card is None else card for card in position.places)


def successors(places: bytes) -> tuple[list[bytes], None]:
    afters, gap = [], 0
    for _ in range(4):
        gap = places.index(GAP, gap + 1)
        card = places[gap - 1] + 1
        if card < GAP and card % KING:  # not behind a gap or a king
            after = bytearray(places)
            after[places.index(card)], after[gap] = GAP, card
            afters.append(bytes(after))
    return afters, None


MINE = Mine(
    rules=PardonRules(),
    per_level=32,
    longest=(12, 16, 20, 26, 34),
    most_states=2500,
    play=play,
    is_open=lambda position: not position.shuffles_left,
    state_of=state_of,
    successors=successors,
    is_won=WON.__eq__,
)
