"""Each patience's habits. The window names them, so this module imports no search."""

from __future__ import annotations

from ..engine.text import Refused, quoted
from .answers import Habit
from .canfield import habits as canfield
from .montana import habits as montana
from .pardon import habits as pardon

HABITS: dict[str, tuple[Habit, ...]] = {
    "pardon": pardon.HABITS,
    "canfield": canfield.HABITS,
    "montana": montana.HABITS,
}


def habit_of(game: str, typed: str) -> Habit:
    """By its id. Raises `Refused`."""
    habits = {habit.id: habit for habit in HABITS[game]}
    if (habit := habits.get(typed.strip().lower())) is None:
        known = ", ".join(habits)
        raise Refused("'{name}' is none of the habits: {known}", name=quoted(typed), known=known)
    return habit
