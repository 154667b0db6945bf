import pytest

from pardon_qt.solver.answers import Solution, TurningPoint, Verdict
from tests.helpers import any_move, case, deal


def test_being_told_that_a_deal_was_never_winnable_is_an_aid(model):
    any_move(model)
    model.solutions.go_back()
    model.solver.answer(TurningPoint(-1, 0))
    assert model.session.record.aided


def test_going_back_says_so_where_the_move_that_lost_was_not_found(model):
    won, said = case("pardon: won"), []
    model.session.start(won.seek(5).without_redo())
    model.solutions.said.connect(said.append)
    model.solutions.go_back()
    model.solver.answer(TurningPoint(2, 5, won.moves[2:], foresight=False))
    assert model.game.cursor == 2
    assert str(said[-1]) == "this is the last position from which a win was found in time"


def test_a_move_drops_the_search_for_a_solution(model):
    model.solutions.show()
    any_move(model)
    assert not model.solver.busy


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
    model.solutions.show()
    model.solver.answer(TurningPoint(0, 1, won.moves, fair_moves=1))
    assert model.solver.question.subject == won.positions[1]
    return won.moves, other


def test_a_playing_solution_becomes_best_play_once_that_is_known_to_win(model, ways):
    _, fair = ways
    model.solver.answer(Solution(Verdict.WINNABLE, fair[1:]))
    assert (model.game.moves, model.shown.study.playing) == (fair, True)
    assert model.shown.study.copy.solver_moves == set(range(len(fair)))
    assert "without foresight" in str(model.solutions.kind)


def test_a_solution_that_catches_up_with_the_coach_waits_for_it(model, ways, qtbot):
    qtbot.waitUntil(lambda: model.game.cursor == 1)
    assert (model.shown.study.playing, str(model.solutions.kind)) == (False, "thinking…")
    model.solver.answer(Solution(Verdict.WINNABLE, ways[1][1:]))
    assert (model.game.moves, model.shown.study.playing) == (ways[1], True)


def test_a_playing_solution_stays_where_best_play_loses(model, ways):
    model.solver.answer(Solution(Verdict.UNWINNABLE))
    assert model.game.moves == ways[0]
    assert "the hints lose" in str(model.solutions.kind)


def test_best_play_that_comes_late_changes_no_move_that_was_shown(model, ways):
    first, fair = ways
    model.shown.study.seek(len(first) - 1)
    model.solver.answer(Solution(Verdict.WINNABLE, fair[1:]))
    assert model.game.moves == first
    assert "may know" in str(model.solutions.kind)


def test_best_play_that_comes_late_leaves_a_try_alone(model, ways):
    model.shown.study.go_to_own_line()
    model.solver.answer(Solution(Verdict.WINNABLE, ways[1][1:]))
    assert (model.game.moves, model.solutions.kind) == ((), None)
