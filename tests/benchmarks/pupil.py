"""What the pupil wins, and what each habit is worth:

python -m tests.benchmarks.pupil GAME A-B [--jobs J]

All variants play the same deals, so a habit's worth has the interval of a paired difference.
"""

import argparse
import math
import time
from functools import partial
from statistics import fmean, stdev

from pardon_qt.cli.survey import each_deal, interval, pupil_wins
from pardon_qt.engine.game import GAMES
from pardon_qt.solver.registry import SOLVERS, pupil_of
from tests import players

TIMED_DEALS = 100


def seconds_of_answers(name, number):
    for position in players.played(players.pupil, name, number).positions:
        begun = time.process_time()
        pupil_of(position).advice()
        yield time.process_time() - begun


def main(name, deals, jobs):
    def wins(*without):
        return each_deal(partial(pupil_wins, GAMES[name](), without), deals, jobs)

    full = wins()
    low, high = interval(sum(full), len(full))
    print(f"all habits: {fmean(full):.1%} ({low:.1%}–{high:.1%})", flush=True)
    for habit in SOLVERS[name].pupil.habits:
        fewer = wins(habit.id)
        leads = [a - b for a, b in zip(full, fewer, strict=True)]
        margin = 1.96 * stdev(leads) / math.sqrt(len(leads))
        worth = f"{100 * fmean(leads):.1f} ± {100 * margin:.1f}"
        print(f"without {habit.id}: {fmean(fewer):.1%}; worth {worth} games in 100", flush=True)
    slowest = max(max(seconds_of_answers(name, number)) for number in deals[:TIMED_DEALS])
    print(f"the slowest answer in {TIMED_DEALS} games: {1000 * slowest:.0f} ms")


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("game")
    parser.add_argument("deals")
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args()
    first, last = map(int, args.deals.split("-"))
    main(args.game, range(first, last + 1), args.jobs)
