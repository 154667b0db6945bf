"""What all dialogs share."""

from __future__ import annotations

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QScrollArea, QVBoxLayout, QWidget

from ..desktop.system import largest_window
from ..widgets.sheets import Felt

Button = QDialogButtonBox.StandardButton


class Dialog(QDialog):
    """A dialog that fits the screen. Put content that may be too large into a `Scrolling`."""

    def __init__(self, window: QWidget, title: str) -> None:
        super().__init__(window)
        self.setWindowTitle(title)

    def buttons(self, which: Button) -> QDialogButtonBox:
        box = QDialogButtonBox(which)
        box.accepted.connect(self.accept)
        box.rejected.connect(self.reject)
        return box

    def cover_with_felt(self, name: str) -> Felt:
        felt, frame = Felt(name), QVBoxLayout(self)
        frame.setContentsMargins(0, 0, 0, 0)
        frame.addWidget(felt)
        return felt

    def prefer_size(self, width: int, height: int) -> None:
        self.resize(QSize(width, height).boundedTo(largest_window(self)))

    def setVisible(self, visible: bool) -> None:
        if visible and not self.testAttribute(Qt.WidgetAttribute.WA_Resized):
            self.prefer_size(self.sizeHint().width(), self.sizeHint().height())
        super().setVisible(visible)


class Scrolling(QScrollArea):
    """Asks for all the room that its content needs, and scrolls where it gets less."""

    def __init__(self, content: QWidget) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(self.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidget(content)
        self._content = content
        content.setAutoFillBackground(False)
        self.viewport().setAutoFillBackground(False)

    def sizeHint(self) -> QSize:
        return self._content.sizeHint() + QSize(self.verticalScrollBar().sizeHint().width(), 0)
