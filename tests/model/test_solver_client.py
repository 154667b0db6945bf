from contextlib import closing

from pardon_qt.model.advice.solver_client import SolverClient, Topic
from pardon_qt.solver.worker.questions import BestMove
from tests.helpers import deal
from tests.model.fake_solver import FakeSolver


def test_an_answer_to_an_earlier_question_is_dropped(qapp):
    solver, taken = FakeSolver(), []
    solver.ask(Topic.VERDICT, BestMove("old"), taken.append)
    solver.ask(Topic.VERDICT, BestMove("new"), taken.append)
    solver.answer("stale", to=solver.sent[0])
    assert solver.busy
    solver.answer("fresh")
    assert (taken, solver.busy) == (["fresh"], False)


def test_the_most_urgent_question_goes_first_and_the_others_follow(qapp):
    solver, order = FakeSolver(), []
    for topic in (Topic.DEAL, Topic.HINT, Topic.VERDICT):
        solver.ask(topic, BestMove(topic), print)
    while solver.busy:
        order.append(solver.question.subject)
        solver.answer()
    assert order == [Topic.HINT, Topic.VERDICT, Topic.DEAL]


def test_a_less_urgent_question_does_not_start_the_running_one_again(qapp):
    solver = FakeSolver()
    solver.ask(Topic.HINT, BestMove("urgent"), print)
    solver.ask(Topic.DEAL, BestMove("later"), print)
    assert len(solver.sent) == 1


def test_nothing_is_asked_after_closing(qapp):
    solver = FakeSolver()
    solver.close()
    solver.ask(Topic.HINT, BestMove("late"), print)
    assert solver.sent == []


def test_an_exception_is_logged_and_answered_and_the_process_lives_on(qtbot, home, capfd):
    taken = []
    with closing(SolverClient()) as solver:
        solver.ask(Topic.HINT, BestMove("no position"), taken.append)
        process = solver.process
        solver.ask(Topic.VERDICT, BestMove(deal("canfield", 1).position), taken.append)
        qtbot.waitUntil(lambda: not solver.busy, timeout=60_000)
        assert solver.process is process
    failed, advice = taken
    assert failed is None
    assert advice.move is not None
    assert "in advise" in (home / "pardon-qt.log").read_text(encoding="utf-8")
    assert not capfd.readouterr().err


class Unknown(BestMove):
    """Unpickling this raises, so the solver's process cannot even read the question."""

    def __reduce__(self):
        return int, ("no number",)


def test_a_question_that_ends_the_process_is_logged_and_answered(qtbot, home, capfd):
    taken = []
    with closing(SolverClient()) as solver:
        solver.ask(Topic.HINT, Unknown(None), taken.append)
        qtbot.waitUntil(lambda: taken == [None], timeout=60_000)
    assert "Unknown" in (home / "pardon-qt.log").read_text(encoding="utf-8")
    assert "Fatal Python error" not in capfd.readouterr().err
