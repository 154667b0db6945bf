"""Lays out a page of the review: its words, the two small tables, the buttons and the chart."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QApplication, QLabel, QSizePolicy, QWidget

from ..table.felt import CHALK, GHOST, GOLD
from ..table.pen import RED
from ..widgets.boxes import STRETCH, column, row, widget_of
from ..widgets.chance_chart import BACK, ONWARD, ChanceChart
from ..widgets.flow import Flow
from ..widgets.label import centred, coloured_label
from ..widgets.pills import FINGER, Pill
from ..widgets.scrolling import Scrolling
from ..widgets.small_tables import BETWEEN, SmallTables
from ..widgets.style import scaled
from ..words import sentence, shortened, tr
from ..zoom import text_scale, zoom
from .review_pages import Page

LINES_WIDE, LINES_HIGH = 27, 32  # the room that a page likes, in lines of text
LIGHT_RED = RED.lighter(118)  # for text on the dark rim


class ReviewSheet(QWidget):
    def __init__(
        self, turn: Callable[[int], None], watch: Callable[[], None], again: Callable[[], None]
    ) -> None:
        super().__init__()
        label = partial(coloured_label, "", wrap=True)
        self.summary, self.heading, self.title = label(CHALK), label(GHOST), label(CHALK)
        self.text, self.outcome = label(CHALK), label(CHALK)
        self.went, self.better = centred(label(LIGHT_RED)), centred(label(GOLD))
        self.went_line, self.better_line = centred(label(LIGHT_RED)), centred(label(GOLD))
        self.tables, self.chart = SmallTables(), ChanceChart()
        self.back = Pill(BACK, partial(turn, -1), on_felt=True)
        self.next = Pill(ONWARD, partial(turn, 1), on_felt=True)
        self.watch = Pill("", watch, on_felt=True, main=True)
        self.again = Pill("", again, on_felt=True)
        for button in (self.watch, self.again):
            button.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self._buttons = widget_of(Flow(self.watch, self.again))
        self._lines = widget_of(row((self.went_line, 1), (self.better_line, 1), spacing=BETWEEN))
        titles = column(self.heading, self.title, spacing=0)
        self._head = row((titles, 1), self.back, self.next, spacing=6)
        self._captions = row((self.went, 1), (self.better, 1), spacing=BETWEEN)
        top = self.summary, self._head, self._captions, (self.tables, 100), self.outcome
        self._page = column(*top, STRETCH, self.chart, spacing=3)
        self.scroller = Scrolling(widget_of(self._page))
        self._frame = column((self.scroller, 1), margins=(10, 4, 10, 0), spacing=0)
        self.setLayout(self._frame)
        self._tight = False
        self._order()

    def retranslate(self) -> None:
        self.scroller.setAccessibleName(tr("Review"))
        self.watch.setText(tr("Watch the better way"))
        self.again.setText(tr("Try again"))
        self.went.setText(tr("How it went"))
        self.better.setText(tr("How it could have gone"))
        for button, name in ((self.back, tr("Back")), (self.next, tr("Next"))):
            button.setAccessibleName(name)
            button.setToolTip(name)

    def present(self, summary: str, page: Page) -> None:
        self.summary.setText(summary)
        self.title.setStyleSheet(f"color: {(GOLD if page.praises else CHALK).name()}")
        _write(self.heading, page.heading)
        _write(self.title, page.title)
        _write(self.text, page.text)
        _write(self.outcome, page.outcome)
        for part in (self.went, self.better, self.tables, self._lines, self.watch):
            part.setVisible(bool(page.better))
        self._order()

    def name_the_lines(self, went: str, better: str) -> None:
        _write(self.went_line, went)
        _write(self.better_line, better)
        both = tr("You played: {went}. Better: {better}", went=went, better=better)
        self.tables.setAccessibleName(both)

    def spoken(self) -> str:
        parts = self.heading, self.title, self.text, self.tables, self.outcome
        return " ".join(sentence(part.accessibleName()) for part in parts if not part.isHidden())

    def fit(self, width: int, height: int) -> None:
        """With room to spare, the text grows and the parts of a page stand further apart."""
        line, window_zoom = QFontMetrics(QApplication.font()).height(), zoom(self.window().size())
        room = min(width / LINES_WIDE, height / LINES_HIGH) / line
        font = scaled(QApplication.font(), max(1, min(room, 1.3 * window_zoom)))
        bold: dict[QWidget, float] = {self.title: 1 + 0.4 / text_scale()}
        bold |= {self.back: 1.5, self.next: 1.5}
        if room >= 1:  # Bold text takes more lines.
            bold |= {self.summary: 1, self.went: 1, self.better: 1}
        for part in self.findChildren(QWidget):
            part.setFont(scaled(font, bold.get(part, 1), bold=part in bold))
        finger = round(FINGER * window_zoom * (2 + text_scale()) / 3)
        for button in (self.back, self.next):
            button.setFixedSize(finger, finger)
        for button in (self.watch, self.again):
            button.setFixedHeight(finger)
        gap = round(max(0, height / 24 - 1.3 * line))
        for spaced in (self._head, self._captions, self.outcome):
            spaced.setContentsMargins(0, gap, 0, 0)
        self._buttons.setContentsMargins(0, gap + 4, 0, 0)
        self._tight = room < 1
        self._order()

    def _order(self) -> None:
        """Where a page may scroll, the tables and the reason come first, over fixed buttons."""
        page = self._page
        for part in (self.text, self._lines, self._buttons):
            page.removeWidget(part)
        self._frame.removeWidget(self._buttons)
        if self._tight:
            # Without tables, the text is what the outcome follows from.
            page.insertWidget(page.indexOf(self.outcome) + (not self.tables.isHidden()), self.text)
            page.insertWidget(page.indexOf(self.outcome) + 1, self._lines)
            self._frame.addWidget(self._buttons)
        else:
            page.insertWidget(page.indexOf(self._captions), self.text)
            page.insertWidget(page.indexOf(self.outcome), self._lines)
            page.insertWidget(page.indexOf(self.outcome) + 1, self._buttons)
        # With the focus on a page that scrolls, the arrow keys reach the rest of it.
        policy = Qt.FocusPolicy.TabFocus if self._tight else Qt.FocusPolicy.NoFocus
        self.scroller.setFocusPolicy(policy)
        stops: list[QWidget] = [self.next, self.back, self.watch, self.again, self.chart]
        if self._tight:
            stops.insert(-1, self.scroller)
        for first, second in pairwise(stops):
            self.setTabOrder(first, second)


def _write(label: QLabel, text: str) -> None:
    short = shortened(text)
    label.setText(short[:1].upper() + short[1:])
    label.setAccessibleName(text)
    label.setVisible(bool(text))
