"""What must hold for the compiled build too. .ci/run runs these tests on both builds."""

import importlib
import inspect
import threading

import pytest

from pardon_qt.api import solve
from pardon_qt.solver import budget, is_compiled
from tests.helpers import ROOT, deal


def test_the_listed_modules_are_compiled_where_that_build_is_tested(pytestconfig):
    wanted = ROOT / "build" / "compiled" in pytestconfig.getini("pythonpath")
    assert is_compiled() == wanted
    project = pytest.importorskip("tomllib").loads((ROOT / "pyproject.toml").read_text("utf-8"))
    for file in project["tool"]["hatch"]["build"]["targets"]["wheel"]["hooks"]["mypyc"]["include"]:
        module = importlib.import_module(file.strip("/").removesuffix(".py").replace("/", "."))
        assert module.__file__.endswith(".py") != wanted


def test_the_budget_is_interpreted():
    """Compiled code never lets another thread run. A search does so only as it calls this."""
    assert inspect.isfunction(budget.Budget.check)


@pytest.mark.parametrize(
    "game",
    [
        deal("pardon", 9, "expert"),
        deal("canfield", 89, spaces="waste"),
        deal("montana", 2, "expert"),
    ],
)
def test_another_thread_cancels_a_search(game):
    timer = threading.Timer(0.001, budget.cancel.set)
    try:
        with pytest.raises(budget.Cancelled):
            timer.start()
            solve(game.position, shorten=False)
    finally:
        timer.join()
        budget.cancel.clear()
