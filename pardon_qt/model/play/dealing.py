"""Chooses new deals, and exchanges a deal that nobody has touched when a better one is due."""

from __future__ import annotations

from collections import defaultdict
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from ...engine.base import Rules, Status
from ...engine.game import Game, random_game
from ...engine.text import Refused, Text
from ...solver.worker.questions import WinnableDeal
from ...store.record import Origin, Record
from ...store.tables import Table, Tables
from ..advice.solver_client import SolverClient, Topic
from ..problems import Problems
from ..settings.settings import Settings
from ..signals import TypedSignal

AHEAD = 3  # winnable deals that are kept ready for each game


class Dealer(QObject):
    """Never waits. If no winnable deal is ready, it deals any, a "stopgap", and searches on."""

    def __init__(self, settings: Settings, solver: SolverClient, problems: Problems) -> None:
        super().__init__()
        self.found = TypedSignal[Game](self)  # a winnable deal, to replace a stopgap
        self._settings, self._solver, self._problems = settings, solver, problems
        self._ready: dict[Rules, list[int]] = defaultdict(list)
        self._owed: set[Rules] = set()  # the rules of the stopgaps that were dealt
        self._too_hard: set[Rules] = set()
        self._soon = QTimer(self, singleShot=True)
        self._soon.timeout.connect(self._look_ahead)
        self._soon.start(500)  # after the first picture
        settings.changed.connect(self._look_ahead)

    def deal(self, rules: Rules) -> Record:
        if not self._settings.options.winnable_only:
            return Record(random_game(rules), origin=Origin.DEALT)
        self._soon.start(0)
        if self._ready[rules]:
            return Record(Game.start(rules, self._ready[rules].pop()), origin=Origin.DEALT)
        self._owed.add(rules)
        return Record(random_game(rules), origin=Origin.STOPGAP)

    def _look_ahead(self) -> None:
        wanted = [*self._owed, *self._settings.rules.values()]
        short = [r for r in wanted if len(self._ready[r]) < AHEAD and r not in self._too_hard]
        if self._settings.options.winnable_only and short:
            rules = min(short, key=lambda each: len(self._ready[each]))
            self._solver.ask(Topic.DEAL, WinnableDeal(rules), partial(self._take, rules))
        else:
            self._solver.drop(Topic.DEAL)

    def _take(self, rules: Rules, number: int | None) -> None:
        self._soon.start(0)
        if number is None:
            self._too_hard.add(rules)
            text = Text(
                "no winnable deal of {game} was found with these rules, so any is dealt",
                game=rules.title,
            )
            self._problems.report(text)
        elif rules in self._owed:
            self._owed.remove(rules)
            self.found.emit(Game.start(rules, number))
        else:
            self._ready[rules].append(number)


class Redealer(QObject):
    """Exchanges an untouched deal when the rules change, or a winnable deal replaces a stopgap.

    It does so on every ordinary table, and signals only for the one that is shown.
    """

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
    """None if the game is touched, or is a layout in a round or pass that the new rules lack."""
    if record.untouched and rules != record.game.rules:
        with suppress(Refused):
            return record.game.with_rules(rules)
    return None
