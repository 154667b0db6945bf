"""Columns and rows, written as the list of their parts."""

from PySide6.QtWidgets import QBoxLayout, QLayout, QWidget

STRETCH = 1  # as a part: empty room that grows
# In a pair, the number is the part's share of the spare room.
Part = QWidget | QLayout | int | tuple[QWidget | QLayout, int]
Margins = tuple[int, int, int, int]  # left, top, right and bottom


def column(*parts: Part, margins: Margins = (0, 0, 0, 0), spacing: int = -1) -> QBoxLayout:
    box = QBoxLayout(QBoxLayout.Direction.TopToBottom)
    box.setContentsMargins(*margins)
    box.setSpacing(spacing)
    for each in parts:
        part, share = each if isinstance(each, tuple) else (each, 0)
        if isinstance(part, QWidget):
            box.addWidget(part, share)
        elif isinstance(part, QLayout):
            box.addLayout(part, share)
        else:
            box.addStretch(part)
    return box


def row(*parts: Part, margins: Margins = (0, 0, 0, 0), spacing: int = -1) -> QBoxLayout:
    box = column(*parts, margins=margins, spacing=spacing)
    box.setDirection(QBoxLayout.Direction.LeftToRight)
    return box


def widget_of(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget
