"""The habits of Canfield. pupil.py says what each looks for."""

from ...engine.text import Text
from ..answers import Habit

RESERVE = Habit(
    "reserve",
    Text("Free the reserve"),
    Text("Before all else, play the reserve's card or empty a pile for it."),
    worth=11,
)
BACK = Habit(
    "back",
    Text("Take from the back"),
    Text("Look through the stock first, and save its earliest playable card for last."),
    worth=7,
)
REACH = Habit(
    "reach",
    Text("Keep useful cards in reach"),
    Text("Keep at hand the cards that go home next, or that lead from one pile to another."),
    worth=4,
)
LEVEL = Habit(
    "level",
    Text("Build level"),
    Text("Send a card home, unless its foundation runs far ahead of the other colour."),
    worth=2,
)

HABITS = (RESERVE, BACK, REACH, LEVEL)
