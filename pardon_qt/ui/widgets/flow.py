"""A row of widgets that breaks into more rows where room is short, as words do."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtWidgets import QLayout, QLayoutItem, QWidget

_STRETCHES = Qt.Orientation.Horizontal


class Flow(QLayout):
    """A row's spare room goes to its expanding widgets, or else comes before the widget `right`."""

    def __init__(self, *widgets: QWidget, right: QWidget | None = None, spacing: int = 6) -> None:
        super().__init__()
        self._items: list[QLayoutItem] = []
        self._right = right
        self.setContentsMargins(0, 0, 0, 0)
        self.setSpacing(spacing)
        for widget in widgets:
            self.addWidget(widget)

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        return self._items.pop(index) if index < len(self._items) else None

    def expandingDirections(self) -> Qt.Orientation:
        return Qt.Orientation(0)

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        rows = self._rows(width)
        return sum(map(_height, rows)) + self.spacing() * max(0, len(rows) - 1)

    def sizeHint(self) -> QSize:
        width = sum(item.sizeHint().width() + self.spacing() for item in self._shown())
        return QSize(max(0, width - self.spacing()), self.heightForWidth(width))

    def minimumSize(self) -> QSize:
        size = QSize(0, 0)
        for item in self._shown():
            size = size.expandedTo(item.minimumSize())
        return size

    def setGeometry(self, room: QRect) -> None:
        super().setGeometry(room)
        rows, top = self._rows(room.width()), room.top()
        more = max(0, room.height() - self.heightForWidth(room.width())) // max(1, len(rows))
        for row in rows:
            left, height = room.left(), _height(row) + more
            spare = room.width() + self.spacing() - sum(w + self.spacing() for _, w in row)
            for item, width in row:
                left += spare if item.widget() is self._right else 0
                item.setGeometry(QRect(left, top, width, height))
                left += width + self.spacing()
            top += height + self.spacing()

    def _shown(self) -> list[QLayoutItem]:
        return [item for item in self._items if not item.isEmpty()]

    def _rows(self, room: int) -> list[list[tuple[QLayoutItem, int]]]:
        """Each item with its width."""
        rows: list[list[tuple[QLayoutItem, int]]] = []
        free: list[int] = []
        for item in self._shown():
            wanted = item.minimumSize() if _stretches(item) else item.sizeHint()
            width = min(room, wanted.width())
            if not rows or width > free[-1]:
                rows.append([])
                free.append(room)
            rows[-1].append((item, width))
            free[-1] -= width + self.spacing()
        for row, spare in zip(rows, free, strict=True):
            share = (spare + self.spacing()) // max(1, sum(_stretches(item) for item, _ in row))
            row[:] = [(item, width + share * _stretches(item)) for item, width in row]
        return rows


def _stretches(item: QLayoutItem) -> bool:
    return _STRETCHES in item.expandingDirections()


def _height(row: list[tuple[QLayoutItem, int]]) -> int:
    return max(
        item.heightForWidth(width) if item.hasHeightForWidth() else item.sizeHint().height()
        for item, width in row
    )
