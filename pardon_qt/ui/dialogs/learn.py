"""The lessons, the puzzles and the player's own mistakes, with what is solved."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from ...engine.game import GAMES
from ...model.model import Model
from ...model.study.mistakes import mistakes_course, open_slips
from ...model.study.practice import Course, puzzles_course
from ...solver.puzzles import puzzles
from ..games.registry import presenter_of
from ..table.felt import GHOST, GOLD
from ..widgets.label import coloured_label
from ..widgets.pills import Pill, Pills
from ..words import say, tr
from .base import Dialog, Scrolling

MOST_MISTAKES = 10  # at a time


class LearnDialog(Dialog):
    def __init__(self, window: QWidget, model: Model) -> None:
        super().__init__(window, tr("Learn"))
        self._model, self._game = model, model.game.rules.game
        self._page: QWidget | None = None
        self._choices: list[QPushButton] = []
        felt = self.cover_with_felt(model.options.felt)
        games, top = Pills(self._show, on_felt=True), QHBoxLayout()
        games.offer({name: rules.title for name, rules in GAMES.items()}, self._game)
        top.addWidget(games)
        top.addStretch()
        top.addWidget(Pill(tr("Close"), self.reject, on_felt=True))
        self._column = QVBoxLayout(felt)
        self._column.setContentsMargins(18, 14, 18, 10)
        self._column.addLayout(top)
        self._show(self._game)

    def _show(self, name: str) -> None:
        self._game, self._choices, self._suggested = name, [], False
        content = QWidget()
        row = QHBoxLayout(content)
        row.setContentsMargins(0, 8, 0, 8)
        row.setSpacing(22)
        for add in (self._add_lessons, self._add_puzzles, self._add_mistakes):
            column = QVBoxLayout()
            column.setSpacing(8)
            row.addLayout(column, 1)
            add(column)
            column.addStretch()
        if self._page is not None:
            self._page.hide()
            self._page.deleteLater()
        self._page = Scrolling(content)
        self._column.addWidget(self._page, 1)
        # Left and Right change the column. By itself, Qt treats them like Up and Down.
        for key, step in ((Qt.Key.Key_Left, -1), (Qt.Key.Key_Right, 1)):
            shortcut = QShortcut(QKeySequence(key), self._page)
            shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
            shortcut.activated.connect(partial(self._change_column, step))
        next((each for each in self._choices if each.isDefault()), self._choices[0]).setFocus()

    def _change_column(self, step: int) -> None:
        """To the nearest button on the right (1) or the left (-1)."""
        here = self.focusWidget().pos()
        beyond = [each for each in self._choices if (each.x() - here.x()) * step > 0]
        if beyond:
            nearest = min(beyond, key=lambda each: (each.x() * step, abs(each.y() - here.y())))
            nearest.setFocus(Qt.FocusReason.TabFocusReason)

    def _add_lessons(self, column: QVBoxLayout) -> None:
        self._heading(column, tr("Lessons"), tr("A minute each, played on the table."))
        for lesson in presenter_of(self._game).lessons():
            done = self._model.settings.is_solved(lesson.exercises[-1].key)
            self._choice(column, say(lesson.title), done, partial(self._begin, lesson))

    def _add_puzzles(self, column: QVBoxLayout) -> None:
        self._heading(column, tr("Puzzles"), tr("Win from here. Nothing is hidden."))
        every, is_solved = puzzles(self._game), self._model.settings.is_solved
        for level in sorted({puzzle.level for puzzle in every}):
            own = [puzzle for puzzle in every if puzzle.level == level]
            left = [puzzle for puzzle in own if not is_solved(puzzle.id)]
            text = tr(
                "Level {level}: {solved} of {all}",
                level=level,
                solved=len(own) - len(left),
                all=len(own),
            )
            make = partial(puzzles_course, left or own)
            self._choice(column, text, not left, partial(self._make_and_begin, make))

    def _add_mistakes(self, column: QVBoxLayout) -> None:
        model = self._model
        self._heading(column, tr("Your mistakes"), tr("The slips of your last games."))
        slips = open_slips(model.storage, model.settings, self._game)
        if due := [each for each in slips if each.is_due][:MOST_MISTAKES]:
            make = partial(mistakes_course, model.session, due)
            text = tr("%n mistake(s)", "", len(due))
            self._choice(column, text, False, partial(self._make_and_begin, make))
        if later := sum(not each.is_due for each in slips):
            column.addWidget(coloured_label(tr("Back tomorrow: {number}", number=later), GHOST))
        if not slips:
            column.addWidget(coloured_label(tr("None is waiting."), GHOST))

    def _heading(self, column: QVBoxLayout, title: str, remark: str) -> None:
        self._section = title
        column.addWidget(coloured_label(title, GOLD, 1.5, bold=True))
        label = coloured_label(remark, GHOST)
        label.setWordWrap(True)
        label.setMinimumHeight(2 * label.fontMetrics().lineSpacing())
        label.setAlignment(Qt.AlignmentFlag.AlignTop)
        column.addWidget(label)

    def _choice(self, column: QVBoxLayout, text: str, done: bool, run: Callable[[], None]) -> None:
        """Adds a button. The first that is not done yet is suggested, in gold."""
        suggested = not (done or self._suggested)
        self._suggested |= suggested
        button = Pill(f"✓ {text}" if done else text, run, on_felt=True, main=suggested)
        spoken = tr("{name}, done", name=text) if done else text
        button.setAccessibleName(f"{self._section}: {spoken}")
        button.setMinimumHeight(40)
        button.setDefault(suggested)
        column.addWidget(button)
        self._choices.append(button)

    def _make_and_begin(self, make: Callable[[], Course]) -> None:
        self._begin(make())

    def _begin(self, course: Course) -> None:
        self.accept()
        if course.exercises:
            self._model.shown.practise(course)
