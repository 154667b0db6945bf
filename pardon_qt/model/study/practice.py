"""Lessons, puzzles and mistakes to try again. Each exercise is a position, a goal and a judge."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from ...engine.base import Move, Status
from ...engine.game import Game
from ...engine.text import Text
from ...solver.answers import Ruling, SecondTry, Slip
from ...solver.worker.questions import CanThePuzzleBeWon, IsItAsGood, Question
from ..advice.solver_client import NO_ANSWER, SolverClient, Topic
from ..change import Change
from ..play import clock
from ..settings.options import SOLUTION_MOVE_MS
from ..settings.settings import Settings
from .review import Review
from .study import Study

if TYPE_CHECKING:
    from ...solver.puzzles import Puzzle

# A judge gets the game after each of the player's moves, and the cursor at which the exercise
# began. It returns its ruling, or a question for the solver, whose answer is the ruling.
Judge = Callable[[Game, int], Ruling | Question[Any, Ruling]]


class Exercise(NamedTuple):
    game: Game  # it begins at the cursor
    goal: Text
    judge: Judge
    solution: tuple[Move, ...]  # what "Show me" plays
    key: str = ""  # Its name among the solved exercises. Without one, it is not remembered.
    nudge: Text | None = None  # what is told before the solution is shown
    comes_back: bool = False  # If so, it cannot be solved on a day on which it was missed.
    answer: Text | None = None  # what is told with the solution, if not the goal


class Course(NamedTuple):
    """Exercises that follow each other, such as the steps of a lesson."""

    title: Text
    exercises: tuple[Exercise, ...]
    shows_seen_cards: bool = True  # whether covered cards lie open once they have been seen
    following: Course | None = None  # the next lesson
    key: str = ""  # With one, exercises may be skipped, and the open one is remembered.


class Practice:
    """Takes the player through a course on the study table, and has each try judged."""

    def __init__(
        self,
        course: Course,
        study: Study,
        settings: Settings,
        solver: SolverClient,
        review: Review | None = None,
        index: int = 0,
    ) -> None:
        self.course, self.index = course, index
        self.review = review  # the one to return to, after "Try again"
        self.ruling = Ruling(None)
        self.given_up = False  # the player has asked to be shown
        self.nudged = False
        self._study, self._settings, self._solver = study, settings, solver
        self._remember()

    @property
    def exercise(self) -> Exercise:
        return self.course.exercises[self.index]

    @property
    def done(self) -> bool:
        return self.given_up or self.ruling.right is True

    @property
    def at_the_last(self) -> bool:
        """Whether this is the course's last exercise. Another course may follow."""
        return self.index + 1 == len(self.course.exercises)

    @property
    def has_next(self) -> bool:
        return not self.at_the_last or self.course.following is not None

    @property
    def can_skip(self) -> bool:
        """The steps of a lesson build on each other, so none of them is left for later."""
        return self.has_next and (bool(self.course.key) or self.exercise.comes_back)

    def begin(self) -> None:
        """Lays out the exercise's first position, for a first try or another."""
        self.stop()
        self.ruling, self.given_up = Ruling(None), False
        self._study.begin_exercise(self.exercise.game)

    def next(self) -> None:
        self.nudged = False
        if not self.at_the_last:
            later = range(self.index + 1, len(self.course.exercises))
            self.index = _first_unsolved(self.course, later, self._settings)
        elif (following := self.course.following) is not None:
            self.course, self.index = following, open_exercise(following, self._settings)
        else:
            return
        self._remember()
        self.begin()

    def _remember(self) -> None:
        if self.course.key:
            self._settings.note_open(self.course.key, self.exercise.key)

    @property
    def can_nudge(self) -> bool:
        return self.exercise.nudge is not None and not self.nudged

    def nudge(self) -> None:
        self.nudged = True
        self.begin()

    def show_the_way(self) -> None:
        self.begin()
        self.given_up = True
        self._note_a_miss()
        self._play_line(self.exercise.game.cursor, self.exercise.solution)

    def explanation(self) -> Text:
        """The answer or the goal while the solution plays, and then what the judge says of it."""
        game = self._study.game
        if game.cursor == len(game.moves):
            ruling = self.exercise.judge(game, self.exercise.game.cursor)
            if isinstance(ruling, Ruling) and ruling.right and ruling.words is not None:
                return ruling.words
        return self.exercise.answer or self.exercise.goal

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
            # A remark such as "go on" stays until the answer comes, or it would flicker.
            if self.ruling.right is not None:
                self.ruling = Ruling(None)
            self._solver.ask(Topic.RULING, outcome, self._take)

    def _take(self, ruling: Ruling | None) -> None:
        before = self.ruling
        if ruling is None:
            self.ruling = Ruling(False, NO_ANSWER)
        else:
            if ruling.blamed:
                self._study.seek(self.exercise.game.cursor + len(ruling.blamed) - 1)
                self.stop()
            self._note(ruling)
        if self.ruling.right and self.ruling.line:
            self._play_line(self._study.game.cursor, self.ruling.line)
        elif self.ruling != before or self.ruling.blamed:
            # A needless refresh would drop a card that is dragged.
            self._study.changed.emit(Change.NOTICE)

    def _play_line(self, cursor: int, line: tuple[Move, ...]) -> None:
        self._study.lay_out_solution(cursor, line)
        self._study.play(SOLUTION_MOVE_MS[self._settings.options.speed])

    def _note(self, ruling: Ruling) -> None:
        self.ruling = ruling
        key = self.exercise.key
        if ruling.right is False:
            self._note_a_miss()
        elif ruling.right and key and self._settings.missed_on(key) != clock.today():
            self._settings.note_solved(key)

    def _note_a_miss(self) -> None:
        if self.exercise.comes_back:
            self._settings.note_missed(self.exercise.key, clock.today())


def open_exercise(course: Course, settings: Settings) -> int:
    """The index of the one that the player was at, or of the next unsolved one if that is done."""
    keys, last = [each.key for each in course.exercises], settings.open_in(course.key)
    start = keys.index(last) if course.key and last in keys else 0
    return _first_unsolved(course, [*range(start, len(keys)), *range(start)], settings)


def _first_unsolved(course: Course, indexes: Sequence[int], settings: Settings) -> int:
    """It is simply the first if all are solved, or if the course allows no skipping."""
    unsolved = (n for n in indexes if not settings.is_solved(course.exercises[n].key))
    return next(unsolved, indexes[0]) if course.key else indexes[0]


def puzzles_course(puzzles: Sequence[Puzzle]) -> Course:
    """The puzzles must all be of one level."""
    exercises = []
    for puzzle in puzzles:
        game = puzzle.game()
        solution = tuple(map(game.rules.parse_move, puzzle.solution))
        goal = Text("Win from here. Nothing is hidden, and no luck is needed.")
        exercises.append(Exercise(game, goal, _judge_a_puzzle, solution, puzzle.id))
    level, name = puzzles[0].level, game.rules.game
    title = Text("Puzzles, level {level}", level=level)
    return Course(title, tuple(exercises), key=f"{name}-level-{level}")


def slips_course(game: Game, slips: Sequence[Slip]) -> Course:
    exercises = (try_again_exercise(game, each.cursor, each.line, each.habit.id) for each in slips)
    return Course(Text("Try again"), tuple(exercises))


def try_again_exercise(
    game: Game, cursor: int, line: tuple[Move, ...], habit_id: str, key: str = ""
) -> Exercise:
    """For the slip at this cursor, with its better line."""
    from ...solver.habits import HABITS  # only now, for a quick start

    start, played = game.positions[cursor], game.moves[cursor]
    if played.card is None:
        goal = Text("Here you went wrong. Find a better move.")
    else:
        goal = Text("Here you moved the {card}. Find a better move.", card=played.card)

    def judge(tried: Game, first: int) -> Question[Any, Ruling]:
        return IsItAsGood(SecondTry(start, played, line, tried.played[first:]))

    habit = next((each for each in HABITS[game.rules.game] if each.id == habit_id), None)
    nudge = habit and Text("{habit}: {text}", habit=habit.name, text=habit.text)
    cards = [move.card for move in line if move.card is not None]
    answer = Text("The first card to move is the {card}.", card=cards[0]) if cards else nudge
    return Exercise(game.seek(cursor).without_redo(), goal, judge, line, key, nudge, answer=answer)


def _judge_a_puzzle(game: Game, start: int) -> Ruling | Question[Any, Ruling]:
    if game.status is Status.WON:
        return Ruling(True, Text("all cards are in their places"))
    return CanThePuzzleBeWon(game.position)
