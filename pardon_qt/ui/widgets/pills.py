"""Flat, rounded buttons, on the felt or on paper."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QButtonGroup, QPushButton, QWidget

from ...engine.game import GAMES
from ..desktop.system import System
from ..table.felt import CHALK, GOLD, faded
from .flow import Flow
from .style import accent

DARK_INK = QColor("#1d2320")
FINGER = 44  # pixels; the least height of a button beside the cards


class Pill(QPushButton):
    """It looks the same on every desktop. The main one of a row is gold."""

    def __init__(
        self, text: str, run: Callable[[], object], on_felt: bool = False, main: bool = False
    ) -> None:
        super().__init__(text, autoDefault=True)  # Enter presses the one that has the focus.
        self._on_felt, self._main = on_felt, main
        self.clicked.connect(lambda: run())
        # A click does not take the focus, so only keyboard users see the focus ring.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setAttribute(Qt.WidgetAttribute.WA_LayoutUsesWidgetRect)  # for macOS's style

    def sizeHint(self) -> QSize:
        text = self.fontMetrics().size(Qt.TextFlag.TextShowMnemonic, self.text())
        return text + QSize(round(1.5 * text.height()), 14)

    def paintEvent(self, event: QPaintEvent) -> None:
        ink, fill, ring = self._colours()
        shape = QRectF(self.rect()).adjusted(1.5, 1.5, -1.5, -1.5)
        underline = System.current() is not System.MACOS
        mnemonic = Qt.TextFlag.TextShowMnemonic if underline else Qt.TextFlag.TextHideMnemonic
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(ring, 3) if self.hasFocus() else QPen(Qt.PenStyle.NoPen))
            painter.setBrush(fill.darker(120) if self.isDown() else fill)
            painter.drawRoundedRect(shape, shape.height() / 2, shape.height() / 2)
            painter.setPen(ink)
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter | mnemonic, self.text())

    def _colours(self) -> tuple[QColor, QColor, QColor]:
        """The colours of the text, the background and the focus ring."""
        ink = CHALK if self._on_felt else self.palette().text().color()
        ring = GOLD if self._on_felt and not self._main else ink
        if not self.isEnabled():
            return faded(ink, 70), faded(ink, 0), ring
        if not (self._main or self.isChecked()):
            return ink, faded(ink, 55 if self.underMouse() else 26), ring
        fill = GOLD if self._main else CHALK if self._on_felt else accent(self.palette())
        ink = DARK_INK if fill.lightness() > 128 else CHALK
        return ink, fill.lighter(115) if self.underMouse() else fill, ring


class Pills(QWidget):
    """A choice of one among a few. Tab stops at the chosen one, and the arrow keys choose."""

    def __init__(self, chosen: Callable[[str], None], on_felt: bool = False) -> None:
        super().__init__()
        self._chosen, self._on_felt = chosen, on_felt
        self._buttons: dict[str, Pill] = {}
        self._group = QButtonGroup(self)
        self._group.buttonToggled.connect(self._make_the_tab_stop)
        self._row = Flow()
        self.setLayout(self._row)

    def offer(self, choices: Mapping[str, str], current: str) -> None:
        """Shows a button for each key and text. Buttons are reused, which keeps the Tab order."""
        for key, text in choices.items():
            if key not in self._buttons:
                button = self._buttons[key] = Pill(text, partial(self._chosen, key), self._on_felt)
                button.setCheckable(True)
                self._group.addButton(button)
                self._row.addWidget(button)
        for key, button in self._buttons.items():
            button.setHidden(key not in choices)
        self._buttons[current].setChecked(True)
        self._make_the_tab_stop()

    def _make_the_tab_stop(self) -> None:
        for button in self._buttons.values():
            policy = Qt.FocusPolicy.TabFocus if button.isChecked() else Qt.FocusPolicy.NoFocus
            button.setFocusPolicy(policy)


def game_pills(chosen: Callable[[str], None], current: str) -> Pills:
    pills = Pills(chosen, on_felt=True)
    pills.offer({name: rules.title for name, rules in GAMES.items()}, current)
    return pills
