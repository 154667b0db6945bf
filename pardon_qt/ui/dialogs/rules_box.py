"""One game's difficulty, or its single rules, in the options."""

from __future__ import annotations

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtGui import QFont, QPainter, QPalette
from PySide6.QtWidgets import (
    QComboBox,
    QFormLayout,
    QGroupBox,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from ...engine.base import Rules
from ...engine.text import Text
from ..games.registry import presenter_of
from ..widgets.label import add_labelled, plain_label
from ..words import DIFFICULTIES, say, tr

MEANING = Qt.ItemDataRole.AccessibleDescriptionRole  # so a screen reader says it too
MARGIN = 5  # pixels
Index = QModelIndex | QPersistentModelIndex


class _NameAndMeaning(QStyledItemDelegate):
    """Draws a preset in the open list: its name, and below it the line that says what it is."""

    def __init__(self, box: QComboBox) -> None:
        super().__init__(box)
        self._box = box

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        metrics, room = self._box.fontMetrics(), self._box.rect().adjusted(0, 0, -4 * MARGIN, 0)
        meaning = metrics.boundingRect(room, Qt.TextFlag.TextWordWrap, index.data(MEANING))
        return QSize(room.width(), metrics.lineSpacing() + meaning.height() + 2 * MARGIN)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        ink = QPalette.ColorRole.Text
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(option.rect, option.palette.highlight())
            ink = QPalette.ColorRole.HighlightedText
        room, bold = option.rect.adjusted(MARGIN, MARGIN, -MARGIN, 0), QFont(self._box.font())
        bold.setBold(True)
        painter.save()
        painter.setPen(option.palette.color(ink))
        painter.setFont(bold)
        painter.drawText(room, 0, index.data())
        painter.setFont(self._box.font())
        room.adjust(0, self._box.fontMetrics().lineSpacing(), 0, 0)
        painter.drawText(room, Qt.TextFlag.TextWordWrap, index.data(MEANING))
        painter.restore()


class RulesBox(QGroupBox):
    def __init__(self, kind: type[Rules]) -> None:
        super().__init__(kind.title)
        self._kind, self._presenter = kind, presenter_of(kind.game)
        self.difficulty = QComboBox()
        self.difficulty.setItemDelegate(_NameAndMeaning(self.difficulty))
        meanings = self._presenter.difficulties | {"custom": Text("Choose each rule yourself.")}
        for row, name in enumerate((*kind.difficulties, "custom")):
            self.difficulty.addItem(say(DIFFICULTIES[name]), name)
            self.difficulty.setItemData(row, say(meanings[name]), MEANING)
        self._meaning = plain_label(wrap=True)
        self._form = QFormLayout(self)
        add_labelled(self._form, tr("Difficulty:"), self.difficulty)
        self._form.addRow(self._meaning)
        self.single = {rule: QComboBox() for rule in kind.choices}
        for rule, box in self.single.items():
            label, names = self._presenter.rule_labels[rule]
            for value in kind.choices[rule]:
                box.addItem(say(names.get(value, value)))
            add_labelled(self._form, say(label), box)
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
            self._meaning.setText(self.difficulty.currentData(MEANING))
        self._form.setRowVisible(self._meaning, not custom)
        for box in self.single.values():
            self._form.setRowVisible(box, custom)
