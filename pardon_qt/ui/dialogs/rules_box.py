"""One game's difficulty, or its single rules, in the options."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, Qt
from PySide6.QtGui import QPainter, QPalette
from PySide6.QtWidgets import QComboBox, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from ...engine.base import Rules
from ...engine.text import Text
from ..desktop.system import largest_window
from ..games.registry import presenter_of
from ..widgets.boxes import column, widget_of
from ..widgets.controls import Choice, Row
from ..widgets.style import scaled
from ..words import DIFFICULTIES, say

MEANING = Qt.ItemDataRole.AccessibleDescriptionRole  # so a screen reader says it too
MARGIN = 5  # pixels
Index = QModelIndex | QPersistentModelIndex


class _NameAndMeaning(QStyledItemDelegate):
    """Draws a preset in the open list: its name, and below it the line that says what it is."""

    def __init__(self, box: QComboBox) -> None:
        super().__init__(box)
        self._box = box
        self._width = min(22 * box.fontMetrics().height(), largest_window(box).width())
        box.view().setMinimumWidth(self._width)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        metrics, room = self._box.fontMetrics(), QRect(0, 0, self._width - 4 * MARGIN, 0)
        meaning = metrics.boundingRect(room, Qt.TextFlag.TextWordWrap, index.data(MEANING))
        return QSize(room.width(), metrics.lineSpacing() + meaning.height() + 2 * MARGIN)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        ink = QPalette.ColorRole.Text
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(option.rect, option.palette.highlight())
            ink = QPalette.ColorRole.HighlightedText
        room = option.rect.adjusted(MARGIN, MARGIN, -MARGIN, 0)
        painter.save()
        painter.setPen(option.palette.color(ink))
        painter.setFont(scaled(self._box.font(), 1, bold=True))
        painter.drawText(room, 0, index.data())
        painter.setFont(self._box.font())
        room.adjust(0, self._box.fontMetrics().lineSpacing(), 0, 0)
        painter.drawText(room, Qt.TextFlag.TextWordWrap, index.data(MEANING))
        painter.restore()


class RulesBox(QWidget):
    def __init__(self, kind: type[Rules]) -> None:
        super().__init__()
        self._kind, self._presenter = kind, presenter_of(kind.game)
        self.difficulty = Choice()
        self.difficulty.setItemDelegate(_NameAndMeaning(self.difficulty))
        meanings = self._presenter.difficulties | {"custom": Text("Choose each rule yourself.")}
        for row, name in enumerate((*kind.difficulties, "custom")):
            self.difficulty.addItem(say(DIFFICULTIES[name]), name)
            self.difficulty.setItemData(row, say(meanings[name]), MEANING)
        self._row, rows = Row(kind.title, self.difficulty), []
        self.single = {rule: Choice() for rule in kind.choices}
        for rule, box in self.single.items():
            label, names = self._presenter.rule_labels[rule]
            for value in kind.choices[rule]:
                box.addItem(say(names.get(value, value)))
            rows.append(Row(say(label).rstrip(":"), box))
        self._rules = widget_of(column(*rows, margins=(20, 0, 0, 0)))
        self.setLayout(column(self._row, self._rules))
        self.difficulty.currentIndexChanged.connect(self._follow)

    def rules(self) -> Rules:
        choices = self._kind.choices
        typed = [(rule, choices[rule][box.currentIndex()]) for rule, box in self.single.items()]
        return self._kind.of(typed=typed)

    def set_rules(self, rules: Rules) -> None:
        self._fill(rules)
        self.difficulty.setCurrentIndex(self.difficulty.findData(rules.difficulty))
        self._follow()

    def _fill(self, rules: Rules) -> None:
        for rule, value in rules.values.items():
            self.single[rule].setCurrentIndex(self._kind.choices[rule].index(value))

    def _follow(self) -> None:
        name = self.difficulty.currentData()
        custom = name == "custom"
        if not custom:
            self._fill(self._kind.of(name))
        self._row.explain("" if custom else self.difficulty.currentData(MEANING))
        self._rules.setVisible(custom)
