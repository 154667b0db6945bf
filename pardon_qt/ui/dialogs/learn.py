"""The lessons, the habits, the puzzles and the player's own mistakes, with what is solved."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QGridLayout, QPushButton, QWidget

from ...model.model import Model
from ...model.study.drills import habit_lesson, lesson_key
from ...model.study.mistakes import mistakes_course, open_slips
from ...model.study.practice import Course, puzzles_course
from ...solver.answers import Habit
from ...solver.habits import HABITS
from ...solver.puzzles import Puzzle, puzzles
from ..desktop.speech import announce
from ..desktop.system import largest_window
from ..games.lessons import LESSONS
from ..table.felt import GHOST, GOLD
from ..widgets.boxes import STRETCH, column, widget_of
from ..widgets.flow import Flow
from ..widgets.label import coloured_label
from ..widgets.pills import Pill, game_pills
from ..widgets.scrolling import Scrolling
from ..words import say, tr
from ..zoom import text_scale
from .base import Dialog
from .learn_pages import choice, habit_page, level_page

MOST_MISTAKES = 10  # at a time
AROUND = 36  # pixels beside a page
_DIRECTIONS = {
    Qt.Key.Key_Left: QPoint(-1, 0),
    Qt.Key.Key_Right: QPoint(1, 0),
    Qt.Key.Key_Up: QPoint(0, -1),
    Qt.Key.Key_Down: QPoint(0, 1),
}


class Offer(NamedTuple):
    text: str
    done: bool = False
    run: Callable[[], None] | None = None  # Without it, the text is a remark and no button.


class LearnDialog(Dialog):
    """A habit or a level opens as an inner page, in place of the overview."""

    def __init__(self, window: QWidget, model: Model) -> None:
        super().__init__(window, tr("Learn"))
        self._model, self._game = model, model.game.rules.game
        self._page: Scrolling | None = None
        self._choices: list[QPushButton] = []
        self._came_from = ""  # the text of the button that opened the inner page
        self._games = game_pills(self._show, self._game)
        self._back = Pill(tr("Back"), self._go_back, on_felt=True)
        self._title = coloured_label("", GOLD, 1 + 0.5 / text_scale(), bold=True)
        close = Pill(tr("Close"), self.reject, on_felt=True)
        top = Flow(self._games, self._back, self._title, close, right=close, spacing=14)
        self._column = column(top, margins=(18, 14, 18, 10))
        self.cover_with_felt(model.options.felt, self._column)
        self._show(self._game)

    def _show(self, name: str) -> None:
        self._game, self._suggested = name, False
        content = QWidget()
        grid = QGridLayout(content)
        grid.setContentsMargins(0, 8, 0, 8)
        grid.setSpacing(22)
        sections = [
            self._section(tr("Lessons"), tr("A minute each, played on the table."), self._lessons),
            self._section(tr("Habits"), tr("Rules of thumb, each with its drills."), self._habits),
            self._section(tr("Puzzles"), tr("Win from here. Nothing is hidden."), self._puzzles),
            self._section(tr("Your mistakes"), tr("The slips of your last games."), self._mistakes),
        ]
        widths = [each.minimumSizeHint().width() + grid.spacing() for each in sections]
        room = largest_window(self).width() - AROUND
        per_row = next((n for n in (4, 2) if sum(max(widths[i::n]) for i in range(n)) < room), 1)
        for index, section in enumerate(sections):
            grid.addWidget(section, *divmod(index, per_row))
            grid.setColumnStretch(index % per_row, 1)
        self._turn_to(content)

    def _turn_to(self, content: QWidget, title: str = "") -> None:
        """Only an inner page has a title."""
        if self._page is not None:
            self._page.hide()
            self._page.deleteLater()
        self._games.setHidden(bool(title))
        self._back.setHidden(not title)
        self._title.setText(title)
        self._title.setHidden(not title)
        self._page = Scrolling(content)
        self._column.addWidget(self._page, 1)
        if self.isVisible():  # A page may be wider than the first, which gave the dialog its size.
            margins, bar = self._column.contentsMargins(), self._page.verticalScrollBar().sizeHint()
            needed = content.minimumSizeHint().grownBy(margins).width() + bar.width()
            self.resize_on_screen(self.size().expandedTo(QSize(needed, 0)))
        self._choices = content.findChildren(QPushButton)
        # By itself, Qt treats all four arrow keys like Tab and Shift+Tab.
        for key, direction in _DIRECTIONS.items():
            shortcut = QShortcut(QKeySequence(key), self._page)
            shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
            shortcut.activated.connect(partial(self._move_the_focus, direction))
        next((each for each in self._choices if each.isDefault()), self._choices[0]).setFocus()

    def _move_the_focus(self, direction: QPoint) -> None:
        """To the nearest button that way. The page scrolls to it."""
        here = self.focusWidget().mapTo(self, QPoint())
        ways = {button: button.mapTo(self, QPoint()) - here for button in self._choices}
        ahead = [button for button, way in ways.items() if QPoint.dotProduct(way, direction) > 0]
        if direction.y():
            ahead = [button for button in ahead if ways[button].x() == 0] or ahead
        if ahead and self._page is not None:
            nearest = min(ahead, key=lambda button: ways[button].manhattanLength())
            nearest.setFocus(Qt.FocusReason.TabFocusReason)
            self._page.ensureWidgetVisible(nearest)

    def _go_back(self) -> None:
        self._show(self._game)
        for button in self._choices:
            if button.text().endswith(self._came_from):
                button.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self._back.isVisible():
            self._go_back()
        else:
            super().keyPressEvent(event)

    def _section(self, title: str, remark: str, offers: Callable[[], Iterator[Offer]]) -> QWidget:
        """The first button of the page that is not done yet is suggested, in gold."""
        label = coloured_label(remark, GHOST, wrap=True)
        label.setMinimumHeight(2 * label.fontMetrics().lineSpacing())
        label.setAlignment(Qt.AlignmentFlag.AlignTop)
        parts: list[QWidget] = [coloured_label(title, GOLD, 1.5, bold=True), label]
        for text, done, run in offers():
            if run is None:
                parts.append(coloured_label(text, GHOST))
            else:
                suggested = not (done or self._suggested)
                self._suggested |= suggested
                parts.append(choice(text, f"{title}: {text}", done, suggested, run))
        return widget_of(column(*parts, STRETCH, spacing=8))

    def _lessons(self) -> Iterator[Offer]:
        for lesson in LESSONS[self._game]():
            done = self._model.settings.is_solved(lesson.exercises[-1].key)
            yield Offer(say(lesson.title), done, partial(self._begin, lesson))

    def _habits(self) -> Iterator[Offer]:
        for habit in HABITS[self._game]:
            done = self._model.settings.is_solved(lesson_key(self._game, habit.id))
            yield Offer(say(habit.name), done, partial(self._open_habit, habit))

    def _puzzles(self) -> Iterator[Offer]:
        every, is_solved = puzzles(self._game), self._model.settings.is_solved
        for level in sorted({puzzle.level for puzzle in every}):
            own = [puzzle for puzzle in every if puzzle.level == level]
            solved = sum(is_solved(puzzle.id) for puzzle in own)
            text = tr("Level {level}: {solved} of {all}", level=level, solved=solved, all=len(own))
            yield Offer(text, solved == len(own), partial(self._open_level, own, text))

    def _mistakes(self) -> Iterator[Offer]:
        model = self._model
        slips = open_slips(model.storage, model.settings, self._game)
        if due := [each for each in slips if each.is_due][:MOST_MISTAKES]:
            text = tr("%n mistake(s)", "", len(due))
            yield Offer(text, run=lambda: self._begin(mistakes_course(model.session, due)))
        if later := sum(not each.is_due for each in slips):
            yield Offer(tr("Back tomorrow: {number}", number=later))
        if not slips:
            yield Offer(tr("None is waiting."))

    def _open_habit(self, habit: Habit) -> None:
        self._came_from, lesson = say(habit.name), habit_lesson(self._game, habit.id)
        page = habit_page(self._model, habit, lesson, self._begin)
        self._turn_to(page, say(habit.name))
        announce(self, page.accessibleDescription())

    def _open_level(self, own: list[Puzzle], text: str) -> None:
        self._came_from, course = text, puzzles_course(own)
        self._turn_to(level_page(self._model, course, self._begin), say(course.title))

    def _begin(self, course: Course, index: int | None = None) -> None:
        self.accept()
        if course.exercises:
            self._model.shown.practise(course, index)
