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
    Text("Prefer the moves that soonest make room for a run's next card."),
)
ALIVE = Habit(
    "alive",
    Text("Keep the gaps alive"),
    Text("Move so that the gaps can go on taking cards, and leave none behind a stuck king."),
)
ONWARD = Habit(
    "onward",
    Text("Think of the next place"),
    Text("Prefer a run where you can make room for its next two cards."),
)

_ALL = (RUNS, WAY, ALIVE, ONWARD)


def with_worths(**worths: int) -> tuple[Habit, ...]:
    """The habits, with what each is worth in one game."""
    return tuple(habit._replace(worth=worths[habit.id]) for habit in _ALL)
