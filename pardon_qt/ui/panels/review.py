"""The review of a game, as a panel beside or under the study table. It shows a page at a time."""

from functools import reduce
from typing import Any

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QFontMetrics, QPainter
from PySide6.QtWidgets import (
    QApplication,
    QDockWidget,
    QMainWindow,
    QWidget,
)

from ...model.change import Change
from ...model.study.review import Review
from ...model.study.study import Study
from ..desktop.speech import announce
from ..table.felt import GOLD, rim_colour
from ..table.pen import RED
from ..table.presenter import Presenter
from ..table.sketch import sketch_of
from ..table.view import TableView
from ..words import tr
from .review_pages import Page, folded_pages, line_in_words, main_pages, summary
from .review_sheet import LINES_HIGH, LINES_WIDE, ReviewSheet

WIDE = 1.2  # A window is wide if its width is so many times its height.
BESIDE, BELOW, MOST = 0.36, 0.5, 0.56  # the panel's share of the window


class ReviewPanel(QDockWidget):
    def __init__(self, window: QMainWindow, view: TableView, study: Study, review: Review) -> None:
        super().__init__(features=QDockWidget.DockWidgetFeature.NoDockWidgetFeatures)
        self.setTitleBarWidget(QWidget())
        self._window, self._view, self._study, self.review = window, view, study, review
        self.pages: list[Page] = []
        self.index, self.unfolded = 0, False
        self._was_trying = False
        self.sheet = ReviewSheet(self._turn, self._watch, self._try_again)
        self.sheet.chart.clicked.connect(self._fold_or_unfold)
        self.setWidget(self.sheet)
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
        self.sheet.retranslate()
        self._fill()

    def fit(self) -> None:
        """Takes its place beside the cards in a wide window, and under them in a tall one."""
        window, areas = self._window, Qt.DockWidgetArea
        width, height = window.width(), window.height()
        line = QFontMetrics(QApplication.font()).height()
        wide = width > WIDE * height
        area = areas.RightDockWidgetArea if wide else areas.BottomDockWidgetArea
        if window.dockWidgetArea(self) != area:
            window.addDockWidget(area, self)
        if wide:
            width = round(min(max(LINES_WIDE * line, BESIDE * width), MOST * width))
            window.resizeDocks([self], [width], Qt.Orientation.Horizontal)
        else:
            height = round(min(max(LINES_HIGH * line, BELOW * height), MOST * height))
            window.resizeDocks([self], [height], Qt.Orientation.Vertical)
        self.sheet.fit(width, height)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Gives the window the rim's colour. It shows through the panel and its handle."""
        if event.type() is not QEvent.Type.Paint or not isinstance(watched, QWidget):
            return False
        with QPainter(watched) as painter:
            painter.fillRect(watched.rect(), rim_colour(self._view.table_scene.felt))
        return True

    def _take_findings(self) -> None:
        """It opens on the first page, unless the player has begun to look around."""
        self.sheet.chart.chances = self.review.calm_chances(
            lambda cursor: self._presenter(cursor).uncovers(self.review.game.moves[cursor])
        )
        self._fill()
        announce(self, self.sheet.summary.text())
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
        self.sheet.scroller.ensureVisible(0, 0)
        announce(self, self.sheet.spoken())

    def _fill(self) -> None:
        game, found, sheet = self.review.game, self.review.findings, self.sheet
        main = main_pages(game, found, self._presenter(0)) if found else []
        folded = folded_pages(game, found) if found else []
        self.pages = folded if self.unfolded else main
        page, chart = self.page, sheet.chart
        sheet.present(summary(self.review), page)
        if page.better and page.cursor is not None:
            self._compare(page, page.cursor)
        sheet.again.setVisible(bool(page.better) and not self.unfolded)
        for button in (sheet.back, sheet.next):
            button.setVisible(len(self.pages) > 1)
        hard = tr("Hard to see: {count}", count=len(folded))
        chart.setText(tr("Back to the review") if self.unfolded else hard)
        chart.setEnabled(bool(folded))
        chart.setVisible(found is not None and bool(folded or chart.chances))
        colours = ((each.cursor, GOLD if each.praises else RED) for each in self.pages)
        chart.dots = {cursor: colour for cursor, colour in colours if cursor is not None}
        chart.now = page.cursor
        chart.update()

    def _compare(self, page: Page, cursor: int) -> None:
        game, start, scene = self.review.game, self._presenter(cursor), self._view.table_scene
        end = reduce(type(start.position).play, page.better, start.position)
        sketches = [sketch_of(start.at(each)) for each in (game.positions[page.until], end)]
        self.sheet.tables.present(sketches, page.cards, scene.deck, scene.felt)
        went = line_in_words(start, game.moves[cursor : page.until])
        self.sheet.name_the_lines(went, line_in_words(start, page.better))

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
