"""After a game, works out in the background how much chance the player gave away."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from ...engine.game import Game
from ...solver.answers import Mistake
from ...solver.worker.questions import WhatWentWrong
from ...store.figures import games_to_review
from ..change import Change
from ..play.session import Session
from ..play.storage import Storage
from ..shown import Shown
from .solver_client import SolverClient, Topic

PAUSE_MS = 1500  # a player who takes the last move back at once costs no work


class GivenAway(QObject):
    """It also takes up the last few games whose figure is missing, as after a quick quit."""

    stored = Signal()  # for the game that is shown

    def __init__(
        self, session: Session, shown: Shown, storage: Storage, solver: SolverClient
    ) -> None:
        super().__init__()
        self._shown = shown
        self._session, self._storage, self._solver = session, storage, solver
        self._failed: set[int] = set()
        self._busy = False
        self._soon = QTimer(self, singleShot=True, interval=PAUSE_MS)
        self._soon.timeout.connect(self._ask)
        session.changed.connect(self._follow)

    def _follow(self, change: Change) -> None:
        if change is Change.DEAL or (change is Change.MOVE and self._session.game.is_over):
            self._soon.start()

    def _ask(self) -> None:
        shown = self._session.record
        wanted = [shown.id] if shown.game.is_over and shown.counts and shown.figures is None else []
        for number in wanted + self._storage.ask(games_to_review):
            record = None if self._busy or number in self._failed else self._session.find(number)
            if record is not None:
                self._busy, game = True, record.decisive_game()
                take = partial(self._take, number, game)
                self._solver.ask(Topic.GIVEN_AWAY, WhatWentWrong(game), take)

    def _take(self, number: int, game: Game, mistakes: list[Mistake] | None) -> None:
        self._busy = False
        own = number == self._session.record.id
        if mistakes is None:
            self._failed.add(number)
        elif own or number in self._storage.ask(games_to_review):  # a reset may have deleted it
            self._session.note_mistakes(number, game, mistakes)
            # The study table shows no figure, and a refresh would drop a card that is dragged.
            if own and self._session.game.is_over and self._shown.study is None:
                self.stored.emit()
        self._soon.start()
