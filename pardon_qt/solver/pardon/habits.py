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
    Text("Follow the gap that leads soonest to the place behind a run."),
    worth=3,
)
ALIVE = Habit(
    "alive",
    Text("Keep the gaps alive"),
    Text("Leave gaps that take card after card, and none behind a king that cannot move."),
    worth=2,
)
ONWARD = Habit(
    "onward",
    Text("Think of the next place"),
    Text("Work on a run where a gap leads to its next place but one as well."),
    worth=2,
)

HABITS = (RUNS, WAY, ALIVE, ONWARD)
