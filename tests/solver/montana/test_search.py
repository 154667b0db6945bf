from collections import Counter

import pytest

from pardon_qt.api import Status, Verdict, solve
from pardon_qt.solver.budget import Budget
from pardon_qt.solver.montana.beam import BeamSearch
from pardon_qt.solver.montana.rounds import best_plan, mended
from pardon_qt.solver.montana.value import state_of
from tests.helpers import after, deal, plain_search, wins
from tests.solver.montana.positions import everything_after, with_a_loose_two


def test_a_wide_beam_meets_every_position_and_every_end_of_a_round_with_circles():
    with_shifts = 0
    for seed in range(1, 60):
        start = with_a_loose_two(seed)
        positions = everything_after(start, 300)
        if len(positions) > 300 or any(each.status is Status.WON for each in positions):
            continue
        found = BeamSearch(state_of(start), 1000, budget := Budget())
        assert (found.complete, budget.positions) == (True, len(positions))
        assert {after(start, end.line()) for end in found.ends} == {
            each for each in positions if each.status is Status.LOST
        }
        assert found.best.placed == max(each.placed for each in positions)
        with_shifts += any(each.shifts for each in positions)
    assert with_shifts >= 3


def test_verdicts_agree_with_plain_search_where_a_two_is_loose():
    agreed = Counter()
    for seed in range(1, 25):
        position = with_a_loose_two(seed)
        solution = solve(position, memory=300_000, shorten=False)
        if solution.verdict is Verdict.WINNABLE:
            assert wins(position, solution.moves)
            agreed["winnable"] += 1
        elif solution.verdict is Verdict.UNWINNABLE:
            agreed[plain := plain_search(position, most=300)] += 1
            assert plain != "winnable", seed
    assert agreed["winnable"] and agreed["unwinnable"]


def test_a_beam_that_left_states_out_proves_nothing():
    position = deal("montana", 12, "expert").position
    assert not BeamSearch(state_of(position), 5, Budget()).complete
    assert solve(position, memory=100_000).verdict is Verdict.UNKNOWN


@pytest.mark.parametrize("seed", range(1, 5))
def test_a_plan_ends_the_round_and_is_mended_only_where_it_still_works(seed):
    start = deal("montana", seed).position
    plan = best_plan(start, 20, Budget())
    assert after(start, plan.moves) == plan.end
    assert plan.end.status is not Status.PLAYING
    for move in start.moves:
        if rest := mended(plan, move, start.play(move)):
            assert after(start, (move, *rest.moves)) == plan.end
    assert mended(plan, plan.moves[0], start.play(plan.moves[0])).moves == plan.moves[1:]


def test_a_solution_through_reshuffles_wins():
    position = deal("montana", 2, "addiction").position
    assert wins(position, solve(position).moves)
