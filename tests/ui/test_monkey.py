import random

import pytest

from tests.monkey import Monkey
from tests.soak import soaks


@pytest.mark.parametrize("seed", [1, *soaks(2)])
def test_a_monkey_breaks_nothing(player, seed):
    random.seed(seed)
    monkey = Monkey(player, seed)
    del monkey.weights[monkey.lose]  # it waits seconds for the solver
    for _ in range(250):
        monkey.step()
    player.choose(language="en")
