"""Takes the player through a course on the study table, and has each try judged."""

from __future__ import annotations

from ...engine.base import Move
from ...engine.text import Text
from ...solver.answers import Ruling
from ..advice.solver_client import NO_ANSWER, SolverClient, Topic
from ..change import Change
from ..settings.options import SOLUTION_MOVE_MS
from ..settings.settings import Settings
from .exercise import Course, Exercise
from .study import Study


class Practice:
    def __init__(
        self, course: Course, index: int, study: Study, settings: Settings, solver: SolverClient
    ) -> None:
        self.course, self.index = course, index
        self.ruling = Ruling(None)
        self.given_up = False  # the player has asked to be shown
        self._study, self._settings, self._solver = study, settings, solver

    @property
    def exercise(self) -> Exercise:
        return self.course.exercises[self.index]

    @property
    def done(self) -> bool:
        return self.given_up or self.ruling.right is True

    @property
    def at_the_last(self) -> bool:
        """Of this course. Another may follow."""
        return self.index + 1 == len(self.course.exercises)

    @property
    def has_next(self) -> bool:
        return not self.at_the_last or self.course.following is not None

    def begin(self) -> None:
        """From the exercise's first position, also for another try."""
        self.stop()
        self.ruling, self.given_up = Ruling(None), False
        self._study.begin_exercise(self.exercise.game)

    def next(self) -> None:
        if not self.at_the_last:
            self.index += 1
            self.begin()
        elif self.course.following is not None:
            self.course, self.index = self.course.following, 0
            self.begin()

    def show_the_way(self) -> None:
        self.begin()
        self.given_up = True
        self._play_line(self.exercise.game.cursor, self.exercise.solution)

    def explanation(self) -> Text:
        """The goal while the solution plays, and then what the judge says of it."""
        game = self._study.game
        if game.cursor == len(game.moves):
            ruling = self.exercise.judge(game, self.exercise.game.cursor)
            if isinstance(ruling, Ruling) and ruling.right and ruling.words is not None:
                return ruling.words
        return self.exercise.goal

    def stop(self) -> None:
        self._solver.drop(Topic.RULING)

    def judge(self) -> None:
        """To be called after each change of the position, before that is shown."""
        if self.done:
            return
        self.stop()
        game, start = self._study.game, self.exercise.game.cursor
        outcome = self.exercise.judge(game, start) if game.cursor > start else Ruling(None)
        if isinstance(outcome, Ruling):
            self._note(outcome)
        else:
            if self.ruling.right is not None:  # A word on the way stays, so as not to flicker.
                self.ruling = Ruling(None)
            self._solver.ask(Topic.RULING, outcome, self._take)

    def _take(self, ruling: Ruling | None) -> None:
        before = self.ruling
        self._note(ruling or Ruling(False, NO_ANSWER))
        if self.ruling.right and self.ruling.line:
            self._play_line(self._study.game.cursor, self.ruling.line)
        elif self.ruling != before:  # else a card that is being dragged would be dropped
            self._study.changed.emit(Change.NOTICE)

    def _play_line(self, cursor: int, line: tuple[Move, ...]) -> None:
        self._study.lay_out_solution(cursor, line)
        self._study.play(SOLUTION_MOVE_MS[self._settings.options.speed])

    def _note(self, ruling: Ruling) -> None:
        self.ruling = ruling
        if ruling.right and self.exercise.key:
            self._settings.note_solved(self.exercise.key)
