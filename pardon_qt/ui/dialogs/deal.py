"""Asks for a deal's number."""

from PySide6.QtWidgets import QDialogButtonBox, QLineEdit, QWidget

from ...engine.game import Game, deal_number
from ...engine.text import Refused
from ...model.model import Model
from ..desktop.speech import announce
from ..widgets.boxes import column
from ..widgets.label import plain_label
from ..words import sentence, tr
from .base import Dialog


class DealDialog(Dialog):
    def __init__(self, window: QWidget, model: Model) -> None:
        super().__init__(window, tr("Deal number"))
        self.setMinimumWidth(420)
        self._model = model
        self.field = QLineEdit(str(model.game.deal))
        self.field.setAccessibleName(tr("Deal number"))
        self.field.selectAll()
        self.remark = plain_label(wrap=True)
        heading = plain_label(tr("&Number:"))
        heading.setBuddy(self.field)
        kinds = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(kinds.Ok | kinds.Cancel)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.setLayout(column(heading, self.field, self.remark, buttons, margins=(12, 12, 12, 12)))

    def accept(self) -> None:
        try:
            number = deal_number(self.field.text())
        except Refused as refusal:
            self.remark.setText(sentence(refusal.text))
            self.resize(self.width(), self.heightForWidth(self.width()))
            announce(self.field, self.remark.text())
            self.field.selectAll()
        else:
            super().accept()
            rules = self._model.settings.rules[self._model.game.rules.game]
            self._model.session.start(Game.start(rules, number))
