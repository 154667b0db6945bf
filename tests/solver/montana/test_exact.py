"""Each shortcut of the search for a win, against search or play without it."""

import random
from functools import cache

import pytest

from pardon_qt.api import Verdict, solve
from pardon_qt.solver import is_compiled
from pardon_qt.solver.budget import Budget
from pardon_qt.solver.montana.exact import search
from pardon_qt.solver.montana.exact.forecast import may_clash, may_win
from pardon_qt.solver.montana.exact.state import LOOSE, TWOS, State
from pardon_qt.solver.montana.exact.value import weights
from tests.helpers import deal, plain_search, wander, wins
from tests.solver.montana.positions import everything_after, played_backwards


def late(seed):
    return wander(deal("montana", seed, "expert"), seed, 8 + seed % 20).position


def states_after(start, most):
    found, stack = {start.place: start}, [start]
    while stack and len(found) <= most:
        state = stack.pop()
        for following in (state.play(*step) for step in state.steps()):
            if found.setdefault(following.place, following) is following:
                stack.append(following)
    return None if stack else list(found.values())


@cache
def small_rounds(most):
    """Positions in which a two is loose at some time, each with all states that follow it."""
    found = [(start, states_after(State.of(start), most)) for start in map(late, range(1, 150))]
    return [
        (start, states)
        for start, states in found
        if states and any(state.spare and LOOSE in state.place for state in states)
    ]


def without_standing_twos(state):
    return bytes(
        LOOSE if card in TWOS and at % 14 == 0 else at for card, at in enumerate(state.place)
    )


def test_loose_twos_leave_every_other_card_the_same_places():
    rounds = small_rounds(400)
    fewer = 0
    for start, states in (each for each in rounds if len(each[1]) < 100):
        positions = everything_after(start, 5000)
        expected = {without_standing_twos(State.of(each)) for each in positions}
        assert set(map(without_standing_twos, states)) == expected
        fewer += len(states) < len(positions)
    assert fewer >= 5


@pytest.mark.skipif(is_compiled(), reason="a compiled function cannot be replaced")
def test_persistent_sets_and_sleep_sets_lose_no_end(monkeypatch):
    def goes_on(state):
        if not state.steps() and not state.asleep:
            ends.add(state.place)
        return bool(state.steps())

    monkeypatch.setattr(search, "may_win", goes_on)
    searched = Budget()
    # In this one, an end is lost if a state is skipped whatever slept when it was first met.
    met_twice = (late(758), states_after(State.of(late(758)), 1000))
    for start, states in [*small_rounds(400), met_twice]:
        ends = set()
        assert search.WinSearch(State.of(start), weights(), searched, 1e9).complete
        assert ends == {state.place for state in states if not state.steps()}
    assert 0 < searched.positions < sum(len(states) for _, states in small_rounds(400))


@pytest.mark.parametrize("sleepers", [0, 1])
def test_no_play_clashes_with_a_move_that_the_forecast_clears(sleepers):
    dice, cleared = random.Random(1), 0
    for start in map(State.of, map(late, range(1, 150))):
        plain = [step for step in start.steps() if start.is_plain(*step)]
        start.asleep = sum(1 << gap for _, gap in plain[:sleepers])
        for card, gap in (step for step in plain[sleepers:] if not may_clash(start, *step)):
            cleared += 1
            for _ in range(5):
                state = start
                while steps := [step for step in state.steps() if step[1] != gap]:
                    state = state.play(*dice.choice(steps))
                    assert abs(state.step[0] - card) > 1
    assert cleared > 20


def test_a_sleeping_move_that_can_wake_does_not_lose_the_game():
    woken = 0
    for seed in range(40):
        state = search.WinSearch(State.of(played_backwards(seed, 8)), weights(), Budget(), 1e9).win
        while before := state.before:
            card, _ = state.step
            for other, its_gap in before.steps():
                if abs(other - card) == 1 and before.is_plain(other, its_gap):
                    before.asleep |= 1 << its_gap
                    woken += 1
            assert may_win(before)
            state = before
    assert woken >= 3


@pytest.mark.parametrize("count", [4, 8, 16])
def test_a_game_that_was_played_backwards_is_won_with_the_shifts_that_it_needs(count):
    shifts = 0
    for seed in range(12):
        position = played_backwards(seed, count)
        solution = solve(position, shorten=False)
        assert wins(position, solution.moves)
        for move in solution.moves:
            assert may_win(State.of(position))
            shifts += position.is_shift(move)
            position = position.play(move)
    assert shifts


def test_a_loss_is_proved_although_the_twos_can_go_in_circles():
    circling = [start for start, states in small_rounds(400) if len(states) < 40]
    assert len(circling) >= 3
    for start in circling:
        assert (solve(start).verdict, plain_search(start)) == (Verdict.UNWINNABLE, "unwinnable")


def test_a_search_that_stops_early_proves_nothing():
    found = search.WinSearch(State.of(deal("montana", 2).position), weights(), Budget(), 10)
    assert (found.win, found.complete) == (None, False)
