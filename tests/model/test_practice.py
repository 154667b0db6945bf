from contextlib import closing

from pardon_qt.app.wiring import build_model
from pardon_qt.engine.text import Text
from pardon_qt.model.study.practice import Course, Exercise
from pardon_qt.solver.answers import Ruling
from pardon_qt.solver.worker.questions import BestMove
from tests.helpers import any_move, case, choose
from tests.model.fake_solver import FakeSolver

START = case("pardon: won", back=3)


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
