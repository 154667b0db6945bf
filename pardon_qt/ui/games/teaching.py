"""What the lessons of all patiences are made with."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from ...engine.base import Move, Position, Status
from ...engine.game import Game
from ...engine.text import Text
from ...model.study.practice import Course, Exercise
from ...solver.answers import Ruling

Reached = Callable[[Any], bool]  # whether a position of the lesson's own patience is the goal

_OUT_OF_REACH = Text("After that move, the goal is out of reach.")


class Illustration(NamedTuple):
    """A habit's picture, for its lesson and the rules page."""

    notation: str  # see dialogs/pictures.py
    words: Text  # what it shows
    captions: tuple[Text, ...] = ()  # one for each group of cards


def exercise(
    game: Game, goal: Text, reached: Reached, right: Text, wrong: Text = _OUT_OF_REACH
) -> Exercise:
    """Every way to the goal is right, and a try is wrong as soon as no way is left.

    The judge searches in the window's own process, so choose a position with few ways to play.
    """
    solution = _shortest_way(game.position, reached)

    def judge(tried: Game, start: int) -> Ruling:
        # A player may play on after a wrong try, but luck does not mend it.
        if any(game.position.is_reshuffle(m) and m not in solution for m in tried.played[start:]):
            return Ruling(False, wrong)
        if reached(tried.position):
            return Ruling(True, right)
        return Ruling(None) if _shortest_way(tried.position, reached) else Ruling(False, wrong)

    return Exercise(game, goal, judge, solution)


def won(position: Position) -> bool:
    return position.status is Status.WON


def numbered(courses: Sequence[Course]) -> list[Course]:
    """Gives each lesson its key, and the lesson that follows it.

    A lesson is remembered by its last exercise, so a new lesson goes after the old ones.
    """
    lessons: list[Course] = []
    following = None
    for number, course in reversed(list(enumerate(courses, 1))):
        *first, last = course.exercises
        last = last._replace(key=f"{last.game.rules.game}-lesson-{number}")
        following = course._replace(exercises=(*first, last), following=following)
        lessons.insert(0, following)
    return lessons


def _shortest_way(start: Position, reached: Reached) -> tuple[Move, ...]:
    """It is empty if there is none. A way may end with a reshuffle, but never goes beyond one."""
    seen = {start.cards}
    queue: list[tuple[Position, tuple[Move, ...]]] = [(start, ())]
    for position, way in queue:
        for move in position.moves:
            after = position.play(move)
            if reached(after):
                return (*way, move)
            if after.cards not in seen and not position.is_reshuffle(move):
                seen.add(after.cards)
                queue.append((after, (*way, move)))
    return ()
