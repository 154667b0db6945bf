"""The inner pages of Learn: a level's puzzles, and a habit's lesson with its drills."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPixmap
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QLabel, QPushButton, QVBoxLayout, QWidget

from ...model.model import Model
from ...model.study.practice import Course, open_exercise
from ...solver.answers import Habit
from ..art.chosen import deck_of
from ..desktop.system import largest_window, on_a_narrow_screen
from ..games.lessons import HABIT_PICTURES
from ..games.registry import presenter_of
from ..table.felt import CHALK, GHOST, GOLD, felt_colour
from ..widgets.label import coloured_label
from ..widgets.pills import FINGER, Pill
from ..words import say, tr
from ..zoom import text_scale
from .pictures import Picture

Begin = Callable[[Course, int], None]  # with the index of an exercise
PICTURE_WIDTH = 520  # pixels


class LevelPage(QWidget):
    def __init__(self, model: Model, puzzles: Course, begin: Begin) -> None:
        super().__init__()
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 8, 0, 8)
        column.addWidget(_words(tr("Win from here. Nothing is hidden."), GHOST))
        column.addLayout(
            _numbers(model, puzzles, begin, per_row=4 if on_a_narrow_screen(self) else 8)
        )
        column.addStretch()


class HabitPage(QWidget):
    def __init__(self, model: Model, habit: Habit, lesson: Course, begin: Begin) -> None:
        super().__init__()
        drills, (example,) = lesson.following, lesson.exercises
        assert drills is not None
        learnt = model.settings.is_solved(example.key)
        text = tr("Play the lesson")
        play = choice(text, text, learnt, not learnt, partial(begin, lesson, 0))

        left, right = QVBoxLayout(), QVBoxLayout()
        left.addWidget(_words(say(habit.text), CHALK, 1.15))
        self._add_picture(left, model, example.game.rules.game, habit)
        left.addWidget(_words(worth_in_words(habit), GOLD, 1.15))
        right.addWidget(play)
        right.addSpacing(8)
        right.addWidget(coloured_label(tr("Drills"), GOLD, 1.15, bold=True))
        right.addLayout(_numbers(model, drills, begin, per_row=5, suggests=learnt))

        narrow, ways = on_a_narrow_screen(self), QBoxLayout.Direction
        both = QBoxLayout(ways.TopToBottom if narrow else ways.LeftToRight, self)
        both.setContentsMargins(0, 8, 0, 8)
        both.setSpacing(22)
        for column, stretch in ((left, 0), (right, 1)):
            column.setSpacing(8)
            column.addStretch()
            both.addLayout(column, stretch)

    def _add_picture(self, column: QVBoxLayout, model: Model, game: str, habit: Habit) -> None:
        notation, words, captions = HABIT_PICTURES[game][habit.id]
        deck = deck_of(model.options, presenter_of(game).colours_count)
        width = min(round(PICTURE_WIDTH * text_scale()), largest_window(self).width() - 60)
        picture = Picture(notation, [*map(say, captions)], deck, width)
        felt = felt_colour(model.options.felt, self.palette()).darker(125)
        label = QLabel(pixmap=QPixmap(picture.image(felt, self.devicePixelRatioF())))
        label.setAccessibleName(say(words))
        column.addWidget(label)
        column.addWidget(_words(say(words), GHOST))
        # The focus only comes to buttons, so the page says all this for a screen reader.
        self.setAccessibleDescription(f"{say(habit.text)} {say(words)} {worth_in_words(habit)}")


def worth_in_words(habit: Habit) -> str:
    return tr("This alone wins %n more game(s) in 100.", "", habit.worth)


def choice(
    text: str, spoken: str, done: bool, suggested: bool, run: Callable[[], None]
) -> QPushButton:
    """A button with a tick if it is done. The suggested one is gold, and Enter presses it."""
    button = Pill(f"✓ {text}" if done else text, run, on_felt=True, main=suggested)
    button.setAccessibleName(tr("{name}, done", name=spoken) if done else spoken)
    button.setMinimumHeight(FINGER - 4)
    button.setDefault(suggested)
    return button


def _numbers(
    model: Model, course: Course, begin: Begin, per_row: int, suggests: bool = True
) -> QGridLayout:
    grid, count = QGridLayout(), len(course.exercises)
    grid.setSpacing(6)
    suggested = open_exercise(course, model.settings) if suggests else None
    for index, exercise in enumerate(course.exercises):
        number, done = index + 1, model.settings.is_solved(exercise.key)
        spoken = tr("{title} ({number} of {count})", title=course.title, number=number, count=count)
        button = choice(
            str(number), spoken, done, index == suggested, partial(begin, course, index)
        )
        grid.addWidget(button, *divmod(index, per_row))
        grid.setColumnStretch(index % per_row, 1)
    return grid


def _words(text: str, colour: QColor, times: float = 1) -> QLabel:
    label = coloured_label(text, colour, times)
    label.setWordWrap(True)
    label.setAlignment(Qt.AlignmentFlag.AlignTop)
    return label
