import pytest

from pardon_qt.api import Verdict, solve
from pardon_qt.engine.pardon import PardonRules
from tests.helpers import deal, plain_search, wins
from tests.solver.pardon.positions import late_pardon


@pytest.mark.parametrize("number", [298, 720])
def test_a_win_is_found_that_needs_a_gap_in_the_last_place_to_wait(number):
    position = deal("pardon", number, "expert").position
    assert wins(position, solve(position, shorten=False).moves)


@pytest.mark.parametrize("seed", range(1, 31))
def test_pardon_agrees_with_plain_search_across_reshuffles(seed):
    start = late_pardon(PardonRules(shuffles=1 + seed % 3), seed)
    solution = solve(start)
    assert solution.verdict.value == plain_search(start)
    assert wins(start, solution.moves) == (solution.verdict is Verdict.WINNABLE)


def test_a_round_that_was_cut_short_is_no_proof_of_a_loss():
    position = deal("pardon", 76, "hard").position
    assert wins(position, solve(position, shorten=False).moves)
