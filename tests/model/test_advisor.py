from pardon_qt.solver.answers import Advice, Solution, TurningPoint, Verdict
from pardon_qt.solver.worker.questions import CanItBeWon
from tests.helpers import any_move, case, choose, deal


def judged(model, qtbot, verdict):
    qtbot.waitUntil(lambda: isinstance(model.solver.question, CanItBeWon))
    model.solver.answer(Solution(verdict))
    return str(model.advisor.verdict)


def test_no_longer_winnable_is_said_only_of_a_game_that_was_winnable(model, qtbot):
    choose(model, show_verdict=True)
    for number, at_first, later in (
        (26, Verdict.WINNABLE, "No longer winnable"),
        (28, Verdict.UNWINNABLE, "Not winnable"),
    ):
        model.session.start(deal("pardon", number, "expert"))
        judged(model, qtbot, at_first)
        any_move(model)
        assert judged(model, qtbot, Verdict.UNWINNABLE) == later


def test_being_told_that_a_deal_was_never_winnable_is_an_aid(model):
    any_move(model)
    model.advisor.go_back()
    model.solver.answer(TurningPoint(-1, 0))
    assert model.session.record.aided


def test_a_stopped_solution_is_followed_by_a_verdict(model, qtbot):
    won = case("pardon: won")
    model.session.start(deal("pardon", won.deal))
    choose(model, show_verdict=True)
    model.advisor.show_solution()
    model.solver.answer(TurningPoint(0, 1, won.moves))
    qtbot.waitUntil(lambda: model.game.cursor > 0)
    qtbot.wait(20)
    model.advisor.stop_solution()
    assert judged(model, qtbot, Verdict.WINNABLE) == "Winnable in this round"


def test_a_hint_that_comes_after_a_move_is_dropped_and_no_aid(model):
    hints = []
    model.advisor.hinted.connect(hints.append)
    model.advisor.hint()
    asked, advice = model.solver.sent[-1], Advice(model.game.position.moves[:1])
    any_move(model)
    model.solver.answer(advice, to=asked)
    assert (hints, model.session.record.aided) == ([], False)
