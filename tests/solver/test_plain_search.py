"""Each solver against plain search, under every value that any rule declares.

A rule that is added to the engine gets its cases here by itself, so a solver cannot ignore it.
"""

import pytest

from pardon_qt.api import solve
from pardon_qt.engine.game import GAMES
from tests.helpers import plain_search, wins
from tests.solver.canfield.positions import late_canfield
from tests.solver.pardon.positions import late_pardon

LATE_POSITIONS = {"pardon": late_pardon, "canfield": late_canfield}
# Each value once, with the other rules as at the normal difficulty.
EACH_VALUE = dict.fromkeys(
    kind(**{rule: value})
    for kind in GAMES.values()
    for rule, values in kind.choices.items()
    for value in values
)


@pytest.mark.parametrize("rules", EACH_VALUE, ids=str)
def test_the_solver_agrees_with_plain_search(rules):
    agreed = []
    for seed in range(1, 13):
        position = LATE_POSITIONS[rules.game](rules, seed)
        solution = solve(position, shorten=False)
        verdict = solution.verdict.value
        if verdict == "winnable":
            assert wins(position, solution.moves), seed
            agreed.append(verdict)
        elif (plain := plain_search(position, most=500)) != "unknown":
            assert verdict == plain, seed
            agreed.append(verdict)
    assert len(agreed) >= 8
    assert "winnable" in agreed
