"""Flat, rounded buttons, on the felt or on paper."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QButtonGroup, QHBoxLayout, QPushButton, QWidget

from ..table.felt import CHALK, GOLD
from .sheets import accent, css, faded

DARK_INK = QColor("#1d2320")


def pill(
    text: str, run: Callable[[], None], on_felt: bool = False, main: bool = False
) -> QPushButton:
    button = QPushButton(text, autoDefault=True)  # Enter presses the one that has the focus
    button.clicked.connect(lambda: run())
    # A click leaves the focus where it was, so its ring shows only to those who use the keys.
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    colours = button.palette()
    ink = CHALK if on_felt else colours.text().color()
    filled = GOLD if main else CHALK if on_felt else accent(colours)
    on_filled = DARK_INK if filled.lightness() > 128 else CHALK
    radius = button.fontMetrics().height() // 2 + 6
    button.setStyleSheet(
        f"""QPushButton {{ color: {css(ink)}; background: {css(faded(ink, 22))}; outline: 0;
            border: 2px solid transparent; border-radius: {radius}px; padding: 5px 13px }}
        QPushButton:hover {{ background: {css(faded(ink, 50))} }}
        QPushButton:{"enabled" if main else "checked"} {{
            color: {css(on_filled)}; background: {css(filled)} }}
        QPushButton:disabled {{ color: {css(faded(ink, 70))}; background: transparent }}
        QPushButton:focus {{ border-color: {css(GOLD if on_felt and not main else ink)} }}"""
    )
    return button


class Pills(QWidget):
    """A choice of one among a few."""

    def __init__(self, chosen: Callable[[str], None], on_felt: bool = False) -> None:
        super().__init__()
        self._chosen, self._on_felt = chosen, on_felt
        self._buttons: dict[str, QPushButton] = {}
        self._group = QButtonGroup(self)
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(0, 0, 0, 0)

    def offer(self, choices: Mapping[str, str], current: str) -> None:
        """Takes each choice's text by its key. Buttons are kept, and with them the Tab order."""
        for key, text in choices.items():
            if key not in self._buttons:
                button = self._buttons[key] = pill(text, partial(self._chosen, key), self._on_felt)
                button.setCheckable(True)
                self._group.addButton(button)
                self._row.addWidget(button)
        for key, button in self._buttons.items():
            button.setHidden(key not in choices)
        self._buttons[current].setChecked(True)
