from dataclasses import replace
from statistics import fmean

import pytest

from pardon_qt.api import advise
from pardon_qt.engine.base import Status
from pardon_qt.engine.pardon import reshuffled
from pardon_qt.solver.budget import Budget
from pardon_qt.solver.pardon import coach as pardon_coach
from pardon_qt.solver.pardon.coach import chance
from pardon_qt.solver.pardon.rounds import WON, search_for_win
from tests.helpers import deal, wander, wins


@pytest.mark.parametrize("seed", range(1, 7))
def test_pardon_advice_knows_no_coming_shuffle(seed):
    position = wander(deal("pardon", seed), seed, 15).position
    assert position.as_seen() == replace(position, deal=77).as_seen()
    assert advise(position) == advise(replace(position, deal=77))


@pytest.mark.parametrize("seed", [4, 12, 14, 18])
def test_a_pardon_plan_ends_the_round_as_its_reason_and_its_chance_say(seed):
    start = position = deal("pardon", seed).position
    advice = advise(start)
    for move in advice.line:
        position = position.play(move)
    named = advice.reason.values.get("second", advice.reason).values["card"]
    assert position.status is Status.STUCK
    assert position.runs[named.suit] == named.rank > start.runs[named.suit]
    assert advice.chance == chance(2, position.runs)
    assert advise(start.play(advice.move)).chance == advice.chance


def test_a_win_in_this_round_is_certain():
    position = deal("pardon", 26).position
    advice = advise(position)
    assert advice.chance == 1
    assert wins(position, advice.line)


@pytest.mark.parametrize("runs", [(1, 2, 5, 6), (6, 7, 8, 9)])
@pytest.mark.soak
def test_the_odds_are_those_of_fresh_reshuffles(runs):
    rounds = [search_for_win(reshuffled(runs, seed, 1), Budget(), 50_000) for seed in range(1, 61)]
    assert chance(1, runs) == pytest.approx(fmean(WON in each.ends for each in rounds), abs=0.13)


def test_a_round_that_was_cut_short_gets_a_move_but_no_chance():
    position = deal("pardon", 9).position
    advice = pardon_coach.advise(position.as_seen(), max_states=1)
    assert advice.move in position.moves
    assert advice.chance is None


def test_no_reshuffle_is_a_certain_win():
    assert 0.99 < chance(8, (1, 1, 1, 1)) < 1


def test_a_large_round_is_searched_to_its_end_and_gets_a_chance():
    """Only about one deal in fourteen begins with a larger one."""
    assert advise(deal("pardon", 47).position).chance is not None


def test_a_second_look_gets_only_the_states_that_the_first_has_left(monkeypatch):
    seen, budget, limits = deal("pardon", 4).position.as_seen(), Budget(), []
    pardon_coach.best_end(seen.places, seen.shuffles_left, budget, pardon_coach.MAX_STATES)
    advice = pardon_coach.advise(seen)
    monkeypatch.setattr(pardon_coach, "MAX_STATES", budget.positions + 500)
    monkeypatch.setattr(pardon_coach, "advise", lambda _, limit: limits.append(limit) or advice)
    pardon_coach.beginning_with(seen, advice._replace(line=()), [seen.moves[:1]])
    assert limits == [500]
