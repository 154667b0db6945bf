"""One game's difficulty, or its single rules, in the options."""

from __future__ import annotations

from PySide6.QtWidgets import QComboBox, QFormLayout, QGroupBox

from ...engine.base import Rules
from ..games.registry import presenter_of
from ..widgets.label import add_labelled, plain_label
from ..words import DIFFICULTIES, say, tr


class RulesBox(QGroupBox):
    def __init__(self, kind: type[Rules]) -> None:
        super().__init__(kind.title)
        self._kind, self._presenter = kind, presenter_of(kind.game)
        self.difficulty = QComboBox()
        for name in (*kind.difficulties, "custom"):
            self.difficulty.addItem(say(DIFFICULTIES[name]), name)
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
            self._meaning.setText(say(self._presenter.difficulties[name]))
        self._form.setRowVisible(self._meaning, not custom)
        for box in self.single.values():
            self._form.setRowVisible(box, custom)
