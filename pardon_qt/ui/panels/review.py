"""The review of a game, as a panel beside or under the study table. It shows a page at a time."""

from __future__ import annotations

from functools import partial, reduce
from itertools import pairwise
from typing import Any

from PySide6.QtCore import QEvent, QMargins, QObject, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter
from PySide6.QtWidgets import (
    QApplication,
    QDockWidget,
    QHBoxLayout,
    QLabel,
    QMainWindow,
    QScrollArea,
    QSizePolicy,
    QSpacerItem,
    QVBoxLayout,
    QWidget,
)

from ...model.change import Change
from ...model.study.review import Review
from ...model.study.study import Study
from ..desktop.speech import announce
from ..table.felt import CHALK, GHOST, GOLD, rim_colour
from ..table.pen import RED
from ..table.presenter import Presenter
from ..table.sketch import sketch_of
from ..table.view import TableView
from ..widgets.chance_chart import BACK, ONWARD, ChanceChart
from ..widgets.flow import Flow
from ..widgets.label import plain_label
from ..widgets.pills import FINGER, Pill
from ..widgets.small_tables import BETWEEN, SmallTables
from ..widgets.style import scaled
from ..words import sentence, shortened, tr
from ..zoom import text_scale, zoom
from .review_pages import Page, folded_pages, line_in_words, main_pages, summary

WIDE = 1.2  # A window is wide if its width is so many times its height.
BESIDE, BELOW, MOST = 0.36, 0.5, 0.56  # the panel's share of the window
LINES_WIDE, LINES_HIGH = 27, 32  # the room that a page likes, in lines of text
LIGHT_RED = RED.lighter(118)  # for text on the dark rim
_STYLE = """
    QScrollArea, #content { background: transparent; border: none }
    QScrollBar { background: transparent; width: 10px }
    QScrollBar::handle { background: rgba(255, 255, 255, 90); border-radius: 5px }
    QScrollBar::add-line, QScrollBar::sub-line { height: 0 }
    QScrollBar::add-page, QScrollBar::sub-page { background: none }
"""


class ReviewPanel(QDockWidget):
    def __init__(self, window: QMainWindow, view: TableView, study: Study, review: Review) -> None:
        super().__init__(features=QDockWidget.DockWidgetFeature.NoDockWidgetFeatures)
        self.setTitleBarWidget(QWidget())
        self._window, self._view, self._study, self.review = window, view, study, review
        self.pages: list[Page] = []
        self.index, self.unfolded = 0, False
        self._was_trying = False
        self.summary, self.heading, self.title = _label(CHALK), _label(GHOST), _label(CHALK)
        self.text, self.outcome = _label(CHALK), _label(CHALK)
        self.went, self.better = _label(LIGHT_RED), _label(GOLD)
        self.went_line, self.better_line = _label(LIGHT_RED), _label(GOLD)
        self.tables = SmallTables()
        self.back = Pill(BACK, partial(self._turn, -1), on_felt=True)
        self.next = Pill(ONWARD, partial(self._turn, 1), on_felt=True)
        self.watch = Pill("", self._watch, on_felt=True, main=True)
        self.again = Pill("", self._try_again, on_felt=True)
        self.chart = ChanceChart()
        self.chart.clicked.connect(self._fold_or_unfold)
        self._lay_out()
        window.installEventFilter(self)
        review.updated.connect(self._take_findings)
        self.retranslate()

    @property
    def page(self) -> Page:
        return self.pages[self.index] if self.pages else Page("", "", "")

    def refresh(self, change: Change) -> None:
        """While a slip is tried again, the banner says all, and the cards need the room."""
        practice = self._view.model.shown.practice
        came_back, self._was_trying = self._was_trying and practice is None, practice is not None
        self.setVisible(practice is None)
        if practice is not None:
            self.index = practice.index
        elif came_back:
            self._fill()
        if change is not Change.NOTICE:
            self._mark()

    def retranslate(self) -> None:
        self.setAccessibleName(tr("Review"))
        self.watch.setText(tr("Watch the better way"))
        self.again.setText(tr("Try again"))
        self.went.setText(tr("How it went"))
        self.better.setText(tr("How it could have gone"))
        for button, name in ((self.back, tr("Back")), (self.next, tr("Next"))):
            button.setAccessibleName(name)
            button.setToolTip(name)
        self._fill()

    def fit(self) -> None:
        """Takes its place beside the cards in a wide window, and under them in a tall one."""
        window, areas = self._window, Qt.DockWidgetArea
        wide, line = (
            window.width() > WIDE * window.height(),
            QFontMetrics(QApplication.font()).height(),
        )
        area = areas.RightDockWidgetArea if wide else areas.BottomDockWidgetArea
        if window.dockWidgetArea(self) != area:
            window.addDockWidget(area, self)
        width, height = window.width(), window.height()
        if wide:
            width = round(min(max(LINES_WIDE * line, BESIDE * width), MOST * width))
            window.resizeDocks([self], [width], Qt.Orientation.Horizontal)
        else:
            height = round(min(max(LINES_HIGH * line, BELOW * height), MOST * height))
            window.resizeDocks([self], [height], Qt.Orientation.Vertical)
        room = min(width / LINES_WIDE, height / LINES_HIGH) / line
        # With room to spare, the parts of a page stand further apart.
        for gap in self._gaps:
            gap.changeSize(
                0, round(max(0, height / 24 - 1.3 * line)), vData=QSizePolicy.Policy.Fixed
            )
        self._enlarge(max(1, min(room, 1.3 * zoom(window.size()))))
        self._place_buttons(pinned=room < 1)
        self._column.invalidate()

    def _enlarge(self, times: float) -> None:
        font = scaled(QApplication.font(), times)
        bold: dict[QWidget, float] = {self.summary: 1, self.title: 1 + 0.4 / text_scale()}
        bold |= {self.went: 1, self.better: 1, self.back: 1.5, self.next: 1.5}
        for part in self.findChildren(QWidget):
            part.setFont(scaled(font, bold.get(part, 1), bold=part in bold))
        finger = round(FINGER * zoom(self._window.size()) * (2 + text_scale()) / 3)
        for button in (self.back, self.next):
            button.setFixedSize(finger, finger)
        for button in (self.watch, self.again):
            button.setFixedHeight(finger)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Gives the window the rim's colour. It shows through the panel and its handle."""
        if event.type() is not QEvent.Type.Paint or not isinstance(watched, QWidget):
            return False
        with QPainter(watched) as painter:
            painter.fillRect(watched.rect(), rim_colour(self._view.table_scene.felt))
        return True

    def _lay_out(self) -> None:
        content, titles = QWidget(), QVBoxLayout()
        content.setObjectName("content")
        titles.setSpacing(0)
        titles.addWidget(self.heading)
        titles.addWidget(self.title)
        head = QHBoxLayout()
        head.setSpacing(6)
        head.addLayout(titles, 1)
        head.addWidget(self.back)
        head.addWidget(self.next)
        self._buttons = QWidget()
        self._buttons.setLayout(Flow(self.watch, self.again))
        for button in (self.watch, self.again):
            button.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self._column = column = QVBoxLayout(content)
        column.setContentsMargins(10, 4, 14, 0)
        column.setSpacing(3)
        self._gaps = [QSpacerItem(0, 0) for _ in range(4)]
        column.addWidget(self.summary)
        column.addItem(self._gaps[0])
        column.addLayout(head)
        column.addWidget(self.text)
        column.addItem(self._gaps[1])
        column.addLayout(_halves(self.went, self.better))
        column.addWidget(self.tables, 100)
        column.addLayout(_halves(self.went_line, self.better_line))
        column.addItem(self._gaps[2])
        column.addWidget(self.outcome)
        column.addItem(self._gaps[3])
        column.addWidget(self._buttons)
        column.addStretch(1)
        column.addWidget(self.chart)
        # Only a very small window or large text scrolls.
        self.scroller = QScrollArea(widgetResizable=True)
        self.scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.scroller.setWidget(content)
        self.scroller.setStyleSheet(_STYLE)
        whole = QWidget()
        self._frame = QVBoxLayout(whole)
        self._frame.setContentsMargins(0, 0, 0, 0)
        self._frame.setSpacing(0)
        self._frame.addWidget(self.scroller, 1)
        self.setWidget(whole)

    def _place_buttons(self, pinned: bool) -> None:
        """Where a page may have to scroll, its buttons stand under it, and so stay in view."""
        if pinned:
            self._frame.addWidget(self._buttons)
        else:
            self._column.insertWidget(self._column.indexOf(self._gaps[3]) + 1, self._buttons)
        self._buttons.setContentsMargins(QMargins(10, 6, 14, 0) if pinned else QMargins())
        for first, second in pairwise((self.next, self.back, self.watch, self.again, self.chart)):
            self.setTabOrder(first, second)

    def _take_findings(self) -> None:
        """It opens on the first page, unless the player has begun to look around."""
        self.chart.chances = self.review.calm_chances(
            lambda cursor: self._presenter(cursor).uncovers(self.review.game.moves[cursor])
        )
        self._fill()
        announce(self, self.summary.text())
        if self._study.game == self.review.game and not self._study.playing:
            self._open(0)

    def _turn(self, pages: int) -> None:
        """The pages go round, so that neither button is ever disabled under the focus."""
        self._open((self.index + pages) % len(self.pages))

    def _fold_or_unfold(self) -> None:
        self.unfolded = not self.unfolded
        self._open(0)

    def _open(self, index: int) -> None:
        self.index = index
        self._fill()
        if self.page.cursor is not None:
            self._study.go_to_own_line(self.page.cursor)
        told = [self.heading, self.title, self.text, self.tables, self.outcome]
        announce(self, " ".join(sentence(t) for part in told if (t := part.accessibleName())))

    def _fill(self) -> None:
        game, found = self.review.game, self.review.findings
        self.summary.setText(summary(self.review))
        main = main_pages(game, found, self._presenter(0)) if found else []
        folded = folded_pages(game, found) if found else []
        self.pages = folded if self.unfolded else main
        page = self.page
        self.title.setStyleSheet(f"color: {(GOLD if page.praises else CHALK).name()}")
        for label, text in (
            (self.heading, page.heading),
            (self.title, page.title),
            (self.text, page.text),
            (self.outcome, page.outcome),
        ):
            _write(label, text)
        self._compare(page)
        self.again.setVisible(bool(page.better) and not self.unfolded)
        for button in (self.back, self.next):
            button.setVisible(len(self.pages) > 1)
        hard = tr("Hard to see: {count}", count=len(folded))
        self.chart.setText(tr("Back to the review") if self.unfolded else hard)
        self.chart.setEnabled(bool(folded))
        self.chart.setVisible(found is not None and bool(folded or self.chart.chances))
        colours = ((each.cursor, GOLD if each.praises else RED) for each in self.pages)
        self.chart.dots = {cursor: colour for cursor, colour in colours if cursor is not None}
        self.chart.now = page.cursor
        self.chart.update()

    def _compare(self, page: Page) -> None:
        for part in (self.went, self.better, self.tables, self.watch):
            part.setVisible(bool(page.better))
        went = better = both = ""
        if page.better and page.cursor is not None:
            game, start, scene = (
                self.review.game,
                self._presenter(page.cursor),
                self._view.table_scene,
            )
            end = reduce(type(start.position).play, page.better, start.position)
            sketches = [sketch_of(start.at(each)) for each in (game.positions[page.until], end)]
            self.tables.present(sketches, page.cards, scene.deck, scene.felt)
            went = line_in_words(start, game.moves[page.cursor : page.until])
            better = line_in_words(start, page.better)
            both = tr("You played: {went}. Better: {better}", went=went, better=better)
        _write(self.went_line, went)
        _write(self.better_line, better)
        self.tables.setAccessibleName(both)

    def _presenter(self, cursor: int) -> Presenter[Any]:
        return self._view.table_scene.presenter.at(self.review.game.positions[cursor])

    def _mark(self) -> None:
        """Whenever the table shows the page's position, the move played is red, the better gold."""
        page, game = self.page, self.review.game
        if page.cursor is None or self._was_trying:
            return
        if self._study.game.played == game.moves[: page.cursor]:
            if page.praises:
                self._view.show_hint(game.moves[page.cursor])
            else:
                self._view.show_mistake(game.moves[page.cursor])
                self._view.show_hint(next(iter(page.better), None))

    def _watch(self) -> None:
        if (cursor := self.page.cursor) is not None:
            self._study.go_to_own_line(cursor)
            self._study.lay_out_solution(cursor, self.page.better)
            self._view.model.solutions.play_or_pause()

    def _try_again(self) -> None:
        self._view.setFocus()  # The next key is a move.
        self._view.model.shown.try_again(self.index)


def _label(colour: QColor) -> QLabel:
    label = plain_label(wrap=True)
    label.setStyleSheet(f"color: {colour.name()}")
    return label


def _write(label: QLabel, text: str) -> None:
    short = shortened(text)
    label.setText(short[:1].upper() + short[1:])
    label.setAccessibleName(text)
    label.setVisible(bool(text))


def _halves(*labels: QLabel) -> QHBoxLayout:
    row = QHBoxLayout()
    row.setSpacing(BETWEEN)
    for label in labels:
        label.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        row.addWidget(label, 1)
    return row
