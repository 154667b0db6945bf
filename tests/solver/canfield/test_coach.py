from dataclasses import replace

import pytest

from pardon_qt.api import advise
from pardon_qt.engine.base import Status
from pardon_qt.engine.canfield import Canfield, CanfieldRules
from pardon_qt.engine.cards import shuffled
from pardon_qt.solver.canfield import coach as canfield_coach
from tests.helpers import card, deal, wander


@pytest.fixture
def hasty(monkeypatch):
    monkeypatch.setattr(canfield_coach, "SAMPLES_PER_STAGE", (2,))
    monkeypatch.setattr(canfield_coach, "STATES_PER_SAMPLE", 30)
    monkeypatch.setattr(canfield_coach, "MAX_STATES", 400)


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
            key = position if "passes" in rules else replace(position, current_pass=0)
            assert (key, position.all_seen) not in met or move.card is None
            met.add((key, position.all_seen))
            assert position.current_pass < 150
        assert position.status in (Status.WON, Status.LOST)


@pytest.mark.parametrize(("reserve", "chance"), [("KC QC", 1), ("KC QC JC", None)])
def test_a_win_is_certain_only_if_no_card_is_guessed(reserve, chance, monkeypatch):
    # The search for a way into the reserve can give up, and then a win is looked for instead.
    monkeypatch.setattr(canfield_coach, "_into_the_reserve", lambda graph, start: None)
    cards = tuple(map(card, reserve.split()))
    piles = tuple((card(name),) for name in ("KH", "KS", "KD", "QD"))
    position = Canfield(CanfieldRules(), 1, cards, (), (), piles, (13 - len(cards), 12, 12, 11))
    assert advise(position).chance == chance
