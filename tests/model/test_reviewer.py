from contextlib import closing
from datetime import datetime, timedelta

import pytest

from pardon_qt.app.wiring import build_model
from pardon_qt.engine.text import Text
from pardon_qt.model.advice import reviewer
from pardon_qt.model.play import clock
from pardon_qt.model.study.mistakes import mistakes_course, open_slips
from pardon_qt.solver.answers import Findings, Ruling, Slip
from pardon_qt.solver.habits import HABITS
from pardon_qt.solver.worker.questions import BestMove, HowSkilfulWasIt
from pardon_qt.store.figures import judged_games, skill_trend, weakest_habit
from pardon_qt.store.history import History
from pardon_qt.store.record import Figures, Record, StoredSlip
from tests.helpers import any_move, case, deal
from tests.model.fake_solver import FakeSolver

LOST = case("pardon: lost after three shuffles")


def findings(*habits, skill=60):
    """The nth slip is at move n."""
    named = {habit.id: habit for habit in HABITS["pardon"]}
    slips = [
        Slip(n, LOST.moves[n], LOST.moves[n : n + 1], 0.25, named[habit], Text(""))
        for n, habit in enumerate(habits)
    ]
    return Findings([], None, slips, skill)


FOUND = findings("way", "alive")


def asked(model, qtbot):
    """Waits for the background's question, and gives its game and the solver's moves in it."""
    qtbot.waitUntil(lambda: isinstance(model.solver.question, HowSkilfulWasIt))
    return model.solver.question.subject


def lose(model):
    model.session.start(deal("pardon", LOST.deal))
    for move in LOST.moves:
        model.play(move)


def leave(model, *deals):
    for number in deals:
        model.session.start(deal("pardon", number))
        any_move(model)
    model.session.new_game()


@pytest.fixture(autouse=True)
def no_pause(model):
    model.reviewer._soon.setInterval(0)


@pytest.fixture
def lost(model, qtbot):
    """A lost game on the table, about which the solver has been asked."""
    lose(model)
    asked(model, qtbot)


def test_the_figures_are_stored_are_no_aid_and_then_the_work_stops(model, lost, qtbot):
    model.solver.answer(FOUND)
    model.session.new_game()
    qtbot.wait(20)
    assert not model.solver.busy
    (game,) = model.storage.ask(judged_games, "pardon")
    assert game.figures.slips[1] == (1, str(LOST.moves[1]), "alive", 0.25)
    assert (game.figures.skill, model.storage.ask(History.find, game.id).aided) == (60, False)


def test_earlier_games_come_newest_first_and_one_that_failed_is_passed_over(model, qtbot):
    leave(model, 1, 2, 3)
    for number, answer in ((3, FOUND), (2, None), (1, findings(skill=None))):
        assert asked(model, qtbot)[0].deal == number
        model.solver.answer(answer)
    qtbot.wait(20)
    assert not model.solver.busy
    assert [point.value for point in model.storage.ask(skill_trend, "pardon", "normal")] == [60]


def test_an_earlier_game_gives_way_to_a_hint_and_to_the_result_on_the_table(model, qtbot):
    leave(model, 1)
    asked(model, qtbot)
    model.advisor.hint()
    assert isinstance(model.solver.question, BestMove)
    lose(model)
    qtbot.waitUntil(lambda: asked(model, qtbot)[0].moves == LOST.moves)


def test_no_game_is_begun_once_the_player_is_away(model, qtbot, monkeypatch):
    leave(model, 1, 2)
    asked(model, qtbot)
    later = reviewer.monotonic() + reviewer.AWAKE_SECONDS
    monkeypatch.setattr(reviewer, "monotonic", lambda: later)
    model.solver.answer(FOUND)
    qtbot.wait(20)
    assert not (model.solver.busy or model.reviewer._soon.isActive())
    any_move(model)
    assert asked(model, qtbot)[0].deal == 1


def test_the_weak_habit_is_the_one_broken_in_most_of_the_last_games(model, qtbot, monkeypatch):
    monkeypatch.setattr("pardon_qt.store.figures.GAMES_FOR_A_HABIT", 3)
    leave(model, 1, 2, 3, 4)
    for habits in (["runs", "runs", "runs"], ["way"], ["alive", "way"], ["runs"]):
        asked(model, qtbot)
        model.solver.answer(findings(*habits))
    assert model.storage.ask(weakest_habit, "pardon") == ("way", 2, 3)
    assert model.storage.ask(weakest_habit, "canfield") is None


@pytest.mark.parametrize("late", [False, True])
def test_the_figures_of_a_line_go_with_that_line(model, lost, late):
    if not late:
        model.solver.answer(FOUND)
    model.shown.restart()
    model.play(next(move for move in model.game.position.moves if move != LOST.moves[0]))
    model.solver.answer(FOUND)
    assert model.session.record.figures is None


def test_figures_that_come_after_a_reset_are_dropped_in_silence(model, lost):
    model.session.new_game()
    model.session.reset_statistics()
    model.solver.answer(FOUND)
    assert (model.problems.unread, model.storage.ask(judged_games, "pardon")) == ([], [])


def test_figures_that_come_during_study_do_not_disturb_it(model, lost, qtbot):
    model.shown.open_study()
    with qtbot.assertNotEmitted(model.reviewer.result_changed):
        model.solver.answer(FOUND)
    assert model.session.record.figures.skill == 60


def test_a_move_of_the_solver_is_not_judged(model, qtbot):
    model.session.start(deal("pardon", LOST.deal))
    model.shown.open_study().lay_out_solution(0, LOST.moves[:1])
    model.shown.redo()
    model.shown.play_on()
    for move in LOST.moves[1:]:
        model.play(move)
    assert asked(model, qtbot)[1] == {0}


@pytest.mark.parametrize("damaged", [(999, "2S"), (-1, "2S"), (0, ""), (0, "2X"), (0, "shuffle")])
def test_a_stored_slip_that_does_not_replay_has_no_line(damaged):
    assert Record(LOST).better_line(StoredSlip(*damaged, "way", 1)) == ()


@pytest.mark.parametrize("damaged", [Figures(101), Figures("x"), Figures(1, [["x", "", "", 0]])])
def test_damaged_figures_are_none(damaged):
    assert Figures.read(damaged.written()) is None


def due(model):
    return [each for each in open_slips(model.storage, model.settings, "pardon") if each.is_due]


@pytest.mark.parametrize("shown", [False, True])
def test_a_slip_that_was_missed_comes_back_on_a_later_day(model, lost, monkeypatch, shown):
    def answer(right):
        any_move(model)
        model.solver.answer(Ruling(right))

    model.solver.answer(findings("way", "alive", "runs"))
    model.shown.practise(mistakes_course(model.session, due(model)))
    answer(True)
    model.shown.practice.next()
    model.shown.practice.next()
    model.shown.practice.show_the_way() if shown else answer(False)
    model.shown.restart()
    answer(True)
    assert [each.slip.habit for each in due(model)] == ["alive"]
    monkeypatch.setattr(clock, "now", lambda: datetime.now() + timedelta(1))
    with closing(build_model(FakeSolver())) as later:
        assert [each.slip.habit for each in due(later)] == ["runs", "alive"]
    model.shown.practise(mistakes_course(model.session, due(model)))
    answer(True)
    assert [each.slip.habit for each in due(model)] == ["alive"]
