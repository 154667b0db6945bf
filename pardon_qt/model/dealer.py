"""Chooses new deals: any, the day's, or only those that can be won."""

from __future__ import annotations

import json
from collections import defaultdict
from datetime import date
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from ..engine.base import Rules
from ..engine.game import GAMES, Game, random_game
from ..engine.text import Text
from ..paths import resource
from .settings import Settings
from .thinker import Thinker, Topic

AHEAD = 3  # winnable deals that are kept ready for each game


def daily_game(name: str, day: date) -> Game:
    """The list never changes: it is what makes a day's deal the same in every release."""
    deals = json.loads(resource("daily.json").read_bytes())[name]
    return Game.start(GAMES[name](), deals[day.toordinal() % len(deals)])


class Dealer(QObject):
    """Never waits. If no winnable deal is ready, it deals any, and offers a better one soon."""

    replacement = Signal(Game, Game)  # the stopgap, and a winnable deal
    gave_up = Signal(object)  # a Text

    def __init__(self, settings: Settings, thinker: Thinker, parent: QObject) -> None:
        super().__init__(parent)
        self._settings, self._thinker = settings, thinker
        self._ready: dict[Rules, list[int]] = defaultdict(list)
        self._stopgaps: dict[Rules, Game] = {}
        self._too_hard: set[Rules] = set()
        self._soon = QTimer(self, singleShot=True)
        self._soon.timeout.connect(self._look_ahead)
        self._soon.start(500)  # after the first picture
        settings.changed.connect(self._look_ahead)

    def deal(self, rules: Rules) -> Game:
        if not self._settings.options.winnable_only:
            return random_game(rules)
        self._soon.start(0)
        if self._ready[rules]:
            return Game.start(rules, self._ready[rules].pop())
        self._stopgaps[rules] = random_game(rules)
        return self._stopgaps[rules]

    def _look_ahead(self) -> None:
        wanted = [*self._stopgaps, *self._settings.rules.values()]
        short = [r for r in wanted if len(self._ready[r]) < AHEAD and r not in self._too_hard]
        if self._settings.options.winnable_only and short:
            rules = min(short, key=lambda each: len(self._ready[each]))
            self._thinker.ask(Topic.DEAL, "winnable_deal", rules, partial(self._found, rules))
        else:
            self._thinker.drop(Topic.DEAL)

    def _found(self, rules: Rules, number: int | None) -> None:
        self._soon.start(0)
        if number is None:
            self._too_hard.add(rules)
            text = Text(
                "no winnable deal of {game} was found with these rules, so any is dealt",
                game=rules.title,
            )
            self.gave_up.emit(text)
        elif rules in self._stopgaps:
            self.replacement.emit(self._stopgaps.pop(rules), Game.start(rules, number))
        else:
            self._ready[rules].append(number)
