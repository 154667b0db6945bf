"""A message with buttons along the bottom of the table. Play goes on while it shows."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QRectF, QSize, Qt
from PySide6.QtGui import QAction, QColor, QFontMetrics, QPainter, QPaintEvent, QPalette, QPen
from PySide6.QtWidgets import QApplication, QHBoxLayout, QLabel, QPushButton, QVBoxLayout, QWidget

from ..desktop.speech import announce
from ..table.felt import CHALK, GHOST, GOLD, faded
from ..table.view import TableView
from ..widgets.label import plain_label
from ..widgets.pills import FINGER, Pill
from ..widgets.style import scaled
from ..zoom import text_scale, zoom

MARGIN = 6
PADDING = 14
TITLE_SCALE, FIGURE_SCALE = 1.5, 1.45
LOW_VIEW = 420  # pixels, at a text size of 100%
PENDING = "…"  # the value of a figure that is still being worked out


class Figure(NamedTuple):
    value: str
    meaning: str
    widest: str = ""  # For a value that comes late, this much room is kept, so no button jumps.

    @property
    def at_its_widest(self) -> Figure:
        return self._replace(value=self.widest or self.value)

    def __str__(self) -> str:
        return f"{self.meaning}: {self.value}"


def known(figures: Sequence[Figure]) -> list[Figure]:
    return [figure for figure in figures if figure.value != PENDING]


class Notice(NamedTuple):
    text: str
    actions: Sequence[QAction] = ()  # the first is the main one; there are four at most
    title: str = ""
    figures: Sequence[Figure] = ()
    urges: bool = True  # if not, no button is the main one
    brief: str = ""  # If given, it is shown in place of the text, which is still spoken.

    @property
    def for_the_eye(self) -> Notice:
        return self._replace(text=self.brief or self.text)

    @property
    def in_one_line(self) -> str:
        """The title and the text. A title that is no sentence must not run into the text."""
        stop = "." if self.title and self.title[-1] not in ".!?" else ""
        return f"{self.title}{stop} {self.text}".strip()

    def __str__(self) -> str:
        figures = "".join(f" {figure}." for figure in known(self.figures))
        return self.in_one_line + figures


def _row_width(buttons: Sequence[QPushButton]) -> int:
    return sum(button.width() + 8 for button in buttons)


class Banner(QWidget):
    """Where the window is narrow, the figures become a line of text and the buttons go below."""

    def __init__(self, view: TableView) -> None:
        super().__init__(view)
        self._view = view
        self.notice: Notice | None = None
        self.buttons: list[QPushButton] = []
        self._content: QWidget | None = None
        self._unspoken = ""
        self.hide()
        view.installEventFilter(self)

    def present(self, notice: Notice | None) -> None:
        if notice == self.notice:
            return
        before, self.notice = self.notice, notice
        self.setAccessibleName(str(notice or ""))
        if before and notice and notice._replace(figures=before.figures) == before:
            news = [figure for figure in known(notice.figures) if figure not in before.figures]
            if len(news) == 1:  # A late figure is spoken alone, and the focus stays on its button.
                self._unspoken = f"{news[0]}."
                self._fit()
                return
        if any(button.hasFocus() for button in self.buttons):
            self._view.setFocus()
        for button in self.buttons:
            button.hide()
            button.deleteLater()
        actions, urges = (notice.actions, notice.urges) if notice else ((), False)
        self.buttons = [self._button(action, urges and not n) for n, action in enumerate(actions)]
        self._unspoken = str(notice or "")
        self.setVisible(notice is not None)
        self._fit()

    def speak(self) -> None:
        """Each notice is spoken once."""
        announce(self._view, self._unspoken)
        self._unspoken = ""

    def _button(self, action: QAction, main: bool) -> QPushButton:
        button = Pill(action.text().replace("&", ""), action.trigger, on_felt=True, main=main)
        button.setParent(self)
        button.installEventFilter(self)
        return button

    def _fit(self) -> None:
        if self._content is not None:
            self._content.hide()
            self._content.deleteLater()
            self._content = None
        if self.notice is None:
            self._view.table_scene.covered = 0
            return
        room = self._view.width() - 2 * MARGIN
        scale = (1.15 if room > 760 * text_scale() else 1) * zoom(self.window().size())
        self.setFont(scaled(QApplication.font(), scale))
        rows = self._rows_of_buttons(room - 2 * PADDING)
        row = max(map(_row_width, rows))
        inner, notice = room - 2 * PADDING, self.notice.for_the_eye
        wrapped = min(self._text_width(notice), 320 * scale * text_scale()) * 0.8
        beside = row + max(wrapped, self._title_width(notice)) < inner and len(rows) == 1
        # A tall window has room for the buttons under the figures.
        beside &= not (notice.figures and room < 1000 and self._view.height() > 700)
        content = self._sized_content(notice, inner)
        if beside:  # unless that squeezes the text so much that the banner gets higher
            narrow = self._sized_content(notice, inner - row)
            beside = narrow.height() <= content.height() + max(FINGER, self.fontMetrics().height())
            content, unused = (narrow, content) if beside else (content, narrow)
            unused.deleteLater()
        self._content = content
        self._place(content, rows, beside)

    def _sized_content(self, notice: Notice, room: int) -> QWidget:
        content = self._make_content(notice, room)
        width = min(room, content.sizeHint().width())
        content.resize(width, content.heightForWidth(width))
        content.hide()
        return content

    def _rows_of_buttons(self, room: int) -> list[list[QPushButton]]:
        rows: list[list[QPushButton]] = [[]]
        for button in self.buttons:
            button.resize(button.sizeHint().expandedTo(QSize(0, FINGER)))
            button.show()
            if rows[-1] and _row_width([*rows[-1], button]) > room:
                rows.append([])
            rows[-1].append(button)
        return rows

    def _place(self, content: QWidget, rows: list[list[QPushButton]], beside: bool) -> None:
        each = max((button.height() for button in self.buttons), default=0)
        row, high = max(map(_row_width, rows)), each * len(rows)
        edge = 10 if self.notice and self.notice.title and beside else 5
        if beside:
            width, height = content.width() + row + 8, max(content.height(), high)
            content.move(PADDING, edge + (height - content.height()) // 2)
            left, top = PADDING + content.width() + 16, edge + (height - high) // 2
        else:
            width, height = max(content.width(), row), content.height() + 4 + high
            content.move(PADDING + (width - content.width()) // 2, edge)
            left, top = PADDING + (width - row + 8) // 2, edge + height - high
        for number, buttons in enumerate(rows):
            x = left + (row - _row_width(buttons)) // 2
            for button in buttons:
                button.move(x, top + number * each)
                x += button.width() + 8
        content.show()
        width, height = width + 2 * PADDING - 6, height + 2 * edge
        view = self._view
        self.setGeometry(
            (view.width() - width) // 2, view.height() - height - MARGIN, width, height
        )
        view.table_scene.covered = height + 2 * MARGIN

    def _text_width(self, notice: Notice) -> int:
        return max(self.fontMetrics().horizontalAdvance(notice.text), self._title_width(notice)) + 8

    def _title_width(self, notice: Notice) -> int:
        """A title cannot wrap. Where room is short it is part of the text, and this is 0."""
        width = QFontMetrics(scaled(self.font(), TITLE_SCALE, True)).horizontalAdvance(notice.title)
        fits = width < self._view.width() - 2 * (MARGIN + PADDING)
        return width if fits and self._view.height() > LOW_VIEW * text_scale() else 0

    def _make_content(self, notice: Notice, room: int) -> QWidget:
        content, text = QWidget(self), notice.text
        row, words = QHBoxLayout(content), QVBoxLayout()
        row.setSpacing(26)
        words.setSpacing(0)
        row.setContentsMargins(0, 0, 0, 0)
        row.addLayout(words, 1)
        measure = self.fontMetrics().horizontalAdvance
        widest = [figure.at_its_widest for figure in notice.figures]
        large = QFontMetrics(scaled(self.font(), FIGURE_SCALE, True)).horizontalAdvance
        tiles = sum(max(large(f.value) + 4, measure(f.meaning)) + 26 for f in widest)
        wide = tiles + max(self._text_width(notice) * 0.55, self._title_width(notice)) < room
        for figure in notice.figures if wide else ():
            row.addLayout(self._tile(figure))
        if self._title_width(notice):
            words.addWidget(self._label(notice.title, GOLD, TITLE_SCALE))
        elif notice.title:
            text = notice.in_one_line
        longest = max(map(measure, text.splitlines())) + 8
        for line in () if wide else self._in_lines(notice.figures, room - 8):
            text += "\n" + " · ".join(map(str, line))
            longest = max(longest, self._line_width(line) + 8)
        body = self._label(text, CHALK, 1)
        body.setWordWrap(True)
        body.setFixedWidth(round(min(longest, room - tiles * wide)))
        words.addWidget(body)
        return content

    def _tile(self, figure: Figure) -> QVBoxLayout:
        value, tile = self._label(figure.value, CHALK, FIGURE_SCALE), QVBoxLayout()
        widest = figure.at_its_widest.value
        value.setFixedWidth(value.fontMetrics().horizontalAdvance(widest) + 4)
        tile.setSpacing(0)
        tile.addStretch()
        for label in (value, self._label(figure.meaning, GHOST, 1)):
            label.setAlignment(Qt.AlignmentFlag.AlignHCenter)
            tile.addWidget(label, alignment=Qt.AlignmentFlag.AlignHCenter)
        tile.addStretch()
        return tile

    def _line_width(self, figures: Sequence[Figure]) -> int:
        widest = (figure.at_its_widest for figure in figures)
        return self.fontMetrics().horizontalAdvance(" · ".join(map(str, widest)))

    def _in_lines(self, figures: Sequence[Figure], room: int) -> list[list[Figure]]:
        """A line breaks only between two figures, and then needs no dot between them."""
        lines: list[list[Figure]] = []
        for figure in figures:
            if lines and self._line_width([*lines[-1], figure]) <= room:
                lines[-1].append(figure)
            else:
                lines.append([figure])
        return lines

    def _label(self, text: str, colour: QColor, scale: float) -> QLabel:
        label, palette = plain_label(text), QPalette()
        palette.setColor(QPalette.ColorRole.WindowText, colour)
        label.setFont(scaled(self.font(), scale, bold=scale > 1))
        label.setPalette(palette)
        label.setForegroundRole(QPalette.ColorRole.WindowText)
        return label

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(faded(GOLD, 110), 1.5))
            felt = self._view.table_scene.felt
            painter.setBrush(felt.darker(280))  # opaque, as it may lie over a long pile
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 12, 12)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if watched is not self._view:
            # A button may have come up under the second half of a double click on a card.
            return event.type() is QEvent.Type.MouseButtonDblClick
        if event.type() is QEvent.Type.Resize:
            self._fit()
        return False

    def event(self, event: QEvent) -> bool:
        # A click beside the buttons is no click on the table under them.
        clicks = QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick
        return event.type() in clicks or super().event(event)
