"""A message with buttons along the bottom of the table. Play goes on while it shows."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QRectF, Qt
from PySide6.QtGui import QAction, QColor, QFontMetrics, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QApplication, QLabel, QPushButton, QWidget

from ..desktop.speech import announce
from ..table.felt import CHALK, GHOST, GOLD, faded
from ..table.view import TableView
from ..widgets.boxes import STRETCH, column, row, widget_of
from ..widgets.flow import Flow
from ..widgets.label import centred, coloured_label
from ..widgets.pills import FINGER, Pill
from ..widgets.style import scaled
from ..zoom import text_scale, zoom

MARGIN = 6
PADDING = 12
BESIDE, BETWEEN = 14, 24  # pixels before the buttons, and between the figures
TITLE_SCALE, FIGURE_SCALE = 1.5, 1.45
LOW_VIEW = 420  # pixels, at a text size of 100%
PENDING = "…"  # the value of a figure that is still being worked out


class Figure(NamedTuple):
    value: str
    meaning: str
    widest: str = ""  # For a value that comes late, this much room is kept, so no button jumps.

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
    def in_one_line(self) -> str:
        """The title and the text. A title that is no sentence must not run into the text."""
        stop = "." if self.title and self.title[-1] not in ".!?" else ""
        return f"{self.title}{stop} {self.text}".strip()

    def __str__(self) -> str:
        figures = "".join(f" {figure}." for figure in known(self.figures))
        return self.in_one_line + figures


class Banner(QWidget):
    """Where the window is narrow, the figures become a line of text and the buttons go below."""

    def __init__(self, view: TableView) -> None:
        super().__init__(view)
        self._view = view
        self.notice: Notice | None = None
        self.buttons: list[QPushButton] = []
        self._content, self._buttons = QWidget(), Flow(spacing=8)
        self._holder = widget_of(self._buttons)
        self._box = row(self._content, self._holder)
        self._box.setAlignment(self._holder, Qt.AlignmentFlag.AlignCenter)
        self.setLayout(self._box)
        self._unspoken, self._scale = "", 1.0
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
        button.setMinimumHeight(FINGER)
        button.installEventFilter(self)
        self._buttons.addWidget(button)
        button.show()
        return button

    def _fit(self) -> None:
        view, box = self._view, self._box
        if self.notice is None:
            view.table_scene.covered = 0
            return
        notice = self.notice._replace(text=self.notice.brief or self.notice.text)
        room = view.width() - 2 * (MARGIN + PADDING)
        self._scale = (1.15 if room > 730 * text_scale() else 1) * zoom(self.window().size())
        self.setFont(scaled(QApplication.font(), self._scale))
        buttons = min(room, self._buttons.sizeHint().width())
        self._holder.setFixedSize(buttons, self._buttons.heightForWidth(buttons))
        content, rest = self._words(notice, room), room - buttons - BESIDE
        wrapped = min(self._text_width(notice), 320 * self._scale * text_scale()) * 0.8
        beside = max(wrapped, self._title_width(notice)) < rest
        # A tall window has room for the buttons under the figures.
        beside &= not (notice.figures and room < 970 and view.height() > 700)
        if beside:  # unless that squeezes the text so much that the banner gets higher
            narrow = self._words(notice, rest)
            beside = narrow.height() <= content.height() + max(FINGER, self.fontMetrics().height())
            content = narrow if beside else content
        box.removeWidget(self._content)
        self._content.hide()
        self._content.deleteLater()
        self._content = content
        box.insertWidget(0, content, alignment=Qt.AlignmentFlag.AlignCenter)
        content.show()
        box.setDirection(box.Direction.LeftToRight if beside else box.Direction.TopToBottom)
        box.setSpacing(BESIDE if beside else 4)
        edge = 10 if notice.title and beside else 5
        box.setContentsMargins(PADDING, edge, PADDING, edge)
        self.setFixedSize(box.sizeHint())
        self.move((view.width() - self.width()) // 2, view.height() - self.height() - MARGIN)
        box.activate()
        view.table_scene.covered = self.height() + 2 * MARGIN

    def _text_width(self, notice: Notice) -> int:
        return max(self.fontMetrics().horizontalAdvance(notice.text), self._title_width(notice)) + 8

    def _title_width(self, notice: Notice) -> int:
        """A title cannot wrap. Where room is short it is part of the text, and this is 0."""
        width = QFontMetrics(scaled(self.font(), TITLE_SCALE, True)).horizontalAdvance(notice.title)
        fits = width < self._view.width() - 2 * (MARGIN + PADDING)
        return width if fits and self._view.height() > LOW_VIEW * text_scale() else 0

    def _words(self, notice: Notice, room: int) -> QWidget:
        """The title, the text and the figures, no wider than the room."""
        title = self._title_width(notice)
        body = self._label(notice.text if title else notice.in_one_line, CHALK)
        body.setWordWrap(True)
        words = column(body, spacing=0)
        if title:
            words.insertWidget(0, self._label(notice.title, GOLD, TITLE_SCALE))
        longest = max(map(self.fontMetrics().horizontalAdvance, body.text().splitlines())) + 8
        tiles = [self._tile(figure) for figure in notice.figures]
        tiles_width = sum(tile.sizeHint().width() + BETWEEN for tile in tiles)
        if tiles_width + max(self._text_width(notice) * 0.55, title) < room:
            width = min(room, max(longest, title) + tiles_width)
        else:
            tiles, line = [], widget_of(Flow(*map(self._in_line, notice.figures), spacing=0))
            words.addWidget(line)
            width = min(room, max(longest, title, line.sizeHint().width()))
        content = widget_of(row((words, 1), *tiles, spacing=BETWEEN))
        content.setFixedSize(width, content.heightForWidth(width))
        return content

    def _tile(self, figure: Figure) -> QWidget:
        value = centred(self._label(figure.value, CHALK, FIGURE_SCALE))
        widest = figure.widest or figure.value
        value.setFixedWidth(value.fontMetrics().horizontalAdvance(widest) + 4)
        meaning = centred(self._label(figure.meaning, GHOST))
        return widget_of(column(STRETCH, row(value), meaning, STRETCH, spacing=0))

    def _in_line(self, figure: Figure) -> QWidget:
        """It has a wide space after it, which parts it from the next figure."""
        label = self._label(str(figure), CHALK)
        widest = figure._replace(value=figure.widest or figure.value)
        label.setFixedWidth(self.fontMetrics().horizontalAdvance(f"{widest}\N{EM SPACE}"))
        return label

    def _label(self, text: str, colour: QColor, times: float = 1) -> QLabel:
        return coloured_label(text, colour, self._scale * times, bold=times > 1)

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
