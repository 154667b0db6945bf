"""What all dialogs share."""

from __future__ import annotations

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QScrollArea, QWidget

from ..system import TITLE_BAR_HEIGHT

Button = QDialogButtonBox.StandardButton


class Dialog(QDialog):
    """It is never larger than the screen. What may be, goes into a `Scrolling`."""

    def __init__(self, window: QWidget, title: str) -> None:
        super().__init__(window)
        self.setWindowTitle(title)

    def buttons(self, which: Button) -> QDialogButtonBox:
        box = QDialogButtonBox(which)
        box.accepted.connect(self.accept)
        box.rejected.connect(self.reject)
        return box

    def prefer_size(self, width: int, height: int) -> None:
        room = self.screen().availableSize() - QSize(8, TITLE_BAR_HEIGHT)
        self.resize(QSize(width, height).boundedTo(room))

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
