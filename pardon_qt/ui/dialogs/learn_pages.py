"""The inner pages of Learn: a level's puzzles, and a habit's lesson with its drills."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QGridLayout, QLabel, QPushButton, QWidget

from ...model.model import Model
from ...model.study.practice import Course, open_exercise
from ...solver.answers import Habit
from ..art.chosen import deck_of
from ..desktop.system import largest_window, on_a_narrow_screen
from ..games.lessons import HABIT_PICTURES
from ..games.registry import presenter_of
from ..table.felt import CHALK, GHOST, GOLD, felt_colour
from ..widgets.boxes import STRETCH, column, row
from ..widgets.label import coloured_label
from ..widgets.pills import FINGER, Pill
from ..words import say, tr
from ..zoom import text_scale
from .pictures import Picture

Begin = Callable[[Course, int], None]  # with the index of an exercise
PICTURE_WIDTH = 520  # pixels


def level_page(model: Model, puzzles: Course, begin: Begin) -> QWidget:
    page = QWidget()
    goal = coloured_label(tr("Win from here. Nothing is hidden."), GHOST, wrap=True)
    numbers = _numbers(model, puzzles, begin, per_row=4 if on_a_narrow_screen(page) else 8)
    page.setLayout(column(goal, numbers, STRETCH, margins=(0, 8, 0, 8)))
    return page


def habit_page(model: Model, habit: Habit, lesson: Course, begin: Begin) -> QWidget:
    page, drills, (example,) = QWidget(), lesson.following, lesson.exercises
    assert drills is not None
    game = example.game.rules.game
    notation, words, captions = HABIT_PICTURES[game][habit.id]
    deck = deck_of(model.options, presenter_of(game).colours_count)
    width = min(round(PICTURE_WIDTH * text_scale()), largest_window(page).width() - 60)
    felt = felt_colour(model.options.felt, page.palette()).darker(125)
    picture = Picture(notation, [*map(say, captions)], deck, width)
    image = QLabel(pixmap=QPixmap(picture.image(felt, page.devicePixelRatioF())))
    image.setAccessibleName(say(words))
    worth = tr("This alone wins %n more game(s) in 100.", "", habit.worth) if habit.worth else ""
    left = column(
        coloured_label(say(habit.text), CHALK, 1.15, wrap=True),
        image,
        coloured_label(say(words), GHOST, wrap=True),
        spacing=8,
    )
    if worth:
        left.addWidget(coloured_label(worth, GOLD, 1.15, wrap=True))
    left.addStretch()
    learnt, play = model.settings.is_solved(example.key), tr("Play the lesson")
    right = column(
        choice(play, play, learnt, not learnt, partial(begin, lesson, 0)),
        coloured_label(tr("Drills"), GOLD, 1.15, bold=True),
        _numbers(model, drills, begin, per_row=5, suggests=learnt),
        STRETCH,
        spacing=12,
    )
    box = column if on_a_narrow_screen(page) else row
    page.setLayout(box(left, (right, 1), margins=(0, 8, 0, 8), spacing=22))
    # The focus only comes to buttons, so the page says all this for a screen reader.
    page.setAccessibleDescription(f"{say(habit.text)} {say(words)} {worth}".strip())
    return page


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
