from dataclasses import replace

import pytest

from pardon_qt.api import Status, advise
from pardon_qt.engine.montana import MOST_SHIFTS_KEPT
from pardon_qt.solver.montana import coach
from tests.helpers import after, deal


@pytest.fixture(autouse=True)
def a_narrow_search(monkeypatch):
    monkeypatch.setattr(coach, "WIDTH", 4)
    monkeypatch.setattr(coach, "_ahead", {})


@pytest.mark.parametrize("seed", range(1, 9))
def test_hints_end_the_round_even_if_each_comes_from_a_new_search(seed):
    """So it is for a script that starts the command line for each move."""
    position, shifted_from = deal("montana", seed).position, set()
    while position.status is Status.PLAYING:
        coach._ahead.clear()
        move = coach.advise(position).move
        if position.is_shift(move):
            assert position.places not in shifted_from
            shifted_from.add(position.places)
        position = position.play(move)


def test_no_shift_is_advised_once_the_round_has_had_too_many_to_remember():
    position = deal("montana", 1).position
    position = replace(position, shifts=(position.places,) * MOST_SHIFTS_KEPT)
    for move in advise(position).line:
        assert not position.is_shift(move)
        position = position.play(move)


@pytest.mark.parametrize("seed", range(1, 4))
def test_hints_keep_to_the_end_that_the_first_one_promised_and_know_no_shuffle(seed):
    start = position = deal("montana", seed).position
    first = advise(start)
    while position.status is Status.PLAYING:
        position = position.play(advise(position).move)
    assert position == after(start, first.line)
    assert first.chance == advise(position).chance
    assert advise(replace(start, deal=77)) == first


def test_a_win_that_was_not_found_is_not_called_impossible():
    assert advise(deal("montana", 12, "expert").position).chance is None
