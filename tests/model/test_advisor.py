import pytest

from pardon_qt.solver.answers import Advice, Solution, TurningPoint, Verdict
from pardon_qt.solver.worker.questions import BestMove, CanItBeWon
from tests.helpers import any_move, case, choose, deal


def judged(model, qtbot, verdict):
    qtbot.waitUntil(lambda: isinstance(model.solver.question, CanItBeWon))
    model.solver.answer(Solution(verdict))
    return str(model.advisor.verdict)


@pytest.mark.parametrize(
    ("at_first", "words"),
    [(Verdict.WINNABLE, "No longer winnable"), (Verdict.UNWINNABLE, "Not winnable")],
)
def test_no_longer_winnable_is_said_only_of_a_deal_that_was(model, qtbot, at_first, words):
    choose(model, show_verdict=True)
    model.session.start(deal("pardon", 28, "expert"))
    any_move(model)
    judged(model, qtbot, Verdict.UNWINNABLE)
    assert model.solver.question.subject == model.game.positions[0]
    assert judged(model, qtbot, at_first) == words


@pytest.mark.parametrize("chance", [None, 0.5])
def test_only_a_chance_that_can_be_shown_is_an_aid(model, qtbot, chance):
    choose(model, show_chance=True)
    qtbot.waitUntil(lambda: isinstance(model.solver.question, BestMove))
    model.solver.answer(Advice(model.game.position.moves[:1], chance, None))
    assert model.session.record.aided == (chance is not None)


def test_a_stopped_solution_is_followed_by_a_verdict(model, qtbot):
    won = case("pardon: won")
    model.session.start(deal("pardon", won.deal))
    choose(model, show_verdict=True)
    model.solutions.show()
    model.solver.answer(TurningPoint(0, 1, won.moves))
    qtbot.waitUntil(lambda: model.game.cursor > 0)
    qtbot.wait(20)
    model.solutions.play_or_pause()
    assert judged(model, qtbot, Verdict.WINNABLE) == "Winnable in this round"


def test_a_hint_that_comes_after_a_move_is_dropped_and_no_aid(model):
    hints = []
    model.advisor.hinted.connect(hints.append)
    model.advisor.hint()
    asked, advice = model.solver.sent[-1], Advice(model.game.position.moves[:1])
    any_move(model)
    model.solver.answer(advice, to=asked)
    assert (hints, model.session.record.aided) == ([], False)


def test_after_going_back_a_hint_wins_whatever_the_coach_would_say(model):
    won, hints = case("pardon: won"), []
    model.session.start(deal("pardon", won.deal))
    model.advisor.hinted.connect(hints.append)
    model.solutions.go_back()
    model.solver.answer(TurningPoint(0, 1, won.moves, foresight=True))
    model.advisor.hint()
    assert (hints[0].line, "foresight" in str(hints[0].reason)) == (won.moves, True)
