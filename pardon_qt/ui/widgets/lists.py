"""Lists with columns."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTreeWidget, QTreeWidgetItem

from ..words import say
from .scrolling import SCROLL_BAR
from .style import accent, css, mix, quiet


class _List(QTreeWidget):
    def sizeHint(self) -> QSize:
        """It asks only for its least height, or the whole dialog would scroll for it."""
        return self.minimumSize()


def make_list(name: str, headings: Sequence[str]) -> QTreeWidget:
    view = _List()
    view.setAccessibleName(name)
    view.setRootIsDecorated(False)
    view.setUniformRowHeights(True)
    view.setHeaderLabels(headings)
    _make_plain(view)
    return view


def on_activation(view: QAbstractItemView, act: Callable[[], None]) -> None:
    """Calls `act` for a double click and for Enter, which activates no row by itself on macOS."""
    view.activated.connect(lambda: act())
    enter = QShortcut(view)
    enter.setKeys([QKeySequence(Qt.Key.Key_Return), QKeySequence(Qt.Key.Key_Enter)])
    enter.setContext(Qt.ShortcutContext.WidgetShortcut)
    enter.activated.connect(act)


def fill_row(row: QTreeWidgetItem, cells: Sequence[object]) -> None:
    """The first cell speaks for all columns, since a screen reader reads only that."""
    texts, headings = [say(cell) for cell in cells], row.treeWidget().headerItem()
    named = [f"{headings.text(column)}: {text}" for column, text in enumerate(texts)]
    for column, text in enumerate(["; ".join(named), *named[1:]]):
        row.setText(column, texts[column])
        row.setData(column, Qt.ItemDataRole.AccessibleTextRole, text)


def _make_plain(view: QTreeWidget) -> None:
    """Takes away the frame and the raised headings."""
    colours = view.palette()
    base, ink = colours.base().color(), colours.text().color()
    line, chosen = css(mix(base, ink, 0.12)), css(mix(base, accent(colours), 0.16))
    view.setFrameShape(view.Shape.NoFrame)
    view.setAllColumnsShowFocus(True)
    view.setMinimumHeight(7 * view.fontMetrics().height())
    view.header().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
    view.setStyleSheet(
        f"""QTreeView {{ outline: 0 }}
        QTreeView::item {{ padding: 5px 6px 5px 6px; border: 0 }}
        QTreeView::item:selected {{ color: {css(ink)}; background: {chosen} }}
        QTreeView::item:selected:active {{ background: {css(mix(base, accent(colours), 0.3))} }}
        QHeaderView::section {{ color: {css(quiet(colours))}; background: {css(base)};
            border: 0; border-bottom: 1px solid {line}; padding: 4px 4px 4px 9px }}"""
        + SCROLL_BAR
    )
