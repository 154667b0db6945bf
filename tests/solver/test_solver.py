import math

import pytest

from pardon_qt.api import Verdict, advise, solve
from pardon_qt.cli.survey import interval
from pardon_qt.solver.budget import Budget, Cancelled, cancel
from pardon_qt.solver.shorten import shortened
from tests.helpers import VERDICTS, case, deal
from tests.verdicts import check


@pytest.mark.soak
def test_a_part_of_the_reference_verdicts_is_met():
    verdicts = [check(math.inf, index, memory=2_000_000) for index in range(3, len(VERDICTS), 12)]
    assert verdicts.count("winnable") > 10
    assert verdicts.count("unwinnable") > 5


def test_a_few_reference_verdicts_are_met():
    verdicts = {check(math.inf, index, memory=1_000_000) for index in range(9, len(VERDICTS), 48)}
    assert verdicts >= {"winnable", "unwinnable"}


@pytest.mark.parametrize(
    "game", [deal("pardon", 9, "expert"), deal("canfield", 89, spaces="waste")]
)
@pytest.mark.parametrize("limit", [{"seconds": 0}, {"memory": 100_000}])
def test_out_of_time_or_memory_is_unknown(game, limit):
    assert solve(game.position, **limit).verdict is Verdict.UNKNOWN


@pytest.mark.parametrize("game", ["pardon", "canfield"])
def test_a_won_game_needs_no_moves(game):
    assert solve(case(f"{game}: won").position)[:2] == (Verdict.WINNABLE, ())


def test_shortening_can_be_cancelled():
    cancel.set()
    try:
        with pytest.raises(Cancelled):
            shortened([1, 2, 3], len, 0, Budget())
    finally:
        cancel.clear()


def test_shortening_ends_with_the_time():
    assert shortened([1, 2, 3], len, 0, Budget()) == []
    assert shortened([1, 2, 3], len, 0, Budget(-1)) == [1, 2, 3]


def test_the_interval_is_wilsons():
    assert interval(81, 263) == (0.2553, 0.3662)
    assert interval(0, 20) == (0, 0.1611)


@pytest.mark.parametrize("game", ["pardon", "canfield"])
def test_a_won_game_gets_no_move(game):
    assert advise(case(f"{game}: won").position)[:2] == ((), 1)
