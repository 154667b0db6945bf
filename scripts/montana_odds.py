"""Makes resources/montana-odds.json: python -m scripts.montana_odds [SAMPLES]

The file has the coach's chance after a round, by the rule `gaps`, the shuffles left and the cards
in runs. The coach plays one round from each of many reshuffles. The chance with one more shuffle is
then the mean of the chances at those rounds' ends, weighted by how alike their starts are.
The coach chooses its ends by the file as it was, so a second run refines it.
"""

import json
import math
import random
import sys
from functools import partial
from statistics import fmean

from pardon_qt.cli.survey import each_deal
from pardon_qt.engine.cards import DECK
from pardon_qt.engine.grid import Places
from pardon_qt.engine.montana import FULL_RUN, TWOS, Montana, MontanaRules, reshuffled
from pardon_qt.paths import resource
from pardon_qt.solver.budget import Budget
from pardon_qt.solver.montana import beam, coach, odds, rounds
from pardon_qt.solver.pardon.state import Runs
from pardon_qt.solver.registry import no_collection

FIRST_DEAL = 100_000_001
BANDWIDTH = 5  # cards, of the Gaussian kernel
SHUFFLES = len(MontanaRules.choices["shuffles"])


def sample(gaps: str, deal: int) -> tuple[int, Runs]:
    """The cards in runs at a round's start, and the runs at its end."""
    dice = random.Random(deal)
    mean = dice.uniform(0, FULL_RUN)
    lengths = [min(FULL_RUN, max(0, round(dice.gauss(mean, 3)))) for _ in TWOS]
    if gaps == "runs":  # With four runs, Pardon!'s odds apply.
        lengths[dice.randrange(4)] = 0
    runs: list[Places] = [DECK[two : two + n] for two, n in zip(TWOS, lengths, strict=True)]
    start = Montana(MontanaRules(2, gaps), deal, reshuffled(runs, gaps, deal, 1))
    with no_collection():
        return sum(lengths), rounds.best_plan(start, coach.WIDTH, Budget()).end.runs


def table_of(gaps: str, samples: list[tuple[int, Runs]]) -> odds.Table:
    table: odds.Table = []
    for left in range(SHUFFLES - 1):
        at_the_ends = [odds.chance(gaps, left, end, table) for _, end in samples]
        row = []
        for placed in range(beam.WON):
            near = [math.exp(-(((start - placed) / BANDWIDTH) ** 2) / 2) for start, _ in samples]
            row.append(fmean(map(float.__mul__, near, at_the_ends)) / fmean(near))
        table.append([min(0.9999, round(each, 4)) for each in row])
    return table


if __name__ == "__main__":
    deals = range(FIRST_DEAL, FIRST_DEAL + int(sys.argv[1] if sys.argv[1:] else 400))
    rules = map(str, MontanaRules.choices["gaps"])
    found = {gaps: table_of(gaps, each_deal(partial(sample, gaps), deals)) for gaps in rules}
    resource("montana-odds.json").write_text(json.dumps(found, separators=(",", ":")) + "\n")
