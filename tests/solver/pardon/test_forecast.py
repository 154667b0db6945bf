"""The example in the docstring of forecast.py."""

from pardon_qt.engine.pardon import reshuffled
from pardon_qt.solver.pardon.forecast import forecast
from pardon_qt.solver.pardon.state import State
from tests.helpers import card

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
    places, distance = forecast(state, without=GAP_A)
    assert distance == 0
    assert opened(places) - set(state.gaps) == {state.place[card("JH")]}


def test_a_move_has_a_clash_if_the_higher_card_may_move():
    _, distance = forecast(example("QC KC QH", "JC JH KH"), without=GAP_A)
    assert distance > 0
