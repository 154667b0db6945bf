"""The forecast for Montana: which places may yet become gaps in this round.

It is the relaxation that pardon/forecast.py explains: a place that was left stays open, and a card
that has moved also stays wherever it was. That argument never needs the round to end, so it holds
with circles too. Only the twos are new. Once a first place may be open, every two may go to every
first place that may open. Until then, the loose twos share the first places that they have.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from .state import FIRSTS, LOOSE, State

if TYPE_CHECKING:
    from mypy_extensions import i64  # a machine's integer where it is compiled, and else an int


def may_clash(state: State, card: int, gap: int) -> bool:
    """Whether the other gaps may lead to a clash with this plain move."""
    clashing = _clashing(state.place, card)
    return bool(_forecast(state, state.empty & ~state.asleep & ~(1 << gap), clashing) & clashing)


def may_win(state: State) -> bool:
    """Whether each suit has a row, and each row a suit, in which every place holds the right card
    or may open. The gap of a move that never wakes is neither: a won game has no move left.
    """
    opening: i64 = _forecast(state, state.empty & ~state.asleep, 0)
    place = state.place
    all_rows: i64 = 0
    rows: i64
    two: i64
    card: i64
    for two in range(1, 52, 13):
        at: i64 = place[two]
        rows = FIRSTS & (opening if opening >> at & 1 else 1 << at)
        for card in range(two + 1, two + 12):
            at = place[card]
            rows = rows << 1 & (opening | 1 << at)
        if not (rows := rows << 1 & opening):
            return False
        all_rows |= rows
    return all_rows == FIRSTS << 12


def _clashing(place: bytes, card: i64) -> i64:
    """The places of the next lower and the next higher card."""
    lower: i64 = place[card - 1]
    higher: i64 = place[card + 1]
    return 1 << lower | 1 << higher


def _forecast(state: State, opening: i64, stop: i64) -> i64:
    """Adds to the open places until none follows, or one of `stop` has opened."""
    place = state.place
    asleep: i64 = state.asleep
    shared: i64 = -1 if state.spare else opening & FIRSTS  # the first places, while none is open
    two: i64 = 1
    unchanged: i64 = 0  # suits in a row
    card: i64
    while unchanged < 4 and not opening & stop:
        before = opening
        at: i64 = place[two]
        arrivals: i64 = opening & FIRSTS
        if arrivals == shared and at != LOOSE:
            arrivals = 0
        # `arrivals` are the places that a card may go to. Its higher card may follow it there, or
        # go behind the place where it lies now.
        for card in range(two + 1, two + 13):
            here: i64 = 1 << at
            if arrivals:
                opening |= here
            arrivals = (arrivals | here) << 1 & opening
            at = place[card]
        two = (two + 13) % 52
        unchanged = unchanged + 1 if opening == before else 0
        if unchanged == 4 and asleep and (woken := _woken(place, asleep, opening)):
            asleep, opening, unchanged = asleep ^ woken, opening | woken, 0
    return opening


def _woken(place: bytes, asleep: i64, opening: i64) -> i64:
    """Those of the sleeping gaps with whose move something may clash."""
    woken: i64 = 0
    card: i64
    for card in range(2, 52):
        lower: i64 = place[card - 1]
        if asleep >> lower & 2 and opening & _clashing(place, card):
            woken |= 2 << lower
    return woken
