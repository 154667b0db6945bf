"""Asks for a deal number."""

from __future__ import annotations

from PySide6.QtWidgets import QFormLayout, QLineEdit, QWidget

from ...engine.game import Game, deal_number
from ...engine.text import Refused
from ...model.model import Model
from ..widgets.label import plain_label
from ..words import sentence, tr
from .base import Button, Dialog


class DealDialog(Dialog):
    def __init__(self, window: QWidget, model: Model) -> None:
        super().__init__(window, tr("Deal number"))
        self.setMinimumWidth(340)
        self._model = model
        self._number = QLineEdit(str(model.game.deal))
        self._number.selectAll()
        self._complaint = plain_label(wrap=True)
        form = QFormLayout(self)
        form.addRow(tr("&Number:"), self._number)
        form.addRow(self._complaint)
        form.addRow(self.buttons(Button.Ok | Button.Cancel))

    def accept(self) -> None:
        rules = self._model.settings.rules[self._model.game.rules.game]
        try:
            game = Game.start(rules, deal_number(self._number.text()))
        except Refused as refusal:
            self._complaint.setText(sentence(refusal.text))
            self._number.selectAll()
            self.resize(self.width(), self.heightForWidth(self.width()))
        else:
            super().accept()
            self._model.session.start(game)
