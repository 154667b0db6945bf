"""Gives the bars around the table a dark shade of its felt, so that they read as its rim."""

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QApplication, QMainWindow, QMenuBar, QStatusBar, QToolBar

from ..table.felt import CHALK, GOLD, rim_colour
from ..zoom import zoom

_LIT = "rgba(255, 255, 255, 40)"


def style_the_rim(window: QMainWindow, felt: QColor) -> None:
    """Each bar gets the sheet by itself, so that menus and dialogs keep the desktop's style."""
    rim, chalk = rim_colour(felt).name(), CHALK.name()
    sheet = f"""
        QMenuBar, QToolBar, QStatusBar {{ background: {rim}; color: {chalk}; border: none }}
        QMenuBar::item {{ background: transparent; padding: 4px 9px }}
        QMenuBar::item:selected {{ background: {_LIT} }}
        QMenu {{ menu-scrollable: 1 }}
        QToolBar {{ padding: 2px 4px; spacing: 2px }}
        QToolButton {{
            color: {chalk}; background: transparent; border: none; border-radius: 7px;
            padding: 4px 5px; min-height: 26px
        }}
        QToolButton:hover, QToolButton:focus, QToolButton:checked {{ background: {_LIT} }}
        QToolButton:checked {{ color: {GOLD.name()} }}
        QToolButton:disabled {{ color: rgba(255, 255, 255, 90) }}
        QToolBar > QLabel {{ color: {GOLD.name()}; font-weight: bold; padding: 0 8px }}
        QStatusBar > QLabel {{ color: {chalk} }}
        QStatusBar > QLabel#warning {{ color: #ffb199; font-weight: bold }}
        QStatusBar::item {{ border: none }}
    """
    size = QApplication.font().pointSizeF() * zoom(window.size())
    sheet += f"QMenuBar, QMenu, QToolButton, QToolBar > QLabel {{ font-size: {size:.1f}pt }}"
    for bar in window.children():
        if isinstance(bar, QMenuBar | QToolBar | QStatusBar) and bar.styleSheet() != sheet:
            bar.setStyleSheet(sheet)
