from contextlib import closing

import pytest

from pardon_qt.api import Status
from pardon_qt.app.wiring import build_model
from pardon_qt.engine.game import GAMES
from pardon_qt.model.play.session import Offer
from pardon_qt.store import gentle
from pardon_qt.store.gentle import gentle_deals
from tests.helpers import answer, any_move, choose, deal
from tests.model.fake_solver import FakeSolver
from tests.model.playing import play_results
from tests.players import at_random, plain, played

HARD = deal("pardon", 1, "hard").rules


def is_gentle(game):
    return game.deal in gentle_deals(game.rules)


def is_offered_after_a_loss(model, name="pardon", difficulty="normal"):
    lost = played(at_random, name, 100, difficulty)
    model.session.new_game(name)
    model.session.start(deal(name, lost.deal, difficulty))
    for move in lost.moves:
        model.play(move)
    assert model.game.status is Status.LOST
    return model.session.offer is Offer.GENTLE_DEAL


@pytest.mark.parametrize("name", GAMES)
def test_the_command_lists_deals_that_plain_play_often_wins(name):
    deals = answer(f"gentle --game {name}")
    assert len(set(deals)) == len(deals) >= 1000
    sample = [played(plain, name, number).status for number in deals[::30]]
    assert sample.count(Status.WON) >= 0.3 * len(sample)


def test_a_played_gentle_deal_comes_again_only_when_none_is_left(model, monkeypatch):
    monkeypatch.setattr(gentle, "_listed", lambda name: tuple(range(1, 11)))
    choose(model, gentle_only=True)
    dealt = []
    for _ in range(11):
        dealt.append(model.game.deal)
        any_move(model)
        model.session.new_game()
    assert set(dealt[:10]) == set(dealt) == set(range(1, 11))


def test_the_choice_exchanges_the_untouched_deal_of_each_game(model):
    model.session.switch("canfield")
    choose(model, gentle_only=True)
    assert is_gentle(model.game)
    model.session.switch("pardon")
    kept = model.game
    assert is_gentle(kept)
    choose(model, gentle_only=False, winnable_only=True)
    choose(model, gentle_only=True)
    assert model.game == kept


@pytest.mark.parametrize("touch", [any_move, lambda model: model.session.start(deal("pardon", 5))])
def test_the_choice_leaves_a_deal_that_was_begun_or_chosen(model, touch):
    touch(model)
    kept = model.game
    choose(model, gentle_only=True)
    assert model.game == kept


def test_choosing_winnable_deals_replaces_the_deal_in_view_first(model, qtbot):
    choose(model, winnable_only=True)
    qtbot.wait(1)
    model.solver.answer(26)
    assert model.game == deal("pardon", 26)


def test_other_rules_get_a_winnable_deal_and_normal_a_gentle_one_again(model, qtbot):
    choose(model, HARD, gentle_only=True)
    qtbot.wait(1)
    model.solver.answer(26)
    assert model.game == deal("pardon", 26, "hard")
    choose(model, GAMES["pardon"]())
    assert is_gentle(model.game)


@pytest.mark.parametrize("name", GAMES)
def test_the_third_loss_brings_the_only_offer_also_after_a_new_start(model, name):
    offers = [is_offered_after_a_loss(model, name) for _ in range(4)]
    assert offers == [False, False, True, False]
    model.close()
    with closing(build_model(FakeSolver())) as later:
        assert not is_offered_after_a_loss(later, name)


def test_a_win_begins_a_new_count_and_games_that_were_left_are_losses(model):
    play_results(model, "LLL")
    assert is_offered_after_a_loss(model)
    play_results(model, "WL")
    assert [is_offered_after_a_loss(model) for _ in range(2)] == [False, True]


def test_there_is_no_offer_with_other_rules_or_while_gentle_deals_are_chosen(model):
    assert not any(is_offered_after_a_loss(model, difficulty="hard") for _ in range(3))
    choose(model, gentle_only=True)
    assert not any(is_offered_after_a_loss(model) for _ in range(3))
