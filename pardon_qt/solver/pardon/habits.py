"""The habits of Pardon! pupil.py says what each looks for."""

from ...engine.text import Text
from ..answers import Habit

RUNS = Habit(
    "runs",
    Text("Lengthen a run"),
    Text("Prefer the moves that bring a card into its run."),
    worth=7,
)
WAY = Habit(
    "way",
    Text("Clear the way"),
    Text("Prefer the moves that soonest make room for a run's next card."),
    worth=3,
)
ALIVE = Habit(
    "alive",
    Text("Keep the gaps alive"),
    Text("Move so that the gaps can go on taking cards, and leave none behind a stuck king."),
    worth=2,
)
ONWARD = Habit(
    "onward",
    Text("Think of the next place"),
    Text("Prefer a run where you can make room for its next two cards."),
    worth=2,
)

HABITS = (RUNS, WAY, ALIVE, ONWARD)
