"""Chooses new deals, and exchanges a deal that nobody has touched when a better one is due."""

from collections import defaultdict
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from ...engine.base import Rules, Status
from ...engine.game import Game, random_game
from ...engine.text import Refused, Text
from ...solver.worker.questions import WinnableDeal
from ...store.gentle import gentle_deals, gentle_deals_left
from ...store.record import Origin, Record
from ...store.tables import Table, Tables
from ..advice.solver_client import SolverClient, Topic
from ..problems import Problems
from ..settings.options import Deals
from ..settings.settings import Settings
from ..signals import TypedSignal
from .storage import Storage

AHEAD = 3  # winnable deals that are kept ready for each game


class Dealer(QObject):
    """Never waits. If no winnable deal is ready, it deals any, a "stopgap", and searches on."""

    def __init__(
        self, settings: Settings, storage: Storage, solver: SolverClient, problems: Problems
    ) -> None:
        super().__init__()
        self.found = TypedSignal[Game](self)  # a winnable deal, to replace a stopgap
        self._settings, self._solver, self._problems = settings, solver, problems
        self._storage = storage
        self._ready: dict[Rules, list[int]] = defaultdict(list)
        self._owed: list[Rules] = []  # the rules of the stopgaps that were dealt, the latest first
        self._too_hard: set[Rules] = set()
        self._soon = QTimer(self, singleShot=True)
        self._soon.timeout.connect(self._look_ahead)
        self._soon.start(500)  # after the first picture
        settings.changed.connect(self._look_ahead)

    def deal(self, rules: Rules) -> Record:
        if self.kind(rules) is Deals.GENTLE:
            return self.gentle(rules)
        if self.kind(rules) is Deals.ANY:
            return Record(random_game(rules), origin=Origin.DEALT)
        self._soon.start(0)
        if self._ready[rules]:
            return Record(Game.start(rules, self._ready[rules].pop()), origin=Origin.DEALT)
        self._owed = list(dict.fromkeys([rules, *self._owed]))
        return Record(random_game(rules), origin=Origin.STOPGAP)

    def kind(self, rules: Rules) -> Deals:
        """The deals that these rules get."""
        chosen = self._settings.options.deals
        return Deals.WINNABLE if chosen is Deals.GENTLE and not gentle_deals(rules) else chosen

    def gentle(self, rules: Rules) -> Record:
        """The rules must have gentle deals."""
        import random  # only now, for a quick start

        number = random.choice(self._storage.ask(gentle_deals_left, rules))
        return Record(Game.start(rules, number), origin=Origin.DEALT)

    def _look_ahead(self) -> None:
        in_use = [*self._owed, *self._settings.rules.values()]
        wanted = [rules for rules in in_use if self.kind(rules) is Deals.WINNABLE]
        short = [r for r in wanted if len(self._ready[r]) < AHEAD and r not in self._too_hard]
        if short:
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
    """Exchanges an untouched deal when the rules or the choice of deals change.

    It also lets a winnable deal replace a stopgap.
    It does so on every ordinary table, and signals only for the one that is shown.
    """

    exchanged = Signal()
    kept = Signal()  # there are new rules, but the game keeps its own

    def __init__(self, tables: Tables, settings: Settings, dealer: Dealer, parent: QObject) -> None:
        super().__init__(parent)
        self._tables, self._settings, self._dealer = tables, settings, dealer
        self._rules, self._deals = settings.rules, settings.options.deals
        dealer.found.connect(self._replace_stopgap)
        settings.changed.connect(self._follow_the_settings)

    def _follow_the_settings(self) -> None:
        rules, self._rules = self._rules, self._settings.rules
        deals, self._deals = self._deals, self._settings.options.deals
        # The game in view comes last, because the latest stopgap is the first to be replaced.
        for name in sorted(rules, key=lambda name: name == self._tables.table.name):
            if self._rules[name] != rules[name]:
                self._take_new_rules(self._tables.ordinary(name), self._rules[name])
            elif self._deals is not deals:
                self._take_new_choice(self._tables.ordinary(name), deals)

    def _take_new_rules(self, table: Table, rules: Rules) -> None:
        if (game := _under_new_rules(table.own, rules)) is not None:
            dealt = table.own.origin is not Origin.CHOSEN
            lost = game.status is Status.LOST and game.layout is None
            if (dealt and self._deals is not Deals.ANY) or lost:
                other = self._dealer.deal(rules)
                game, table.own.origin = other.game, other.origin
            self._exchange(table, game)
        elif table is self._tables.table:
            self.kept.emit()

    def _take_new_choice(self, table: Table, before: Deals) -> None:
        """A deal stays if the player chose it, or if it is of the kind that is now wanted."""
        own, rules = table.own, table.own.game.rules
        kind = self._dealer.kind(rules)
        if own.origin is Origin.CHOSEN or not own.untouched or kind is Deals.ANY:
            return
        if own.game.deal in gentle_deals(rules) or (
            kind is Deals.WINNABLE and before is not Deals.ANY
        ):
            return
        other = self._dealer.deal(rules)
        own.origin = other.origin
        if other.origin is not Origin.STOPGAP:  # else the deal that lies there is the stopgap
            self._exchange(table, other.game)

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
