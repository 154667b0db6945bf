"""What all dialogs share."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QDialog,
    QLayout,
    QMessageBox,
    QWidget,
)

from ...paths import PROGRAM_TITLE
from ..desktop.system import largest_window
from ..widgets.boxes import column
from ..widgets.sheets import Felt
from ..zoom import text_scale


class Dialog(QDialog):
    """A dialog that fits the screen. Put content that may be too large into a `Scrolling`."""

    def __init__(self, window: QWidget, title: str) -> None:
        super().__init__(window)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def cover_with_felt(self, name: str, content: QLayout) -> Felt:
        felt = Felt(name)
        self.setLayout(column(felt))
        felt.setLayout(content)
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


def warning(window: QWidget, text: str) -> QMessageBox:
    """A question with a Cancel button, which Enter presses. The caller adds the other answers."""
    cancel = QMessageBox.StandardButton.Cancel
    question = QMessageBox(QMessageBox.Icon.Warning, PROGRAM_TITLE, text, cancel, window)
    question.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    question.setDefaultButton(cancel)
    return question
