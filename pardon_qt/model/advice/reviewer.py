"""Finds the skill and the slips of ended games in the background, the newest first."""

from functools import partial
from time import monotonic

from PySide6.QtCore import QObject, QTimer, Signal

from ...engine.game import Game
from ...solver.answers import Findings
from ...solver.worker.questions import HowSkilfulWasIt
from ...store.figures import is_recent, next_to_review
from ...store.record import Record
from ..change import Change
from ..play.session import Session
from ..play.storage import Storage
from ..shown import Shown
from .solver_client import SolverClient, Topic

PAUSE_MS = 1500  # The cards have landed by then, and a move taken back at once costs no work.
AWAKE_SECONDS = 60  # So long after the player's last action, no further game is begun.


class Reviewer(QObject):
    """It works only while the player is there, so an idle window spares the battery."""

    stored = Signal(int)  # the id of a game that has got its figures
    result_changed = Signal()  # of the game that is shown

    def __init__(
        self, session: Session, shown: Shown, storage: Storage, solver: SolverClient
    ) -> None:
        super().__init__()
        self.failed: set[int] = set()  # the ids of games that are not tried again in this run
        self._shown = shown
        self._session, self._storage, self._solver = session, storage, solver
        self._asked: Game | None = None
        self._awake_until = 0.0
        self._soon = QTimer(self, singleShot=True, interval=PAUSE_MS)
        self._soon.timeout.connect(self._ask)
        session.changed.connect(self._follow)
        if self._result_waits():
            self._soon.start()

    def wake(self) -> None:
        self._awake_until = monotonic() + AWAKE_SECONDS
        self._soon.start()

    def _follow(self, change: Change) -> None:
        if change is not Change.NOTICE:
            self.wake()

    def _result_waits(self) -> bool:
        record = self._session.record
        is_due = record.game.is_over and record.counts and record.id not in self.failed
        return is_due and record.figures is None

    def _ask(self) -> None:
        """The game whose result is shown interrupts an earlier one."""
        is_free = self._asked is None and monotonic() < self._awake_until
        if self._result_waits():
            self._review(self._session.record)
        elif is_free and (record := self._storage.ask(next_to_review, self.failed)):
            self._review(record)

    def _review(self, record: Record) -> None:
        game = record.decisive_game()
        if game != self._asked:
            self._asked = game
            # A line that won has no move of the solver's.
            not_own = record.solver_moves if record.winning_line is None else frozenset()
            take = partial(self._take, record.id, game)
            self._solver.ask(Topic.FIGURES, HowSkilfulWasIt((game, not_own)), take)

    def _take(self, number: int, game: Game, findings: Findings | None) -> None:
        self._asked = None
        own = number == self._session.record.id
        if findings is None:
            self.failed.add(number)
        elif own or self._storage.ask(is_recent, number):  # a reset may have deleted it
            self._session.note_findings(number, game, findings)
            self.stored.emit(number)
        # The study table shows no result, and a refresh would drop a card that is dragged.
        if own and self._session.game.is_over and self._shown.study is None:
            self.result_changed.emit()
        self._soon.start()
