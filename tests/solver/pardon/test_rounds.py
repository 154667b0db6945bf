import random
from dataclasses import replace

import pytest

from pardon_qt.engine.pardon import reshuffled
from pardon_qt.solver.budget import Budget
from pardon_qt.solver.pardon.rounds import WON, RoundSearch, search_for_win
from tests.helpers import deal
from tests.reachable import reachable
from tests.soak import soaks


@pytest.mark.parametrize("seed", [*range(5, 15), *soaks(*range(15, 35))])
def test_a_round_has_the_ends_that_plain_search_finds(seed):
    runs = random.Random(seed).choices(range(3, 10), k=4)
    start = replace(deal("pardon", seed, shuffles=1).position, places=reshuffled(runs, seed, 1))
    ends = {position.runs for position, afters in reachable(start).items() if not afters}
    found = set(RoundSearch(start.places, Budget(), 1e9).ends)
    assert WON in found <= ends if WON in ends else found == ends


def test_the_forecast_loses_no_end():
    def every_order(order, seen):
        """The run lengths of each end, with no move left out."""
        seen.add(order)
        gaps = [at for at, card in enumerate(order) if card is None]
        live = [at for at in gaps if order[at - 1] is not None and order[at - 1] % 13 != 12]
        if not live:
            yield replace(start, places=order).runs
        for gap in live:
            after, moved = list(order), order[gap - 1] + 1
            after[gap], after[order.index(moved)] = moved, None
            if tuple(after) not in seen:
                yield from every_order(tuple(after), seen)

    start = deal("pardon", 1).position
    for seed in range(1, 150):
        places = reshuffled(random.Random(seed).choices(range(5, 12), k=4), seed, 1)
        ends, found = set(every_order(places, set())), set(RoundSearch(places, Budget(), 1e9).ends)
        assert WON in found <= ends if WON in ends else found == ends, seed
        assert (WON in search_for_win(places, Budget(), 1e9).ends) == (WON in ends), seed
