"""The coach at normal, beside random and greedy play:

python -m tests.benchmarks.coach GAME [FIRST-]LAST [JOBS]
"""

import random
import sys
import time
from functools import partial
from statistics import fmean, quantiles

from pardon_qt.api import advise
from pardon_qt.cli.survey import each_deal, interval
from pardon_qt.engine.base import Status
from tests.helpers import deal

TIMED = 60  # in the deals up to this one, a hint is asked for at every move


def coached(name, number):
    """Whether it was won, the seconds of each hint, each chance that was told, and the turns."""
    position, seconds, chances, turns = deal(name, number).position, [], [], 0
    timed = number <= TIMED
    while position.status is not Status.WON:
        begun = time.process_time()
        advice = advise(position)
        seconds.append(time.process_time() - begun)
        if not advice.line:
            break
        chances.append(advice.chance)
        for move in advice.line[: 1 if timed else None]:
            position = position.play(move)
            turns += move.card is None
    return position.status is Status.WON, seconds * timed, chances * (not timed), turns


def at_random(position, dice):
    return dice.choice(position.moves)


def greedy(position, dice):
    """Lengthens a run; or else goes home, plays the reserve, plays any card, turns."""

    def liking(move):
        if position.rules.all_cards_show:
            return sum(position.play(move).runs)
        return move.to == "F", move.card in position.reserve, move.card is not None

    return max(position.moves, key=lambda move: (liking(move), dice.random()))


def wins(choose, name, number):
    position, dice = deal(name, number).position, random.Random(number)
    while position.status in (Status.PLAYING, Status.STUCK):
        position = position.play(choose(position, dice))
    return position.status is Status.WON


def report(who, results):
    low, high = interval(sum(results), len(results))
    print(f"{who}: {sum(results)} of {len(results)}, {fmean(results):.1%} ({low:.1%}–{high:.1%})")


def main(name, numbers, jobs=None):
    first, _, last = numbers.rpartition("-")
    deals, jobs = range(int(first or 1), int(last) + 1), jobs and int(jobs)
    for choose in (at_random, greedy):
        report(choose.__name__, each_deal(partial(wins, choose, name), deals, jobs))
    games = each_deal(partial(coached, name), deals, jobs)
    summarize(games)


def summarize(games):
    report("coach", [won for won, _, _, _ in games])
    if turns := [turns for won, _, _, turns in games if won]:
        print(f"{fmean(turns):.1f} turns or reshuffles in a won game")
    if seconds := [each for _, times, _, _ in games for each in times]:
        usual = quantiles(seconds, n=100)[94]
        print(f"{len(seconds)} hints: 95% within {usual:.2f} s, the slowest {max(seconds):.2f} s")
    told = [(c, won) for won, _, chances, _ in games for c in chances if c is not None]
    for fifth in range(5):
        if group := [(c, won) for c, won in told if min(4, int(c * 5)) == fifth]:
            chance, won = map(fmean, zip(*group, strict=True))
            print(f"fifth {fifth + 1}: {len(group)} chances, told {chance:.1%}, won {won:.1%}")


if __name__ == "__main__":
    main(*sys.argv[1:])
