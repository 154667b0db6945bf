"""Lessons, puzzles and mistakes to try again are all this: a position, a goal and a judge."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

from ...engine.base import Move
from ...engine.game import Game
from ...engine.text import Text
from ...solver.answers import Ruling
from ...solver.worker.questions import Question

# It gets the game after each of the player's moves, and the cursor at which the exercise began.
# It rules by itself, or gives the question on which the solver rules.
Judge = Callable[[Game, int], Ruling | Question[Any, Ruling]]


class Exercise(NamedTuple):
    game: Game  # it begins at the cursor
    goal: Text
    judge: Judge
    solution: tuple[Move, ...]  # for a player who asks to be shown
    key: str = ""  # under which it is remembered as solved, if it is


class Course(NamedTuple):
    """Exercises that follow each other, such as the steps of a lesson."""

    title: Text
    exercises: tuple[Exercise, ...]
    shows_seen_cards: bool = True  # whether covered cards lie open once they have been seen
    following: Course | None = None  # the next lesson
