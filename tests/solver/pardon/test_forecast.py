"""The example in the docstring of forecast.py, and the forecast beside plain search."""

import random
from dataclasses import replace

import pytest

from pardon_qt.engine.cards import KING
from pardon_qt.engine.pardon import reshuffled
from pardon_qt.solver.pardon.forecast import BASE, forecast
from pardon_qt.solver.pardon.state import State
from tests.helpers import card, deal
from tests.reachable import reachable

GAP_A, GAP_B = 10, 24


def example(clubs, hearts):
    """The first two rows go on like this after their 10s. The other two are complete."""
    places = list(reshuffled((13,) * 4, 1, 1))
    for gap, names in ((GAP_A, clubs), (GAP_B, hearts)):
        places[gap : gap + 4] = [None, *map(card, names.split())]
    return State.of(tuple(places))


def opened(places):
    return {at for at, waiting in enumerate(places) if waiting is None}


def test_a_move_has_no_clash_if_neither_neighbour_in_rank_may_move():
    state = example("QC KC JH", "JC QH KH")
    places = state.invited.copy()
    assert forecast(state, places, without=GAP_A) == 0
    assert opened(places) - set(state.gaps) == {state.place[card("JH")]}


def test_a_move_has_a_clash_if_the_higher_card_may_move():
    state = example("QC KC QH", "JC JH KH")
    assert forecast(state, state.invited.copy(), without=GAP_A) > 0


@pytest.mark.parametrize("seed", range(1, 21))
def test_the_forecast_opens_every_place_that_plain_search_does(seed):
    runs = random.Random(seed).choices(range(6, 11), k=4)
    start = replace(deal("pardon", seed, shuffles=1).position, places=reshuffled(runs, seed, 1))
    state = State.of(start.places)
    forecast(state, places := state.invited.copy())
    assert {gap for position in reachable(start) for gap in position.gaps} <= opened(places)


@pytest.mark.parametrize("seed", range(1, 6))
def test_a_card_is_invited_behind_its_lower_card_unless_it_lies_there(seed):
    position, dice = deal("pardon", seed, shuffles=1).position, random.Random(seed)
    state = State.of(position.places)
    while position.moves:
        move = dice.choice(position.moves)
        position = position.play(move)
        state.fill(position.places.index(move.card))
        wanted = [
            0 if left is None or left.rank == KING or here == left + 1 else left + 1
            for left, here in zip((None, *position.places), (*position.places, None), strict=True)
        ]
        assert state.invited == wanted == State.of(position.places).invited


def test_any_number_of_cards_can_wait_for_a_place():
    """Their number outgrows a machine's integer, which matters in the compiled build."""
    state = State.of(deal("pardon", 1).position.places)
    plain, crowded = state.invited.copy(), state.invited.copy()
    forecast(state, plain)
    for at, waiting in enumerate(plain):
        if waiting is not None:
            crowded[at] = BASE**12
    forecast(state, crowded)
    assert [each is None for each in crowded] == [each is None for each in plain]
    assert any(each and each > BASE**12 for each in crowded)
