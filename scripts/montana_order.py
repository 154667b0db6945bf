"""Makes resources/montana-order.json: python -m scripts.montana_order [DEALS]

It learns by expert iteration. The search looks for a win, and the weights are then moved so that
each state on the way to it ranks above others of its depth (a softmax, by Adagrad). With the
compiled solver, this takes a few minutes.
"""

import json
import math
import random
import sys
from collections import defaultdict
from collections.abc import Iterator

from pardon_qt.engine.montana import MontanaRules
from pardon_qt.paths import resource
from pardon_qt.solver.budget import Budget
from pardon_qt.solver.montana.exact.search import WinSearch, play_to_a_fork
from pardon_qt.solver.montana.exact.state import State
from pardon_qt.solver.montana.exact.value import BEFORE_A_GAP, SIZE, TABLE, value

FIRST_DEAL = 100_000_001
MAX_STATES = 6000
RIVALS = 24
SCALE = 100  # The weights are whole numbers, in hundredths of the softmax's unit.
RATE = 10


def crude_weight(index: int) -> float:
    """To begin with: cards near their final columns, and no gap behind a king."""
    rank, column = divmod(index % TABLE, 13)
    if index < BEFORE_A_GAP:
        return -15 * abs(rank - 1 - column) + 40 * (index // TABLE == 1)
    return -100 * (index < BEFORE_A_GAP + TABLE and rank == 12)


def contests(search: WinSearch, dice: random.Random) -> Iterator[list[State]]:
    """For each fork on the way to the win, the right state and then its rivals."""
    right, state = [], search.win
    while state and (before := state.before):
        if play_to_a_fork(before) is before:
            right.append(before.play(*state.step))  # as it was valued, before its siblings slept
        state = before
    for state, queue in zip(reversed(right), search.queues[1:], strict=False):
        forks = [entry[2].before for entry in dice.choices(queue, k=RIVALS if queue else 0)]
        yield [state, *(fork.play(*dice.choice(fork.steps())) for fork in forks if fork)]


def gradient(search: WinSearch, weights: list[int], dice: random.Random) -> dict[int, float]:
    slopes = defaultdict[int, float](float)
    for states in contests(search, dice):
        used: list[list[int]] = [[] for _ in states]
        values = [value(state, weights, each) for state, each in zip(states, used, strict=True)]
        odds = [math.exp((each - max(values)) / SCALE) for each in values]
        for rank, indexes in enumerate(used):
            slope = (rank == 0) - odds[rank] / sum(odds)
            for index in indexes:
                slopes[index] += slope
    return slopes


def fit(deals: int) -> list[int]:
    exact, squares = [crude_weight(index) for index in range(SIZE)], [100.0] * SIZE
    dice = random.Random(1)
    for deal in range(FIRST_DEAL, FIRST_DEAL + deals):
        weights = list(map(round, exact))
        search = WinSearch(State.of(MontanaRules().deal(deal)), weights, Budget(), MAX_STATES)
        for index, slope in gradient(search, weights, dice).items():
            squares[index] += slope * slope
            exact[index] += RATE * slope / math.sqrt(squares[index])
    return list(map(round, exact))


if __name__ == "__main__":
    fitted = fit(int(sys.argv[1] if sys.argv[1:] else 4000))
    resource("montana-order.json").write_text(json.dumps(fitted, separators=(",", ":")) + "\n")
