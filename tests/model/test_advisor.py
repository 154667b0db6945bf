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


def test_being_told_that_a_deal_was_never_winnable_is_an_aid(model):
    any_move(model)
    model.advisor.go_back()
    model.solver.answer(TurningPoint(-1, 0))
    assert model.session.record.aided


def test_going_back_says_so_where_the_move_that_lost_was_not_found(model):
    won, said = case("pardon: won"), []
    model.session.start(won.seek(5).without_redo())
    model.advisor.said.connect(said.append)
    model.advisor.go_back()
    model.solver.answer(TurningPoint(2, 5, won.moves[2:], foresight=False))
    assert model.game.cursor == 2
    assert str(said[-1]) == "this is the last position from which a win was found in time"


def test_a_stopped_solution_is_followed_by_a_verdict(model, qtbot):
    won = case("pardon: won")
    model.session.start(deal("pardon", won.deal))
    choose(model, show_verdict=True)
    model.advisor.show_solution()
    model.solver.answer(TurningPoint(0, 1, won.moves))
    qtbot.waitUntil(lambda: model.game.cursor > 0)
    qtbot.wait(20)
    model.advisor.play_or_pause()
    assert judged(model, qtbot, Verdict.WINNABLE) == "Winnable in this round"


def test_a_hint_that_comes_after_a_move_is_dropped_and_no_aid(model):
    hints = []
    model.advisor.hinted.connect(hints.append)
    model.advisor.hint()
    asked, advice = model.solver.sent[-1], Advice(model.game.position.moves[:1])
    any_move(model)
    model.solver.answer(advice, to=asked)
    assert (hints, model.session.record.aided) == ([], False)


@pytest.fixture
def ways(model):
    """A solution is playing, of which only the first move is the coach's. Both ways win."""
    won = case("pardon: won")
    model.session.start(deal("pardon", won.deal))
    other = next(
        moves
        for n in range(1, won.cursor)
        for moves in [(*won.moves[:n], won.moves[n + 1], won.moves[n], *won.moves[n + 2 :])]
        if moves[n] in won.positions[n].moves
        and won.moves[n] in won.positions[n].play(moves[n]).moves
        and won.positions[n].play(moves[n]).play(moves[n + 1]) == won.positions[n + 2]
    )
    model.advisor.show_solution()
    model.solver.answer(TurningPoint(0, 1, won.moves, fair_moves=1))
    assert model.solver.question.subject == won.positions[1]
    return won.moves, other


def test_a_playing_solution_becomes_best_play_once_that_is_known_to_win(model, ways):
    _, fair = ways
    model.solver.answer(Solution(Verdict.WINNABLE, fair[1:]))
    assert (model.game.moves, model.shown.study.playing) == (fair, True)
    assert model.shown.study.copy.solver_moves == set(range(len(fair)))
    assert "without foresight" in str(model.advisor.kind_of_solution)


def test_a_solution_that_catches_up_with_the_coach_waits_for_it(model, ways, qtbot):
    qtbot.waitUntil(lambda: model.game.cursor == 1)
    assert (model.shown.study.playing, str(model.advisor.kind_of_solution)) == (False, "thinking…")
    model.solver.answer(Solution(Verdict.WINNABLE, ways[1][1:]))
    assert (model.game.moves, model.shown.study.playing) == (ways[1], True)


def test_a_playing_solution_stays_where_best_play_loses(model, ways):
    model.solver.answer(Solution(Verdict.UNWINNABLE))
    assert model.game.moves == ways[0]
    assert "best play loses" in str(model.advisor.kind_of_solution)


def test_best_play_that_comes_late_changes_no_move_that_was_shown(model, ways):
    first, fair = ways
    model.shown.study.seek(len(first) - 1)
    model.solver.answer(Solution(Verdict.WINNABLE, fair[1:]))
    assert model.game.moves == first
    assert "may know" in str(model.advisor.kind_of_solution)


def test_best_play_that_comes_late_leaves_a_try_alone(model, ways):
    model.shown.study.go_to_own_line()
    model.solver.answer(Solution(Verdict.WINNABLE, ways[1][1:]))
    assert (model.game.moves, model.advisor.kind_of_solution) == ((), None)


def test_after_going_back_a_hint_wins_whatever_the_coach_would_say(model):
    won, hints = case("pardon: won"), []
    model.session.start(deal("pardon", won.deal))
    model.advisor.hinted.connect(hints.append)
    model.advisor.go_back()
    model.solver.answer(TurningPoint(0, 1, won.moves, foresight=True))
    model.advisor.hint()
    assert (hints[0].line, "foresight" in str(hints[0].reason)) == (won.moves, True)
