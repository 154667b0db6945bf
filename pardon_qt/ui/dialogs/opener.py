"""Opens the dialogs. Each is imported only then, for a quick start."""

from PySide6.QtWidgets import QWidget

from ...model.model import Model


class DialogOpener:
    def __init__(self, window: QWidget, model: Model) -> None:
        self._window, self._model = window, model

    def deal(self) -> None:
        from .deal import DealDialog

        DealDialog(self._window, self._model).open()

    def real_cards(self, for_next_round: bool = False) -> None:
        from .real_cards import RealCardsDialog

        RealCardsDialog(self._window, self._model, for_next_round).open()

    def options(self) -> None:
        from .options import OptionsDialog

        OptionsDialog(self._window, self._model).open()

    def rules(self) -> None:
        from .rules_page import RulesPage

        RulesPage(self._window, self._model).open()

    def keys(self) -> None:
        from .pages import KeysPage

        KeysPage(self._window).open()

    def about(self) -> None:
        from .pages import AboutPage

        AboutPage(self._window).open()

    def wish(self) -> None:
        from .wish import WishDialog

        WishDialog(self._window).open()

    def statistics(self) -> None:
        from .statistics import StatisticsDialog

        StatisticsDialog(self._window, self._model).open()

    def learn(self) -> None:
        from .learn import LearnDialog

        LearnDialog(self._window, self._model).open()

    def calendar(self) -> None:
        from .calendar import CalendarDialog

        CalendarDialog(self._window, self._model).open()
