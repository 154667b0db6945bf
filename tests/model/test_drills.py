from pardon_qt.model.study.drills import drills_course, habit_lesson
from pardon_qt.solver.answers import Ruling
from pardon_qt.solver.drills import drills, point_of
from pardon_qt.solver.habits import HABITS


def ruling(exercise, game):
    outcome = exercise.judge(game, exercise.game.cursor)
    return outcome if isinstance(outcome, Ruling) else next(outcome.answers())


def limited(monkeypatch, spare_moves):
    """A short drill's exercise, with so many moves more than its solution takes."""
    drill = drills("pardon", "way")[2]
    drill = drill._replace(most_card_moves=len(drill.puzzle.solution) + spare_moves)
    monkeypatch.setattr("pardon_qt.model.study.drills.drills", lambda *_: [drill])
    return drills_course("pardon", "way").exercises[0]


def test_every_way_to_the_point_is_right_and_a_try_is_wrong_once_none_is_left(monkeypatch):
    exercise = limited(monkeypatch, 2)
    point, rights = point_of(exercise.game.position, exercise.solution, "way"), []

    def can_be_made(game, left):
        """Tries every order of moves, and checks the judge after each."""
        if point.is_there(game.position):
            rights.append(game.played)
            expected = True
        else:
            cards = [move for move in game.position.moves if left and move.card is not None]
            expected = None if sum(can_be_made(game.play(m), left - 1) for m in cards) else False
        assert ruling(exercise, game).right is expected
        return expected is not False

    assert can_be_made(exercise.game, len(exercise.solution) + 2)
    assert len(rights) > 1


def test_the_point_does_not_count_after_too_many_moves(monkeypatch):
    exercise = limited(monkeypatch, -1)
    assert ruling(exercise, exercise.game.play_all(exercise.solution)).right is False


def test_practice_goes_on_with_the_open_drill_and_passes_over_solved_ones(model):
    course = drills_course("canfield", "back")
    model.settings.note_solved(course.exercises[1].key)
    model.shown.practise(course)
    model.shown.practice.next()
    model.shown.close_study()
    model.shown.practise(course)
    assert model.shown.practice.index == 2
    model.shown.practise(course, len(course.exercises) - 1)
    for move in course.exercises[-1].solution:
        model.play(move)
    model.shown.practise(course)
    assert model.shown.practice.index == 0


def test_a_lesson_does_not_name_its_goal_s_card_twice():
    goal = str(habit_lesson("pardon", HABITS["pardon"][3].id).exercises[0].goal)
    assert goal.endswith("joins its run. Begin with that card.")
