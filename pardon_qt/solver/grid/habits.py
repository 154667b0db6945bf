"""The habits of Pardon! and Montana. pupil.py says what each looks for."""

from ...engine.text import Text
from ..answers import Habit

RUNS = Habit(
    "runs",
    Text("Lengthen a run"),
    Text("Prefer the moves that bring a card into its run."),
)
WAY = Habit(
    "way",
    Text("Clear the way"),
    Text("Follow the gap that leads soonest to the place behind a run."),
)
ALIVE = Habit(
    "alive",
    Text("Keep the gaps alive"),
    Text("Leave gaps that take card after card, and none behind a king that cannot move."),
)
ONWARD = Habit(
    "onward",
    Text("Think of the next place"),
    Text("Work on a run where a gap leads to its next place but one as well."),
)

_ALL = (RUNS, WAY, ALIVE, ONWARD)


def with_worths(**worths: int) -> tuple[Habit, ...]:
    """The habits, with what each is worth in one game."""
    return tuple(habit._replace(worth=worths[habit.id]) for habit in _ALL)
