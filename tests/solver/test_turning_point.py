import math
from functools import reduce

import pytest

from pardon_qt.engine.game import Game
from pardon_qt.solver import turning_point as module
from pardon_qt.solver.answers import Solution, Verdict
from pardon_qt.solver.turning_point import best_play, turning_point
from pardon_qt.solver.worker.questions import DoesBestPlayWin
from tests.helpers import deal, wander, wins

LUCKY = deal("pardon", 7, "hard")  # best play loses it, though it can be won


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    monkeypatch.setattr(module, "COACH_SECONDS", math.inf)


def test_a_solution_is_best_play_where_that_wins():
    game = deal("pardon", 1994071)
    found = turning_point(game)
    assert (found.foresight, found.solution) == (False, best_play(game.position, math.inf)[0])
    assert sum(map(game.position.is_reshuffle, found.solution)) == 1
    assert wins(game.position, found.solution)


def test_a_solution_that_needs_foresight_is_called_so():
    found = turning_point(LUCKY)
    assert found.foresight is True
    assert wins(LUCKY.position, found.solution)
    shuffled = 1 + [*map(LUCKY.position.is_reshuffle, found.solution)].index(True)
    last_round = reduce(Game.play, found.solution[:shuffled], LUCKY).position
    assert found.solution[shuffled:] == best_play(last_round, math.inf)[0]
    assert next(DoesBestPlayWin(LUCKY.position).answers()).verdict is Verdict.UNWINNABLE


def test_without_time_for_the_coach_a_solution_still_wins_and_claims_nothing(monkeypatch):
    monkeypatch.setattr(module, "COACH_SECONDS", 0)
    found = turning_point(LUCKY)
    assert found.foresight is None
    assert wins(LUCKY.position, found.solution)


def test_even_a_solution_with_foresight_gives_up_no_sure_win_in_a_later_round(monkeypatch):
    game = deal("pardon", 1994071)  # the solver's own way takes a needless second reshuffle
    lost = wander(game, 1, 999)

    def loses_from_the_start(position, seconds):
        return (lost.moves, lost.position) if position.round == 1 else best_play(position, seconds)

    monkeypatch.setattr(module, "best_play", loses_from_the_start)
    found = turning_point(game)
    assert (found.foresight, wins(game.position, found.solution)) == (True, True)
    assert sum(map(game.position.is_reshuffle, found.solution)) == 1


def test_positions_that_stay_unknown_share_a_short_time(monkeypatch):
    limits = []

    def unknown(position, seconds, shorten):
        limits.append(seconds)
        return Solution(
            Verdict.WINNABLE if position == LUCKY.position else Verdict.UNKNOWN, (), 0, seconds
        )

    monkeypatch.setattr(module, "solve", unknown)
    turning_point(wander(LUCKY, 1, 999))
    assert limits == [module.SECONDS] * 2 + [module.SECONDS_BETWEEN / 2] * 2
