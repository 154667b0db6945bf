"""What all dialogs share."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import QSize
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QHeaderView,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from ..words import say

Button = QDialogButtonBox.StandardButton


class Dialog(QDialog):
    def __init__(self, window: QWidget, title: str) -> None:
        super().__init__(window)
        self.setWindowTitle(title)

    def buttons(self, which: Button) -> QDialogButtonBox:
        box = QDialogButtonBox(which)
        box.accepted.connect(self.accept)
        box.rejected.connect(self.reject)
        return box

    def prefer_size(self, width: int, height: int) -> None:
        self.resize(QSize(width, height).boundedTo(self.screen().availableSize() * 0.9))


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
    return QTreeWidgetItem(view, [say(cell) for cell in cells])
