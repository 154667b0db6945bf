"""The games in play. Every change to one passes through here and is signalled."""

from __future__ import annotations

from enum import Enum, auto

from PySide6.QtCore import QObject, Signal

from ..engine.base import Move
from ..engine.game import GAMES, Game, random_game
from .options import Options
from .settings import Settings


class Change(Enum):
    DEAL = auto()  # other cards are on the table
    MOVE = auto()
    SEEK = auto()  # undo, redo or restart


class Session(QObject):
    changed = Signal(Change)

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.settings = settings
        self._tables: dict[str, Game] = {}
        self.switch(next(iter(GAMES)))

    @property
    def options(self) -> Options:
        return self.settings.options

    def play(self, *moves: Move) -> None:
        game = self.game
        for move in moves:
            game = game.play(move)
        self._show(game, Change.MOVE)

    def seek(self, cursor: int) -> None:
        self._show(self.game.seek(cursor), Change.SEEK)

    def new_game(self) -> None:
        self.start(random_game(self.settings.rules[self.game.rules.game]))

    def switch(self, name: str) -> None:
        self.start(self._tables.get(name) or random_game(self.settings.rules[name]))

    def start(self, game: Game) -> None:
        self._show(game, Change.DEAL)

    def _show(self, game: Game, change: Change) -> None:
        self.game = self._tables[game.rules.game] = game
        self.changed.emit(change)
