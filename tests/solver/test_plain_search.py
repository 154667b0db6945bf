"""Each solver against plain search, under every value that any rule declares.

A rule that is added to the engine gets its cases here by itself, so a solver cannot ignore it.
"""

from collections import Counter

import pytest

from pardon_qt.api import solve
from pardon_qt.engine.game import GAMES
from tests.helpers import plain_search, wins
from tests.solver.canfield.positions import tight_canfield
from tests.solver.montana.positions import late_montana
from tests.solver.pardon.positions import late_pardon

ENOUGH = 8  # wins and as many losses, for each value
LATE_POSITIONS = {"pardon": late_pardon, "canfield": tight_canfield, "montana": late_montana}
# Each value once, with the other rules as at the normal difficulty.
EACH_VALUE = dict.fromkeys(
    kind(**{rule: value})
    for kind in GAMES.values()
    for rule, values in kind.choices.items()
    for value in values
)


@pytest.mark.parametrize("rules", EACH_VALUE, ids=str)
def test_the_solver_agrees_with_plain_search(rules):
    """A stricter rule breaks a solution. A looser one shows only in a false loss, which is rare."""
    agreed = Counter()
    for seed in range(1, 100):
        position = LATE_POSITIONS[rules.game](rules, seed)
        solution = solve(position, shorten=False)
        verdict = solution.verdict.value
        if verdict == "winnable":
            assert wins(position, solution.moves), seed
            agreed[verdict] += 1
        elif (plain := plain_search(position, most=300)) != "unknown":
            assert verdict == plain, seed
            agreed[verdict] += 1
        if min(agreed["winnable"], agreed["unwinnable"]) >= ENOUGH:
            break
    assert min(agreed["winnable"], agreed["unwinnable"]) >= ENOUGH
