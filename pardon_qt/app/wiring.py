"""Builds the model's parts, and hands each the others that it needs."""

from .. import paths
from ..model.advice.advisor import Advisor
from ..model.advice.reviewer import Reviewer
from ..model.advice.solver_client import SolverClient
from ..model.model import Model
from ..model.play.dealing import Dealer
from ..model.play.session import Session
from ..model.play.storage import Storage
from ..model.problems import Problems
from ..model.settings.settings import Settings
from ..model.shown import Shown
from ..model.study.solutions import Solutions


def build_model(solver: SolverClient | None = None) -> Model:
    """Tests may pass a solver whose answers they make up."""
    problems = Problems()
    settings = Settings(paths.settings_file(), problems)
    storage = Storage(paths.history_file(), problems)
    solver = solver or SolverClient()
    session = Session(settings, storage, Dealer(settings, storage, solver, problems))
    shown = Shown(session, settings, solver)
    solutions = Solutions(shown, settings, solver)
    advisor = Advisor(shown, settings, solver, solutions)
    reviewer = Reviewer(session, shown, storage, solver)
    return Model(problems, settings, storage, solver, session, shown, solutions, advisor, reviewer)
