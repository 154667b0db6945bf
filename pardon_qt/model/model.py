"""All that the window shows and works on, in one value."""

from typing import NamedTuple

from ..engine.base import Move
from ..engine.game import Game
from .advice.advisor import Advisor
from .advice.reviewer import Reviewer
from .advice.solver_client import SolverClient
from .play.session import Session
from .play.storage import Storage
from .problems import Problems
from .settings.options import Options
from .settings.settings import Settings
from .shown import Shown
from .study.solutions import Solutions


class Model(NamedTuple):
    problems: Problems
    settings: Settings
    storage: Storage
    solver: SolverClient
    session: Session
    shown: Shown
    solutions: Solutions
    advisor: Advisor
    reviewer: Reviewer

    @property
    def options(self) -> Options:
        return self.settings.options

    @property
    def game(self) -> Game:
        """The game that is shown."""
        return self.shown.game

    def play(self, move: Move) -> None:
        """Raises `Refused`."""
        self.shown.play(move)

    def close(self) -> None:
        self.session.set_in_view(False)
        self.solver.close()
        self.storage.close()
