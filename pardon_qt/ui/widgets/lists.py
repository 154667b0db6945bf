"""Lists with columns."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from ..words import say


def make_list(name: str, headings: Sequence[str]) -> QTreeWidget:
    view = QTreeWidget()
    view.setAccessibleName(name)
    view.setRootIsDecorated(False)
    view.setUniformRowHeights(True)
    view.setAlternatingRowColors(True)
    view.setHeaderLabels(headings)
    view.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
    view.setStyleSheet(
        "QTreeView::item { padding: 2px 12px 2px 0 }"
        "QTreeView::item:selected { color: white; background: #1b5e94 }"
    )
    return view


def add_row(view: QTreeWidget, cells: Sequence[object]) -> QTreeWidgetItem:
    """A screen reader speaks only the first cell of a row, so that names every column."""
    texts = [say(cell) for cell in cells]
    row = QTreeWidgetItem(view, texts)
    named = [f"{view.headerItem().text(column)}: {text}" for column, text in enumerate(texts)]
    for column, text in enumerate(["; ".join(named), *named[1:]]):
        row.setData(column, Qt.ItemDataRole.AccessibleTextRole, text)
    return row
