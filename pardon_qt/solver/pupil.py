"""The pupil: a simulated player who has only the habits, and looks two card moves ahead.

Each habit gives a position points for something that can be seen on the table. A move is rated by
the position after it, and three times by that after the best next move.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Sequence
from itertools import compress
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from ..engine.base import Move, Position
from ..engine.text import Text
from .answers import Advice, Habit

State = TypeVar("State")
Step = TypeVar("Step")
Points = tuple[int, ...]  # one number for each habit

WEIGHT_OF_THE_SECOND_MOVE = 3


class Choice(NamedTuple):
    step: Any  # `Pupil.moves` turns it into moves
    points: Points
    total: int  # of the habits in use


class Pupil(ABC, Generic[State, Step]):
    """One look at one position, as the player sees it."""

    habits: ClassVar[tuple[Habit, ...]]  # the weightiest first
    start: State

    def __init__(self, seen: Any, without: Collection[str] = ()) -> None:
        self.seen: Position = seen
        self.used = [habit.id not in without for habit in self.habits]

    @abstractmethod
    def steps(self, state: State) -> Sequence[tuple[Step, State]]:
        """Each card move with the turns before it, and the state after it. None leads back."""

    @abstractmethod
    def points(self, state: State) -> Points: ...

    @abstractmethod
    def moves(self, step: Step) -> tuple[Move, ...]:
        """For a step from the start."""

    def first_steps(self) -> Sequence[tuple[Step, State]]:
        """Between equal ratings, the pupil takes the first."""
        return self.steps(self.start)

    def without_a_choice(self) -> dict[tuple[Move, ...], Habit | None]:
        """The favourite where there is no step."""
        return {(move,): None for move in self.seen.moves}

    def choices(self) -> list[Choice]:
        """The best first."""
        found = []
        for step, after in self.first_steps():
            near = self.points(after)
            further = [self.points(state) for _, state in self.steps(after)]
            far = max(further, key=self._total, default=near)
            points = tuple(
                [a + WEIGHT_OF_THE_SECOND_MOVE * b for a, b in zip(near, far, strict=True)]
            )
            found.append(Choice(step, points, self._total(points)))
        return sorted(found, key=lambda choice: -choice.total)

    def advice(self) -> Advice:
        for moves, habit in self.favourites().items():
            return Advice(moves, None, habit and reason_of(habit), habit and habit.id)
        return Advice()

    def favourites(self) -> dict[tuple[Move, ...], Habit | None]:
        """The moves with the best rating, the pupil's own first, each with the habit behind it."""
        if not (choices := self.choices()):
            return self.without_a_choice()
        best = [choice for choice in choices if choice.total == choices[0].total]
        # Where all moves are rated alike, the habit is the one that the move serves most.
        worse = next(iter(choices[len(best) :]), None) or self.standing_still()
        forced = len(self.seen.moves) == 1
        return {
            self.moves(each.step): None if forced else next(self._habits_for(each, worse), None)
            for each in best
        }

    def objections(self, played: Move) -> list[tuple[tuple[Move, ...], list[Habit]]]:
        """The moves that are rated above this one, each with the habits that prefer it."""
        choices = self.choices()
        if (own := self.rating_of(played, choices)) is None:
            return []
        better = [choice for choice in choices if choice.total > own.total]
        return [(self.moves(each.step), list(self._habits_for(each, own))) for each in better]

    def rating_of(self, move: Move, choices: Sequence[Choice]) -> Choice | None:
        return next((choice for choice in choices if self.moves(choice.step) == (move,)), None)

    def habit_of_a_safe_move(self, move: Move) -> Habit | None:
        """For a move that is so plainly right that it needs no rating."""
        return None

    def standing_still(self) -> Choice:
        points = tuple([(1 + WEIGHT_OF_THE_SECOND_MOVE) * each for each in self.points(self.start)])
        return Choice(None, points, self._total(points))

    def _habits_for(self, better: Choice, worse: Choice) -> Iterator[Habit]:
        """Those that prefer the one choice to the other, the most decided first."""
        leads = [a - b for a, b in zip(better.points, worse.points, strict=True)]
        for index in sorted(range(len(leads)), key=lambda index: -leads[index]):
            if leads[index] > 0 and self.used[index]:
                yield self.habits[index]

    def _total(self, points: Points) -> int:
        return sum(compress(points, self.used))


def reason_of(habit: Habit) -> Text:
    return Text("habit “{name}”", name=habit.name)
