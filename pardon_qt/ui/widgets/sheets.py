"""The surfaces, colours and large figures of the statistics and the calendar."""

from __future__ import annotations

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QLinearGradient, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QLabel, QVBoxLayout, QWidget

from ..table.felt import CHALK, GHOST, faded, felt_colour
from .label import plain_label


def mix(colour: QColor, other: QColor, share: float) -> QColor:
    """`colour`, with a share of the other."""
    return QColor.fromRgbF(
        colour.redF() + (other.redF() - colour.redF()) * share,
        colour.greenF() + (other.greenF() - colour.greenF()) * share,
        colour.blueF() + (other.blueF() - colour.blueF()) * share,
    )


def css(colour: QColor) -> str:
    return colour.name(QColor.NameFormat.HexArgb)


def accent(palette: QPalette) -> QColor:
    return QColor("#6fd3a0" if palette.base().color().lightness() < 128 else "#1c7549")


def quiet(palette: QPalette) -> QColor:
    """For text of the second rank."""
    return mix(palette.text().color(), palette.base().color(), 0.35)


def scaled(font: QFont, times: float, bold: bool = False) -> QFont:
    font = QFont(font)
    font.setPointSizeF(font.pointSizeF() * times)
    font.setBold(bold)
    return font


def coloured_label(text: str, colour: QColor, times: float = 1, bold: bool = False) -> QLabel:
    label = plain_label(text)
    label.setFont(scaled(label.font(), times, bold))
    label.setStyleSheet(f"color: {css(colour)}")
    return label


def on_a_narrow_screen(widget: QWidget) -> bool:
    return widget.screen().availableSize().width() < 52 * widget.fontMetrics().height()


class Felt(QWidget):
    """A piece of the player's table."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self._name = name

    def paintEvent(self, event: QPaintEvent) -> None:
        colour = felt_colour(self._name, self.palette())
        shade = QLinearGradient(0, 0, 0, self.height())
        shade.setColorAt(0, colour)
        shade.setColorAt(1, colour.darker(135))
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), shade)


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
        large, medium, small = (2, 0.85, 0.8) if on_a_narrow_screen(self) else (3, 1.1, 1)
        self.value = coloured_label("", colour, large * times, bold=True)
        self._name, self.remark = (
            coloured_label(name, CHALK, medium, bold=True),
            coloured_label("", GHOST, small),
        )
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(1)
        for label in (self.value, self._name, self.remark):
            label.setAlignment(Qt.AlignmentFlag.AlignHCenter)
            column.addWidget(label)

    def present(self, value: str, remark: str = "") -> None:
        self.value.setText(value)
        self.remark.setText(remark)
        self.setAccessibleName(f"{self._name.text()}: {value}" + (f", {remark}" if remark else ""))
