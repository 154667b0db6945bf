"""What all dialogs share."""

from __future__ import annotations

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QScrollArea, QVBoxLayout, QWidget

from ..desktop.system import largest_window
from ..widgets.sheets import Felt
from ..zoom import text_scale

Button = QDialogButtonBox.StandardButton
# This grey shows on the felt and on paper, light or dark.
_SCROLL_BAR = """
    QScrollBar { background: transparent; border: 0 }
    QScrollBar:vertical { width: 18px; margin-left: 6px }
    QScrollBar:horizontal { height: 18px; margin-top: 6px }
    QScrollBar::handle { background: #9fa8a3; border-radius: 6px; min-height: 24px }
    QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0 }
    QScrollBar::add-page, QScrollBar::sub-page { background: none }
"""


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
        """The size is that for text of 100%."""
        self.resize_on_screen(QSize(width, height) * text_scale())

    def resize_on_screen(self, size: QSize) -> None:
        self.resize(size.boundedTo(largest_window(self)))

    def setVisible(self, visible: bool) -> None:
        if visible and not self.testAttribute(Qt.WidgetAttribute.WA_Resized):
            self.resize_on_screen(self.sizeHint())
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
        for bar in (self.verticalScrollBar(), self.horizontalScrollBar()):
            bar.setStyleSheet(_SCROLL_BAR)

    def sizeHint(self) -> QSize:
        return self._content.sizeHint() + QSize(self.verticalScrollBar().sizeHint().width(), 0)
