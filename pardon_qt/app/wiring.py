"""Builds the model's parts, and hands each the others that it needs."""

from __future__ import annotations

from .. import paths
from ..model.advisor import Advisor
from ..model.dealer import Dealer
from ..model.given_away import GivenAway
from ..model.model import Model
from ..model.problems import Problems
from ..model.session import Session
from ..model.settings import Settings
from ..model.shown import Shown
from ..model.solutions import Solutions
from ..model.solver_client import SolverClient
from ..model.storage import Storage


def build_model(solver: SolverClient | None = None) -> Model:
    """Tests may pass a solver whose answers they make up."""
    problems = Problems()
    settings = Settings(paths.settings_file(), problems)
    storage = Storage(paths.history_file(), problems)
    solver = solver or SolverClient()
    session = Session(settings, storage, Dealer(settings, solver, problems))
    shown = Shown(session, settings, solver)
    solutions = Solutions(shown, settings, solver)
    advisor = Advisor(shown, settings, solver, solutions)
    given_away = GivenAway(session, shown, storage, solver)
    return Model(
        problems, settings, storage, solver, session, shown, solutions, advisor, given_away
    )
