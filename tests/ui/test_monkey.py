import random

import pytest

from tests.monkey import Monkey


@pytest.mark.parametrize("seed", [1, 2])
def test_a_monkey_breaks_nothing(player, seed):
    random.seed(seed)
    monkey = Monkey(player, seed)
    for _ in range(400):
        monkey.step()
    player.choose(language="en")
