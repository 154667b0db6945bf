"""The coach, beside random and greedy play:

python -m tests.benchmarks.coach GAME A-B [--difficulty D] [--every-move] [--jobs J]

The line of each hint is followed to its end. With --every-move, a hint is asked for at every move.
"""

import argparse
import random
import time
from functools import partial
from statistics import fmean, quantiles

from pardon_qt.api import advise
from pardon_qt.cli.survey import each_deal, interval
from pardon_qt.engine.base import Status
from tests.helpers import deal


def coached(name, difficulty, every_move, number):
    """Whether it was won, the seconds of each hint, each chance that was told, and the turns."""
    position, seconds, chances, turns = deal(name, number, difficulty).position, [], [], 0
    while position.status is not Status.WON:
        begun = time.process_time()
        advice = advise(position)
        seconds.append(time.process_time() - begun)
        if not advice.line:
            break
        chances.append(advice.chance)
        for move in advice.line[: 1 if every_move else None]:
            position = position.play(move)
            turns += move.card is None
    return position.status is Status.WON, seconds, chances, turns


def at_random(position, dice):
    return dice.choice(position.moves)


def greedy(position, dice):
    """Lengthens a run; or else goes home, plays the reserve, plays any card, turns."""

    def liking(move):
        if position.rules.all_cards_show:
            return sum(position.play(move).runs)
        return move.to == "F", move.card in position.reserve, move.card is not None

    return max(position.moves, key=lambda move: (liking(move), dice.random()))


def wins(choose, name, difficulty, number):
    position, dice = deal(name, number, difficulty).position, random.Random(number)
    while position.status in (Status.PLAYING, Status.STUCK):
        position = position.play(choose(position, dice))
    return position.status is Status.WON


def report(who, results):
    low, high = interval(sum(results), len(results))
    print(f"{who}: {sum(results)} of {len(results)}, {fmean(results):.1%} ({low:.1%}–{high:.1%})")


def main(args):
    first, last = map(int, args.deals.split("-"))
    deals, table = range(first, last + 1), (args.game, args.difficulty)
    for choose in (at_random, greedy):
        report(choose.__name__, each_deal(partial(wins, choose, *table), deals, args.jobs))
    summarize(each_deal(partial(coached, *table, args.every_move), deals, args.jobs))


def summarize(games):
    report("coach", [won for won, _, _, _ in games])
    if turns := [turns for won, _, _, turns in games if won]:
        print(f"{fmean(turns):.1f} turns or reshuffles in a won game")
    if seconds := [each for _, times, _, _ in games for each in times]:
        usual = quantiles(seconds, n=100)[94]
        print(f"{len(seconds)} hints: 95% within {usual:.2f} s, the slowest {max(seconds):.2f} s")
    print(f"{fmean(chances[0] is not None for _, _, chances, _ in games):.1%} told a first chance")
    told = [(c, won) for won, _, chances, _ in games for c in chances if c is not None]
    for fifth in range(5):
        if group := [(c, won) for c, won in told if min(4, int(c * 5)) == fifth]:
            chance, won = map(fmean, zip(*group, strict=True))
            print(f"fifth {fifth + 1}: {len(group)} chances, told {chance:.1%}, won {won:.1%}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("game")
    parser.add_argument("deals")
    parser.add_argument("--difficulty", default="normal")
    parser.add_argument("--every-move", action="store_true")
    parser.add_argument("--jobs", type=int)
    main(parser.parse_args())
