"""Makes resources/odds.json: the chance of winning Pardon! from the end of a round.

python -m scripts.odds

The chance depends on the four run lengths, in any order, and on the shuffles left. It is the
mean, over sampled reshuffles, of the best end's chance with one shuffle fewer. Short runs are
slow to search and get fewer samples, so each mean is drawn towards a fit over all lengths:
the best of several noisy chances would be too high.
"""

from __future__ import annotations

import json
from collections import defaultdict
from itertools import combinations_with_replacement
from math import exp
from multiprocessing import Pool
from statistics import fmean

from tqdm import tqdm

from pardon_qt.engine.pardon import PardonRules, reshuffled
from pardon_qt.paths import resource
from pardon_qt.solver.budget import Budget
from pardon_qt.solver.pardon.rounds import WON, RoundSearch
from pardon_qt.solver.pardon.state import Runs

LENGTHS: list[Runs] = list(combinations_with_replacement(range(1, 14), 4))
FIRST_DEAL = 100_000_000  # far from the deals that figures are reported on
FEWEST_SAMPLES, MOST_SAMPLES = 150, 700
ENOUGH_STATES = 100_000  # after searching so many, the fewest samples are enough
FIT_WEIGHT = 60  # the fit counts as so many samples

Samples = dict[Runs, list[set[Runs]]]


def sample(runs: Runs, batch: int = 0) -> list[set[Runs]]:
    """The ends that each of some reshuffles can be played to. Each batch has other ones."""
    budget, first = (
        Budget(),
        FIRST_DEAL + (batch * len(LENGTHS) + LENGTHS.index(runs)) * MOST_SAMPLES,
    )
    samples: list[set[Runs]] = []
    while len(samples) < (MOST_SAMPLES if budget.positions < ENOUGH_STATES else FEWEST_SAMPLES):
        found = RoundSearch(reshuffled(runs, first + len(samples), 1), budget, 2 * ENOUGH_STATES)
        samples.append({tuple(sorted(end)) for end in found.ends})
    return samples


def fit(means: dict[Runs, float], samples: Samples) -> dict[Runs, float]:
    """A logistic regression, with a term for the total and one for each length."""
    terms: dict[object, list[Runs]] = defaultdict(list)
    for runs in LENGTHS[:-1]:
        for term in (("total", sum(runs) // 2), *runs):
            terms[term].append(runs)
    logits = dict.fromkeys(LENGTHS, 0.0)

    def chance(runs: Runs) -> float:
        return 1 / (1 + exp(-logits[runs]))

    for _ in range(150):
        for group in terms.values():
            slope = sum(len(samples[runs]) * (means[runs] - chance(runs)) for runs in group)
            curve = sum(len(samples[runs]) * chance(runs) * (1 - chance(runs)) for runs in group)
            for runs in group:
                logits[runs] += max(-1, min(1, slope / (2 * curve + 1)))
    return {runs: chance(runs) for runs in LENGTHS}


def chances_by_runs(samples: Samples) -> dict[str, list[float]]:
    """For each set of lengths, the chances with 1, 2, ... shuffles left."""
    chances = {runs: float(runs == WON) for runs in LENGTHS}
    rows: dict[str, list[float]] = defaultdict(list)
    for _ in PardonRules.choices["shuffles"][1:]:
        means = {
            runs: fmean(max(chances[end] for end in ends) for ends in samples[runs])
            for runs in LENGTHS
        }
        fitted = fit(means, samples)
        for runs in LENGTHS[:-1]:
            trust = len(samples[runs]) / (len(samples[runs]) + FIT_WEIGHT)
            # Where every sample was taken, the fit has nothing to add.
            trust = 1 if len(samples[runs]) == MOST_SAMPLES else trust
            chances[runs] = trust * means[runs] + (1 - trust) * fitted[runs]
            rows[" ".join(map(str, runs))].append(round(chances[runs], 4))
    return rows


def write(samples: Samples) -> None:
    lines = (
        f"{json.dumps(runs)}: {json.dumps(row)}" for runs, row in chances_by_runs(samples).items()
    )
    resource("odds.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    with Pool() as pool:
        found = tqdm(pool.imap(sample, LENGTHS), total=len(LENGTHS), disable=None)
        write(dict(zip(LENGTHS, found, strict=True)))
