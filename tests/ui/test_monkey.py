import random

import pytest

from tests.monkey import Monkey
from tests.soak import soaks


@pytest.mark.parametrize(("seed", "steps"), [(1, 100), *soaks((2, 400))])
def test_a_monkey_breaks_nothing(player, seed, steps):
    random.seed(seed)
    monkey = Monkey(player, seed)
    del monkey.weights[monkey.lose]  # it waits seconds for the solver
    for _ in range(steps):
        monkey.step()
    player.choose(language="en")
