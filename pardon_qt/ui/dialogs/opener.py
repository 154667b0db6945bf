"""Opens the dialogs. Each is imported only then, for a quick start."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from ...model.model import Model

if TYPE_CHECKING:
    from PySide6.QtWidgets import QDialog


class DialogOpener:
    def __init__(self, window: QWidget, model: Model) -> None:
        self._window, self._model = window, model

    def deal(self) -> None:
        from .deal import DealDialog

        _open(DealDialog(self._window, self._model))

    def real_cards(self, for_next_round: bool = False) -> None:
        from .real_cards import RealCardsDialog

        _open(RealCardsDialog(self._window, self._model, for_next_round))

    def options(self) -> None:
        from .options import OptionsDialog

        _open(OptionsDialog(self._window, self._model))

    def rules(self) -> None:
        from .rules_page import RulesPage

        _open(RulesPage(self._window, self._model))

    def keys(self) -> None:
        from .pages import KeysPage

        _open(KeysPage(self._window))

    def about(self) -> None:
        from .pages import AboutPage

        _open(AboutPage(self._window))

    def wish(self) -> None:
        from .wish import WishDialog

        _open(WishDialog(self._window))

    def statistics(self) -> None:
        from .statistics import StatisticsDialog

        _open(StatisticsDialog(self._window, self._model))

    def learn(self) -> None:
        from .learn import LearnDialog

        _open(LearnDialog(self._window, self._model))

    def calendar(self) -> None:
        from .calendar import CalendarDialog

        _open(CalendarDialog(self._window, self._model))


def _open(dialog: QDialog) -> None:
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.open()
