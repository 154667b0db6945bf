"""Fits the weights in pardon_qt/solver/canfield/coach/chance.py to games played by the hints:

python -m scripts.canfield_chance GAMES

It takes a few seconds a game. Run it after a change to the coach or to its network.
"""

import math
import sys
from statistics import fmean

from pardon_qt.api import Status, advise
from pardon_qt.cli.survey import each_deal
from pardon_qt.engine.canfield import CanfieldRules
from pardon_qt.solver.canfield.coach.chance import SAMPLES, inputs, inputs_of_the_network_alone
from pardon_qt.solver.canfield.convert import graph_of

FIRST_DEAL = 100_001
SWEEPS = 200

Row = tuple[float, ...]


def played(number: int) -> tuple[bool, list[Row], list[Row]]:
    """Whether the deal was won, and both kinds of inputs for each hint in doubt."""
    position, rows, rows_alone = CanfieldRules().deal(number), [], []
    while line := advise(position).line:
        if position.all_seen and len(position.hidden) > 1:
            graph, start = graph_of(position.as_seen())
            rows.append(inputs(graph, start, SAMPLES))
            if len(position.reserve) > 10:  # as it is in the first pass
                rows_alone.append(inputs_of_the_network_alone(graph, start))
        for move in line:
            position = position.play(move)
    return position.status is Status.WON, rows, rows_alone


def regression(cases: list[tuple[Row, bool]]) -> Row:
    """Logistic regression by Newton's method, on one centred input at a time."""
    columns = list(zip(*(row for row, _ in cases), strict=True))
    means = [fmean(column) for column in columns]
    centred = [[x - mean for x in column] for column, mean in zip(columns, means, strict=True)]
    weights, odds = [0.0] * (len(columns) + 1), [0.0] * len(cases)
    for _ in range(SWEEPS):
        for index, column in enumerate([[1.0] * len(cases), *centred]):
            slope = curve = 0.0
            for x, log_odds, (_, won) in zip(column, odds, cases, strict=True):
                told = 1 / (1 + math.exp(-log_odds))
                slope += x * (won - told)
                curve += x * x * told * (1 - told)
            weights[index] += slope / curve
            odds = [each + x * slope / curve for each, x in zip(odds, column, strict=True)]
    weights[0] -= sum(weight * mean for weight, mean in zip(weights[1:], means, strict=True))
    return tuple(round(weight, 2) for weight in weights)


def main(count: str) -> None:
    games = each_deal(played, range(FIRST_DEAL, FIRST_DEAL + int(count)), None)
    print("WEIGHTS =", regression([(row, won) for won, rows, _ in games for row in rows]))
    alone = [(row, won) for won, _, rows in games for row in rows]
    print("WEIGHTS_OF_THE_NETWORK_ALONE =", regression(alone))


if __name__ == "__main__":
    main(*sys.argv[1:])
