"""The felt, the paper and the large figures that dialogs are made of."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ..desktop.looks import own_palette
from ..desktop.system import on_a_narrow_screen
from ..table.felt import CHALK, GHOST, faded, felt_colour, paint_bare_felt
from .boxes import column
from .label import centred, coloured_label


class Felt(QWidget):
    """A background in the colour of the player's felt."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self._name, self._scheme = name, "system"

    def show_sample(self, name: str, scheme: str) -> None:
        """Looks as the table would with these options."""
        self._name, self._scheme = name, scheme
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        own = self._scheme != "system"
        colour = felt_colour(
            self._name, own_palette(self._scheme == "dark") if own else self.palette()
        )
        with QPainter(self) as painter:
            paint_bare_felt(painter, QRectF(self.rect()), colour)


class Sheet(QWidget):
    """A rounded sheet of paper."""

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(faded(self.palette().text().color(), 28))
            painter.setBrush(self.palette().base())
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 10, 10)


class LargeFigure(QWidget):
    """A large number on the felt, with its name and a remark below."""

    def __init__(self, name: str, colour: QColor = CHALK, times: float = 1) -> None:
        super().__init__()
        large, medium = (2, 1) if on_a_narrow_screen(self) else (3, 1.1)
        self.value = coloured_label("", colour, large * times, bold=True)
        self._name = coloured_label(name, CHALK, medium, bold=True)
        self.remark = coloured_label("", GHOST)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.setLayout(column(*map(centred, (self.value, self._name, self.remark)), spacing=1))

    def present(self, value: str, remark: str = "") -> None:
        self.value.setText(value)
        self.remark.setText(remark)
        self.setAccessibleName(f"{self._name.text()}: {value}" + (f", {remark}" if remark else ""))
