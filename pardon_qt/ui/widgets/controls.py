"""A flat list to choose from, a switch, and the row that gives either its words."""

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPen, QWheelEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QSizePolicy, QWidget

from ..table.felt import faded
from .boxes import column
from .flow import Flow
from .label import coloured_label, plain_label
from .style import accent, quiet


class Choice(QComboBox):
    def __init__(self) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setAttribute(Qt.WidgetAttribute.WA_LayoutUsesWidgetRect)  # for macOS's style
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def sizeHint(self) -> QSize:
        line = self.fontMetrics().height()
        return QSize(max(5 * line, self.room_for_text()) + round(2.2 * line), line + 16)

    def room_for_text(self) -> int:
        widths = (
            self.fontMetrics().horizontalAdvance(self.itemText(n)) for n in range(self.count())
        )
        return max(widths, default=0)

    def shown_text(self) -> str:
        return self.currentText()

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Scrolling a page must not change what passes under the pointer."""
        if self.hasFocus():
            super().wheelEvent(event)
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        ink, line = self.palette().text().color(), self.fontMetrics().height()
        shape = QRectF(self.rect()).adjusted(1.5, 1.5, -1.5, -1.5)
        words = shape.adjusted(0.7 * line, 0, -1.4 * line, 0)
        tip, arm = QPointF(shape.right() - 0.85 * line, shape.center().y() + line / 8), line / 4
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(ink, 2) if self.hasFocus() else QPen(Qt.PenStyle.NoPen))
            painter.setBrush(faded(ink, 45 if self.underMouse() and self.isEnabled() else 22))
            painter.drawRoundedRect(shape, shape.height() / 2, shape.height() / 2)
            painter.setPen(QPen(ink, line / 11, c=Qt.PenCapStyle.RoundCap))
            painter.drawPolyline([tip - QPointF(arm, arm), tip, tip + QPointF(arm, -arm)])
            painter.drawText(words, Qt.AlignmentFlag.AlignVCenter, self.shown_text())


class Toggle(QCheckBox):
    """Its text is for screen readers. A `Row` shows it, since a check box cannot wrap its own."""

    def sizeHint(self) -> QSize:
        line = self.fontMetrics().height()
        return QSize(round(2.2 * line) + 8, round(1.2 * line) + 8)

    def hitButton(self, place: QPoint) -> bool:
        return self.rect().contains(place)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, on = self.palette(), self.isChecked()
        track = QRectF(self.rect()).adjusted(4, 4, -4, -4)
        half = track.height() / 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(1 if self.isEnabled() else 0.4)
            if self.hasFocus():
                painter.setPen(QPen(colours.text(), 2))
                painter.drawRoundedRect(track.adjusted(-3, -3, 3, 3), half + 3, half + 3)
            painter.setPen(QPen(accent(colours) if on else quiet(colours), 1.5))
            painter.setBrush(accent(colours) if on else colours.base())
            painter.drawRoundedRect(track, half, half)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colours.base() if on else quiet(colours))
            knob = QPointF(track.right() - half if on else track.left() + half, track.center().y())
            radius = half * (0.75 if on else 0.55)
            painter.drawEllipse(knob, radius, radius)


class Row(QWidget):
    """A name with a remark under it, and the control on their right."""

    def __init__(self, name: str, control: Choice | Toggle, remark: str = "") -> None:
        super().__init__()
        self._control, self._name = control, name
        self.remark = coloured_label("", quiet(self.palette()), wrap=True)
        control.setAccessibleName(name)
        control.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        label = plain_label(name, wrap=True)
        policy = label.sizePolicy()
        policy.setHorizontalPolicy(QSizePolicy.Policy.Expanding)
        label.setSizePolicy(policy)
        # Where less than this is left for the name, the control goes under it.
        metrics = label.fontMetrics()
        least = min(metrics.horizontalAdvance(name) + 4, 7 * metrics.height())
        label.setMinimumWidth(max(least, label.minimumSizeHint().width()))
        self.setLayout(column(Flow(label, control, right=control), self.remark, spacing=0))
        self.setFocusProxy(control)
        self.explain(remark)

    def explain(self, remark: str) -> None:
        self.remark.setText(remark)
        self.remark.setVisible(bool(remark))
        # On Linux, Qt names a list by its value, so its description has to give the name.
        name = f"{self._name}: " if isinstance(self._control, Choice) else ""
        self._control.setAccessibleDescription((name + remark).rstrip(": "))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if isinstance(self._control, Toggle) and event.button() is Qt.MouseButton.LeftButton:
            self._control.click()
