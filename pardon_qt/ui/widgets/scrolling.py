"""A page that scrolls where the screen is too small for it."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QScrollArea, QWidget

# This grey shows on the felt and on paper, light or dark.
SCROLL_BAR = """
    QScrollBar { background: transparent; border: 0 }
    QScrollBar:vertical { width: 18px; margin-left: 6px }
    QScrollBar:horizontal { height: 18px; margin-top: 6px }
    QScrollBar::handle { background: #9fa8a3; border-radius: 6px; min-height: 24px }
    QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0 }
    QScrollBar::add-page, QScrollBar::sub-page { background: none }
"""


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
            bar.setStyleSheet(SCROLL_BAR)

    def sizeHint(self) -> QSize:
        return self._content.sizeHint() + QSize(self.verticalScrollBar().sizeHint().width(), 0)

    def showEvent(self, event: QShowEvent) -> None:
        if (focused := self._content.focusWidget()) is not None:
            self.ensureWidgetVisible(focused)
