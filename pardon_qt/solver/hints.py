"""A hint: the coach's move or a habit's, if that is about as good, and which of the two it is."""

from __future__ import annotations

from ..engine.base import Position
from ..engine.text import Refused, Text
from .answers import ADVISORS, Advice
from .pupil import reason_of
from .registry import no_collection, pupil_of, solver_of


def advise(position: Position, by: str = "coach") -> Advice:
    """Positions that look alike get the same advice, on any machine: no clock limits it.

    Only Montana's coach also keeps to the plan of its last hint. By "habits", it is the pupil's.
    """
    if by not in ADVISORS:
        raise Refused("advice is by {known}, not by '{name}'", known=" or ".join(ADVISORS), name=by)
    pupil, solver = pupil_of(position), solver_of(position)
    if by == "habits":
        return pupil.advice()
    with no_collection():
        advice = solver.advise(pupil.seen)
        if advice.move is None or len(position.moves) == 1:
            return advice
        favourites = pupil.favourites()
        if not any(advice.line[: len(moves)] == moves for moves in favourites):
            advice = solver.beginning_with(pupil.seen, advice, [*favourites]) or advice
    start = next((moves for moves in favourites if advice.line[: len(moves)] == moves), None)
    habit = pupil.habit_of_a_safe_move(advice.line[0]) if start is None else favourites[start]
    if habit is None and start is not None:  # The habits rate all moves alike.
        return advice
    why = Text("this one takes calculation") if habit is None else reason_of(habit)
    reason = Text("{first}; {second}", first=why, second=advice.reason) if advice.reason else why
    return advice._replace(reason=reason, habit=habit and habit.id)
