"""Rare ways in which games come to a table and go."""

import pytest

from pardon_qt.store.history import History
from tests.model.known_deals import DAYS
from tests.model.playing import (
    begin,
    begin_daily,
    figures,
    lay,
    next_day,
    other_move,
    play_results,
    show_solution,
    win,
)


@pytest.fixture
def model(program):
    return program.model


def test_a_side_line_in_a_won_game_does_not_lose_the_game_that_waits(model):
    (won,) = play_results(model, "W")
    waiting = begin(model, 1)
    model.session.take_up(won)
    model.shown.restart()
    other_move(model)
    assert figures(model, "won", "lost", "current_streak") == (1, 0, 1)
    model.session.back_to_own_game()
    assert model.session.record.id == waiting


def test_a_daily_deal_that_was_only_studied_is_still_aided_after_another_day_was_shown(model):
    model.session.daily()
    show_solution(model)
    model.session.daily(DAYS[0])
    model.session.daily()
    win(model)
    assert figures(model, "won", "unaided") == (1, 0)


def test_a_deal_that_is_laid_again_after_playing_on_is_still_aided(model):
    lay(model)
    show_solution(model)
    model.shown.redo()
    model.shown.play_on()
    lay(model)
    win(model)
    assert figures(model, "won", "unaided") == (1, 0)


def test_an_untouched_daily_deal_becomes_todays_while_it_waits(program, model):
    old = begin_daily(model, DAYS[0])
    model.session.daily()
    model.session.take_up(old)
    next_day(program)
    assert model.session.record.id == old
    model.session.back_to_own_game()
    assert model.session.record.daily == program.today


def test_a_daily_game_is_lost_before_the_move_that_overtakes_it_wins(model):
    old = begin_daily(model, DAYS[0])
    model.session.daily()
    model.shown.open_study()
    win(model, short=1)
    model.shown.play_on()
    win(model)
    assert figures(model, "won", "lost", "current_streak") == (1, 1, 1)
    assert model.storage.ask(History.find, old).ended < model.session.record.ended


def test_a_loss_that_was_taken_back_gives_up_its_place_in_the_streaks(model):
    begin(model, 1)
    model.session.new_game()
    model.shown.undo()
    begin_daily(model)
    win(model)
    model.session.switch("pardon")
    model.session.new_game()
    assert figures(model, "won", "lost", "current_streak") == (1, 1, 0)
