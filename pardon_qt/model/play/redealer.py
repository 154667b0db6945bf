"""Exchanges a deal that nobody has touched: for new rules, or a stopgap for a winnable deal."""

from __future__ import annotations

from contextlib import suppress

from PySide6.QtCore import QObject, Signal

from ...engine.base import Rules, Status
from ...engine.game import Game
from ...engine.text import Refused
from ...store.record import Origin, Record
from ...store.tables import Table, Tables
from ..settings.settings import Settings
from .dealer import Dealer


class Redealer(QObject):
    """It looks after every ordinary table, and signals only for the one that is shown."""

    exchanged = Signal()
    kept = Signal()  # there are new rules, but the game keeps its own

    def __init__(self, tables: Tables, settings: Settings, dealer: Dealer, parent: QObject) -> None:
        super().__init__(parent)
        self._tables, self._settings, self._dealer = tables, settings, dealer
        self._rules = settings.rules
        dealer.found.connect(self._replace_stopgap)
        settings.changed.connect(self._take_new_rules)

    def _take_new_rules(self) -> None:
        before, self._rules = self._rules, self._settings.rules
        for name, rules in self._rules.items():
            if rules == before[name]:
                continue
            table = self._tables.ordinary(name)
            if (game := _under_new_rules(table.own, rules)) is not None:
                dealt = table.own.origin is not Origin.CHOSEN
                lost = game.status is Status.LOST and game.layout is None
                if (dealt and self._settings.options.winnable_only) or lost:
                    other = self._dealer.deal(rules)
                    game, table.own.origin = other.game, other.origin
                self._exchange(table, game)
            elif table is self._tables.table:
                self.kept.emit()

    def _replace_stopgap(self, game: Game) -> None:
        """The winnable deal may come late, when the player has moved or has another game."""
        table = self._tables.ordinary(game.rules.game)
        own = table.own
        if own.origin is Origin.STOPGAP and own.untouched and own.game.rules == game.rules:
            own.origin = Origin.DEALT
            self._exchange(table, game)

    def _exchange(self, table: Table, game: Game) -> None:
        self._tables.exchange(table, game)
        if table.own is self._tables.record:
            self.exchanged.emit()


def _under_new_rules(record: Record, rules: Rules) -> Game | None:
    """An untouched game takes them, unless it is a layout in a round or pass that they lack."""
    if record.untouched and rules != record.game.rules:
        with suppress(Refused):
            return record.game.with_rules(rules)
    return None
