"""Rare ways in which games come to a table and go."""

from contextlib import closing

import pytest

from tests.model.playing import (
    begin,
    figures,
    other_move,
    play_results,
)
from tests.model.program import Program


@pytest.fixture
def program(qapp):
    with closing(Program()) as program:
        yield program


@pytest.fixture
def model(program):
    return program.model


def test_a_side_line_in_a_won_game_does_not_lose_the_game_that_waits(model):
    (won,) = play_results(model, "W")
    waiting = begin(model, 1)
    model.session.take_up(won)
    model.shown.restart()
    other_move(model)
    assert figures(model, "won", "lost", "current_streak") == (1, 0, 1)
    model.session.back_to_own_game()
    assert model.session.record.id == waiting
