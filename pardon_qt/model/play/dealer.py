"""Chooses new deals: any, or only those that can be won."""

from __future__ import annotations

from collections import defaultdict
from functools import partial

from PySide6.QtCore import QObject, QTimer

from ...engine.base import Rules
from ...engine.game import Game, random_game
from ...engine.text import Text
from ...solver.worker.questions import WinnableDeal
from ...store.record import Origin, Record
from ..advice.solver_client import SolverClient, Topic
from ..problems import Problems
from ..settings.settings import Settings
from ..signals import TypedSignal

AHEAD = 3  # winnable deals that are kept ready for each game


class Dealer(QObject):
    """Never waits. If no winnable deal is ready, it deals a stopgap, and offers a better soon."""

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
