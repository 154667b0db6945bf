from dataclasses import replace
from statistics import fmean

import pytest

from pardon_qt.api import advise
from pardon_qt.engine.base import Status
from pardon_qt.engine.cards import shuffled
from pardon_qt.engine.pardon import reshuffled
from pardon_qt.solver.budget import Budget
from pardon_qt.solver.canfield import coach as canfield_coach
from pardon_qt.solver.pardon.coach import chance
from pardon_qt.solver.pardon.rounds import WON, search_for_win
from tests.helpers import case, deal, wander, wins


@pytest.fixture
def hasty(monkeypatch):
    monkeypatch.setattr(canfield_coach, "SAMPLES_PER_STAGE", (2,))
    monkeypatch.setattr(canfield_coach, "STATES_PER_SAMPLE", 30)
    monkeypatch.setattr(canfield_coach, "MAX_STATES", 400)


@pytest.mark.parametrize("seed", range(1, 7))
def test_pardon_advice_knows_no_coming_shuffle(seed):
    position = wander(deal("pardon", seed), seed, 15).position
    assert position.as_seen() == replace(position, deal=77).as_seen()
    assert advise(position) == advise(replace(position, deal=77))


@pytest.mark.parametrize("difficulty", ["normal", "hard"])
@pytest.mark.parametrize("seed", range(1, 6))
def test_canfield_advice_knows_no_hidden_card(difficulty, seed, hasty):
    position = wander(deal("canfield", seed, difficulty), seed, 6 * seed).position
    under = len(position.reserve) - 1
    unseen = position.stock if position.current_pass == 1 else ()
    cards = shuffled(position.reserve[:under] + unseen, seed)
    alike = replace(
        position,
        reserve=cards[:under] + position.reserve[under:],
        stock=cards[under:] or position.stock,
    )
    assert alike != position
    assert alike.as_seen() == position.as_seen()
    assert advise(alike) == advise(position)


@pytest.mark.parametrize(
    "rules",
    [{}, {"passes": 1}, {"passes": 3}, {"partial": True}, {"spaces": "any", "partial": True}],
    ids=str,
)
@pytest.mark.parametrize("draw", [1, 3])
def test_following_canfield_hints_ends_the_game(rules, draw, hasty):
    for seed in (1, 2):
        position, met = wander(deal("canfield", seed, draw=draw, **rules), 1, 9).position, set()
        while move := advise(position).move:
            position = position.play(move)
            table = position if "passes" in rules else replace(position, current_pass=0)
            assert (table, position.all_seen) not in met or move.card is None
            met.add((table, position.all_seen))
            assert position.current_pass < 150
        assert position.status in (Status.WON, Status.LOST)


@pytest.mark.parametrize("seed", [4, 12, 14, 18])
def test_a_pardon_plan_ends_the_round_as_its_reason_and_its_chance_say(seed):
    start = position = deal("pardon", seed).position
    advice = advise(start)
    for move in advice.line:
        position = position.play(move)
    named = advice.reason.values["card"]
    assert position.status is Status.STUCK
    assert position.runs[named.suit] == named.rank > start.runs[named.suit]
    assert advice.chance == chance(2, position.runs)
    assert advise(start.play(advice.move)).chance == advice.chance


def test_a_win_in_this_round_is_certain():
    position = deal("pardon", 26).position
    advice = advise(position)
    assert advice.chance == 1
    assert wins(position, advice.line)


@pytest.mark.parametrize("game", ["pardon", "canfield"])
def test_a_won_game_gets_no_move(game):
    assert advise(case(f"{game}: won").position)[:2] == ((), 1)


@pytest.mark.parametrize("runs", [(1, 1, 1, 1), (1, 2, 5, 6), (6, 7, 8, 9)])
def test_the_odds_are_those_of_fresh_reshuffles(runs):
    rounds = [search_for_win(reshuffled(runs, seed, 1), Budget(), 50_000) for seed in range(1, 61)]
    assert chance(1, runs) == pytest.approx(fmean(WON in each.ends for each in rounds), abs=0.13)
