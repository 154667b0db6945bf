from contextlib import closing

import pytest

from pardon_qt.app.wiring import build_model
from pardon_qt.engine.text import Text
from pardon_qt.model.study.practice import Course, Exercise, worst_mistakes_course
from pardon_qt.solver.answers import Mistake, Ruling
from pardon_qt.solver.worker.questions import BestMove, WhatWentWrong
from pardon_qt.store.figures import given_away_trend, worst_mistakes
from pardon_qt.store.history import History
from pardon_qt.store.record import Figures, Record
from tests.helpers import any_move, case, choose, deal
from tests.model.fake_solver import FakeSolver

START = case("pardon: won", back=3)
LOST = case("pardon: lost after three shuffles")


def course(judge, game=START):
    exercise = Exercise(game, Text("goal"), judge, case("pardon: won").moves[-3:], "Key-1")
    return Course(Text("title"), (exercise, exercise._replace(key="")))


def asks_the_solver(game, start):
    return BestMove(game.position)


def test_an_exercise_changes_no_game_and_no_step_goes_behind_its_start(model):
    own = model.session.record.row()
    model.shown.practise(course(lambda game, start: Ruling(None)))
    any_move(model)
    for _ in range(3):
        model.shown.undo()
    assert (model.game.cursor, model.shown.can_undo) == (START.cursor, False)
    assert not model.shown.can_play_on
    assert model.session.record.row() == own


def test_a_right_try_is_remembered_and_being_shown_is_not(model):
    model.shown.practise(course(lambda game, start: Ruling(True)))
    model.shown.practice.show_the_way()
    model.shown.redo()
    assert not model.settings.is_solved("Key-1")
    model.shown.restart()
    any_move(model)
    with closing(build_model(FakeSolver())) as later:
        assert (later.settings.is_solved("Key-1"), later.problems.unread) == (True, [])


def test_a_ruling_on_a_move_that_was_taken_back_is_dropped(model):
    model.shown.practise(course(asks_the_solver))
    any_move(model)
    asked = model.solver.sent[-1]
    model.shown.undo()
    model.solver.answer(Ruling(True), to=asked)
    assert not model.shown.practice.done


def test_no_card_goes_home_by_itself_in_an_exercise(model):
    choose(model, auto_home=True)
    game = case("canfield: a base card uncovered by a refill")
    model.shown.practise(course(lambda game, start: Ruling(None), game))
    model.play("turn")
    assert model.game.cursor == game.cursor + 1


@pytest.fixture
def lost(model, qtbot):
    """A lost game on the table, about which the solver has been asked."""
    model.given_away._soon.setInterval(0)
    model.session.start(deal("pardon", LOST.deal))
    for move in LOST.moves:
        model.play(move)
    qtbot.waitUntil(lambda: isinstance(model.solver.question, WhatWentWrong))


MISTAKES = [
    Mistake(n, LOST.moves[n], LOST.moves[:1], cost, Text("")) for n, cost in ((0, 0.5), (7, 0.25))
]


def test_the_chance_given_away_is_stored_is_no_aid_and_then_the_work_stops(model, lost, qtbot):
    model.solver.answer(MISTAKES)
    model.session.new_game()
    qtbot.wait(20)
    assert not model.solver.busy
    (point,) = model.storage.ask(given_away_trend, "pardon", "normal")
    (worst,) = model.storage.ask(worst_mistakes, "pardon")
    assert (point.value, worst.deal, worst.figures.worst_cursor) == (0.75, LOST.deal, 0)
    assert not model.storage.ask(History.find, worst.id).aided


@pytest.mark.parametrize("late", [False, True])
def test_the_figure_of_a_line_goes_with_that_line(model, lost, late):
    if not late:
        model.solver.answer(MISTAKES)
    model.shown.restart()
    model.play(next(move for move in model.game.position.moves if move != LOST.moves[0]))
    model.solver.answer(MISTAKES)
    assert model.session.record.figures is None


def test_a_figure_that_comes_after_a_reset_is_dropped_in_silence(model, lost):
    model.session.new_game()
    model.session.reset_statistics()
    model.solver.answer(MISTAKES)
    assert (model.problems.unread, model.storage.ask(worst_mistakes, "pardon")) == ([], [])


def test_a_figure_that_comes_during_study_does_not_disturb_it(model, lost, qtbot):
    model.shown.open_study()
    with qtbot.assertNotEmitted(model.given_away.stored):
        model.solver.answer(MISTAKES)
    assert model.session.record.figures.given_away == 0.75


def test_a_move_of_the_solver_is_no_mistake_of_the_player(model, qtbot):
    model.given_away._soon.setInterval(0)
    model.session.start(deal("pardon", LOST.deal))
    model.shown.open_study().lay_out_solution(0, LOST.moves[:1])
    model.shown.redo()
    model.shown.play_on()
    for move in LOST.moves[1:]:
        model.play(move)
    qtbot.waitUntil(lambda: isinstance(model.solver.question, WhatWentWrong))
    model.solver.answer(MISTAKES)
    (worst,) = model.storage.ask(worst_mistakes, "pardon")
    assert (model.session.record.figures.given_away, worst.figures.worst_cursor) == (0.25, 7)


@pytest.mark.parametrize(
    "damaged", [("x", "2S"), (999, "2S"), (-1, "2S"), (0, ""), (0, "2X"), (0, "shuffle")]
)
def test_a_stored_mistake_that_does_not_replay_is_left_out(damaged):
    records = [
        Record(LOST, stored_figures=Figures(1, 1, *each).written())
        for each in (damaged, (0, str(LOST.moves[0])))
    ]
    (exercise,) = worst_mistakes_course(records).exercises
    assert exercise.solution == LOST.moves[:1]


def test_a_word_on_the_way_stays_while_the_next_move_is_judged(model):
    model.shown.practise(course(asks_the_solver))
    any_move(model)
    on_the_way, changes = Ruling(None, Text("go on")), []
    model.solver.answer(on_the_way)
    any_move(model)
    assert model.shown.practice.ruling == on_the_way
    model.shown.changed.connect(changes.append)
    model.solver.answer(on_the_way)
    assert changes == []  # A refresh would drop a card that is being dragged.
