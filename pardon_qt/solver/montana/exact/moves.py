"""Turns the search's steps into moves, with the shifts that they need."""

from __future__ import annotations

from ....engine.base import Move, Status
from ....engine.cards import DECK
from ....engine.montana import ROWS, WIDTH, Montana
from .state import LOOSE, ROW, TWOS, State


def moves_to(win: State, position: Montana) -> list[Move]:
    """`position` is the one that the search began with."""
    states = [win]
    while (before := states[0].before) is not None:
        states.insert(0, before)
    moves: list[Move] = []

    def play(card: int, row: int | None = None) -> None:
        nonlocal position
        moves.append(Move(DECK[card], "" if row is None else ROWS[row]))
        position = position.play(moves[-1])

    def stand(two: int, row: int) -> None:
        firsts = position.places[::WIDTH]
        if (other := firsts[row]) != two:
            if other is not None:
                play(other, firsts.index(None))
            play(two, row)

    for index, state in enumerate(states[1:], 1):
        card, gap = state.step
        if gap != LOOSE:
            if states[index - 1].place[card - 1] == LOOSE:
                stand(card - 1, gap // ROW)
            play(card)
            continue
        # This two may fill the last open first place, so the others get their rows before it.
        rows = _rows_needed(states[index:])
        for two, row in rows.items():
            if two != card:
                stand(two, row)
        stand(card, rows.get(card, position.places[::WIDTH].index(None)))
    assert position.status is Status.WON
    return moves


def _rows_needed(states: list[State]) -> dict[int, int]:
    """The rows that the twos need from the first state on, until a first place is open again."""
    rows: dict[int, int] = {}
    for state in states:
        card, gap = state.step
        if card - 1 in TWOS and gap % ROW == 1:
            rows[card - 1] = gap // ROW
        if state.spare:
            return rows
    # No place opens before the win, so each two needs the row in which its three ends.
    return {two: states[-1].place[two + 1] // ROW for two in TWOS}
