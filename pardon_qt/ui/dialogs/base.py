"""What all dialogs share."""

from __future__ import annotations

from PySide6.QtCore import QSize
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QWidget,
)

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
