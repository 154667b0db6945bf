"""One example for each sentence of what the statistics count, through the model."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from pardon_qt.app.wiring import build_model
from pardon_qt.engine.base import Status
from pardon_qt.model.play import clock
from pardon_qt.solver.answers import Advice, Solution, Verdict
from pardon_qt.store import statistics
from tests.helpers import DATA, any_move, choose, deal
from tests.model.fake_solver import FakeSolver
from tests.model.known_deals import DAYS, RULES, botched, solved
from tests.model.playing import (
    begin,
    begin_daily,
    figures,
    lay,
    next_day,
    other_move,
    outcome,
    play_results,
    show_solution,
    solution,
    win,
)


@pytest.fixture
def model(program):
    return program.model


def lines(program, number):
    return [tuple(line) for line in statistics.lines(program.history, number)]


def words(moves):
    return tuple(map(str, moves))


def test_a_game_is_played_from_the_first_move(model):
    lay(model)
    assert model.storage.ask(statistics.summaries, clock.today()) == []
    any_move(model)
    assert figures(model, "played", "won", "lost", "win_rate") == (1, 0, 0, 0)


def test_a_game_is_won_once(model):
    lay(model)
    win(model)
    model.shown.undo()
    model.shown.redo()
    model.shown.undo()
    win(model)
    assert figures(model, "played", "won", "unaided", "best_streak") == (1, 1, 1, 1)


def test_other_moves_after_a_win_make_a_side_line(program, model):
    number = lay(model)
    win(model)
    before = model.storage.ask(statistics.summaries, clock.today())
    model.shown.restart()
    other_move(model)
    assert lines(program, number) == [words(model.game.moves), words(solution(model))]
    model.session.new_game()
    assert model.storage.ask(statistics.summaries, clock.today()) == before
    assert model.shown.open_study(number).game.moves == solution(model)


def test_the_win_rate_is_of_the_games_that_have_ended(model):
    play_results(model, "W")
    any_move(model)
    assert figures(model, "played", "win_rate") == (2, 1)
    model.session.new_game()
    assert figures(model, "lost", "win_rate") == (1, 0.5)


@pytest.mark.parametrize("killed", [False, True])
def test_quitting_a_crash_changing_tables_and_restart_end_nothing(program, model, killed):
    number = begin(model)
    model.shown.restart()
    model.session.switch("canfield")
    program.start_again(killed)
    assert outcome(program.model, number) == "open"


def test_the_daily_deal_during_a_game_is_no_loss(model):
    play_results(model, "W")
    any_move(model)
    game = model.game
    begin_daily(model)
    model.session.switch("pardon")
    assert (model.game, figures(model, "lost", "current_streak")) == (game, (0, 1))


def test_new_game_and_deal_number_use_the_ordinary_table(model):
    daily = begin_daily(model)
    for command in (model.session.new_game, lambda: lay(model, 3)):
        command()
        assert model.session.record.daily is None
        model.session.daily()
        assert (model.session.record.id, outcome(model, daily)) == (daily, "open")


def test_an_untouched_daily_deal_becomes_todays(program, model):
    model.session.daily()
    next_day(program)
    win(model)
    assert (model.session.record.daily, figures(model, "daily_streak")) == (program.today, (1,))


def test_a_daily_game_is_lost_by_a_move_in_a_later_one(program, model):
    old = begin_daily(model)
    next_day(program)
    assert (model.session.record.id, model.session.newer_daily_is_due) == (old, True)
    model.session.daily()
    assert outcome(model, old) == "open"
    any_move(model)
    assert outcome(model, old) == "lost"


def test_the_daily_streak_counts_deals_begun_on_their_date_and_won(program, model):
    begin_daily(model, DAYS[0])
    win(model)
    begin_daily(model)
    next_day(program)
    win(model)
    begin_daily(model)
    win(model)
    assert figures(model, "won", "daily_streak") == (3, 2)


def test_undo_takes_back_new_games_also_after_a_new_start(program, model):
    play_results(model, "W")
    win(model, short=len(solution(model)) - 9)
    game = model.game
    model.session.new_game()
    model.session.new_game()
    program.start_again()
    program.model.shown.undo()
    assert program.model.game == game
    win(program.model)
    assert figures(program.model, "lost", "unaided", "current_streak") == (0, 2, 2)


def test_only_a_new_move_reopens_a_left_game_and_leaves_the_other(model):
    old, own = begin(model), begin(model, 1)
    model.session.take_up(old)
    model.shown.undo()
    model.shown.redo()
    assert (outcome(model, old), outcome(model, own)) == ("lost", "open")
    any_move(model)
    assert (outcome(model, old), outcome(model, own)) == ("open", "lost")


def test_a_win_after_a_loss_changes_only_won_and_lost(model):
    old = begin(model, 5)
    play_results(model, "WW")
    (before,) = model.storage.ask(statistics.summaries, clock.today())
    model.session.take_up(old)
    win(model)
    assert model.storage.ask(statistics.summaries, clock.today()) == [
        before._replace(won=3, lost=0, win_rate=1)
    ]


def test_reviewing_a_loss_leaves_the_streaks(model):
    ids = play_results(model, "WWLWWW")
    model.shown.open_review(ids[2])
    model.shown.study.go_to_own_line(0)
    model.session.new_game()
    assert figures(model, "current_streak", "best_streak") == (3, 3)


def test_a_solution_leaves_a_lost_game_its_moves_and_its_loss(program, model):
    number = lay(model, 2)
    for move in botched(model.game.rules, model.game.deal).moves:
        model.play(move)
    model.shown.undo()
    game = model.game
    show_solution(model)
    model.shown.study.seek(len(model.game.moves))
    assert (model.game.status, model.shown.can_play_on) == (Status.WON, False)
    model.shown.close_study()
    assert (model.game, lines(program, number)) == (game, [words(game.moves)])
    model.session.new_game()
    assert figures(model, "won", "lost") == (0, 1)


def test_a_try_in_a_review_leaves_the_review_open_and_the_game_whole(model):
    lay(model)
    win(model, short=len(solution(model)) - 9)
    game = model.game
    model.shown.open_review()
    model.shown.study.go_to_own_line(0)
    other_move(model)
    assert (model.shown.review.game, model.session.game) == (game, game)


def test_a_solution_of_an_untouched_deal_is_no_loss(model):
    lay(model)
    show_solution(model)
    model.shown.redo()
    model.shown.close_study()
    model.session.new_game()
    assert model.storage.ask(statistics.summaries, clock.today()) == []


def test_playing_on_is_the_same_game_and_sets_the_earlier_line_aside(program, model):
    old, first = begin(model), model.game.moves
    begin(model, 1)
    model.shown.open_study(old).seek(0)
    other_move(model)
    model.shown.play_on()
    assert (model.session.record.id, outcome(model, old)) == (old, "lost")
    assert lines(program, old) == [words(model.game.moves), words(first)]


@pytest.mark.parametrize(("by_hand", "won"), [(False, 0), (True, 1)])
def test_a_line_with_a_solvers_move_wins_nothing(model, by_hand, won):
    begin(model)
    show_solution(model)
    model.shown.redo()
    model.shown.play_on()
    if by_hand:
        model.shown.undo()
    win(model)
    assert (model.game.status, figures(model, "won")) == (Status.WON, (won,))


def test_a_game_that_came_with_moves_counts_for_nothing(model):
    for index in (1, 2):
        model.session.start(solved(RULES["pardon"][0], index).seek(3).without_redo())
        any_move(model) if index == 1 else win(model)
    assert model.storage.ask(statistics.summaries, clock.today()) == []


AIDS = {
    "undo": lambda model: (model.shown.undo(), model.shown.redo()),
    "restart": lambda model: model.shown.restart(),
    "hint": lambda model: (model.advisor.hint(), model.solver.answer(Advice(solution(model)))),
    "study": lambda model: (model.shown.open_study(), model.shown.close_study()),
}


@pytest.mark.parametrize("aid", AIDS)
def test_a_win_with_help_is_not_unaided(model, aid):
    begin(model)
    AIDS[aid](model)
    win(model)
    assert figures(model, "won", "unaided") == (1, 0)


@pytest.mark.parametrize("shown", [False, True])
@pytest.mark.parametrize(
    ("option", "answer"),
    [("show_verdict", Solution(Verdict.WINNABLE)), ("show_chance", Advice(chance=0.5))],
)
def test_a_verdict_or_chance_is_an_aid_once_it_is_shown(model, qtbot, option, answer, shown):
    begin(model)
    choose(model, **{option: True})
    qtbot.waitUntil(lambda: model.solver.question is not None)
    asked = model.solver.sent[-1]
    if not shown:
        choose(model, **{option: False})
    model.solver.answer(answer, to=asked)
    win(model)
    assert figures(model, "unaided") == (0 if shown else 1,)


@pytest.mark.parametrize(
    ("game", "moves", "aided"),
    [("canfield", 1, True), ("canfield", 0, False), ("pardon", 1, False)],
)
@pytest.mark.parametrize("chosen_first", [False, True])
def test_the_seen_cards_are_an_aid_once_there_are_any(model, game, moves, aided, chosen_first):
    choose(model, show_seen_cards=chosen_first)
    model.session.start(deal(game, 1))
    for _ in range(moves):
        model.play(model.game.position.moves[0])
    assert model.session.record.aided == (aided and chosen_first)
    choose(model, show_seen_cards=True)
    assert model.session.record.aided == aided


def test_finishing_by_itself_is_no_aid(model):
    lay(model)
    for move in solution(model):
        if not model.game.position.finish():
            model.play(move)
    model.shown.finish()
    assert figures(model, "unaided") == (1,)


def test_a_deal_played_before_sets_no_best(model):
    begin(model)
    lay(model, 1)
    lay(model)
    win(model)
    assert figures(model, "won", "best_seconds", "fewest_moves") == (1, None, None)


@pytest.mark.parametrize("first", [lay, begin])
def test_moves_from_the_study_table_took_no_time_and_so_set_no_best(model, first):
    first(model)
    model.shown.open_study()
    win(model, short=1)
    model.shown.play_on()
    win(model)
    assert figures(model, "won", "best_seconds", "fewest_moves") == (1, None, None)


def test_playing_on_from_a_position_of_ones_own_still_sets_a_best(program, model):
    lay(model)
    win(model, short=1)
    program.wait(3)
    model.shown.open_study().seek(2)
    model.shown.play_on()
    win(model)
    assert figures(model, "best_seconds") == (3,)


def test_playing_on_after_a_win_takes_no_best_away(model):
    lay(model)
    win(model)
    before = model.storage.ask(statistics.summaries, clock.today())
    model.shown.open_study().seek(0)
    other_move(model)
    model.shown.play_on()
    assert model.storage.ask(statistics.summaries, clock.today()) == before


def test_study_moves_that_were_given_up_cost_the_next_cards_no_best(model):
    lay(model)
    model.shown.open_study()
    any_move(model)
    model.shown.play_on()
    model.shown.open_study().seek(0)
    model.shown.play_on()
    choose(model, RULES["pardon"][1])
    win(model)
    assert figures(model, "best_seconds") == (0,)


def test_the_clock_runs_from_the_first_move_to_the_last_while_the_game_is_in_view(program, model):
    lay(model)
    program.wait(1)
    win(model, short=1)
    program.wait(2)
    model.session.set_in_view(False)
    program.wait(4)
    model.shown.open_review()
    model.session.set_in_view(True)
    program.wait(8)
    model.shown.close_study()
    program.wait(16)
    win(model)
    program.wait(32)
    assert (model.session.record.seconds, figures(model, "best_seconds")) == (18, (18,))


def test_the_clock_stands_in_a_lost_game_and_in_its_review(program, model):
    lay(model)
    for move in botched(model.game.rules, model.game.deal).moves:
        model.play(move)
    program.wait(1)
    model.shown.open_review()
    model.shown.study.seek(3)
    program.wait(2)
    assert model.session.record.seconds == 0


def test_results_from_an_earlier_release_stay(qapp, home):
    home.mkdir()
    file = shutil.copyfile(DATA / "history-1.sqlite3", home / "history.sqlite3")
    query = "SELECT id, win_moves FROM games WHERE win_moves OR id NOT IN (SELECT id FROM tables)"
    with closing(sqlite3.connect(file)) as db:
        stored = {number: "won" if moves else "lost" for number, moves in db.execute(query)}
    assert stored
    with closing(build_model(FakeSolver())) as model:
        begin_daily(model, DAYS[-1])
        assert {number: outcome(model, number) for number in stored} == stored


def test_a_daily_game_that_is_left_as_good_as_won_is_won(model):
    number = begin_daily(model)
    win(model, short=1)
    model.session.daily(DAYS[0])
    assert (outcome(model, number), *figures(model, "daily_streak")) == ("won", 1)


def test_finishing_a_line_of_the_solver_by_leaving_it_wins_nothing(model):
    number = begin(model)
    show_solution(model)
    model.shown.study.seek(len(model.game.moves) - 1)
    model.shown.play_on()
    model.session.new_game()
    assert outcome(model, number) == "lost"


def test_a_second_hint_that_goes_beyond_the_only_move_is_an_aid(model):
    lay(model)
    while len(model.game.position.moves) > 1:
        any_move(model)
    model.advisor.hint()
    model.solver.answer(Advice(model.game.position.moves * 2))
    assert not model.session.record.aided
    model.advisor.hint()
    assert model.session.record.aided


def set_the_date(program, day):
    program.today = day
    program.start_again()
    return program.model


@pytest.mark.parametrize("begun_before", [False, True])
def test_a_move_under_a_wrong_clock_costs_no_later_game_and_no_streak(program, begun_before):
    begin_daily(program.model)
    win(program.model)
    model = set_the_date(program, DAYS[2])
    if begun_before:
        begin_daily(model)
    begin_daily(set_the_date(program, DAYS[7]))
    model = set_the_date(program, DAYS[2])
    model.session.daily()
    if not begun_before:
        model.play(solution(model)[0])
    number = model.session.record.id
    model.session.daily(DAYS[1])
    assert outcome(model, number) == "open"
    model.session.daily()
    win(model)
    assert figures(model, "daily_streak", "lost") == (2, 0)
