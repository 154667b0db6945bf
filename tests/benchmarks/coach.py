"""The coach's wins, and the fifth in which the chance that it tells is furthest off:

python -m tests.benchmarks.coach GAME A-B [--difficulty D] [--details] [--every-move] [--jobs J]

The line of each hint is followed to its end. With --every-move, a hint is asked for at every move.
--details adds every fifth, the time of a hint, and the wins of random and of greedy play.
"""

import argparse
import math
import random
import time
from functools import partial
from statistics import fmean, quantiles

from pardon_qt.api import advise
from pardon_qt.cli.survey import each_deal, interval
from pardon_qt.engine.base import Status
from tests.helpers import deal

WELL_FILLED = 30  # games, since the chances of one game rise and fall together
MOST_MOVES = 3000  # Greedy play can move a part of a pile to and fro for ever.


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
    for _ in range(MOST_MOVES):
        if position.status in (Status.WON, Status.LOST):
            break
        position = position.play(choose(position, dice))
    return position.status is Status.WON


def share(results):
    low, high = interval(sum(results), len(results))
    return f"{fmean(results):.1%} ({100 * low:.1f}–{100 * high:.1f})"


def fifths(games):
    """For each fifth: its number of games, how far off it is, and that in words."""
    for fifth in range(5):
        told = [
            (won, inside)
            for won, _, chances, _ in games
            if (inside := [c for c in chances if c is not None and min(4, int(c * 5)) == fifth])
        ]
        if count := sum(len(inside) for _, inside in told):
            chance = sum(sum(inside) for _, inside in told) / count
            off = sum(won * len(inside) for won, inside in told) / count - chance
            # The error takes each game as one sample, however many chances it tells.
            misses = (sum(won - c - off for c in inside) for won, inside in told)
            error = 196 * math.hypot(*misses) / count
            words = f"told {chance:.0%}, won {chance + off:.0%} ± {error:.0f}, in {len(told)} games"
            yield len(told), abs(off), words


def summarize(preset, games):
    filled = [(off, words) for count, off, words in fifths(games) if count >= WELL_FILLED]
    _, worst = max(filled, default=(0, "none is well filled"))
    print(f"| {preset} | {len(games)} | {share([won for won, *_ in games])} | {worst} |")


def details(games):
    print(*(words for _, _, words in fifths(games)), sep="\n")
    if turns := [turns for won, _, _, turns in games if won]:
        print(f"{fmean(turns):.1f} turns or reshuffles in a won game")
    seconds = [each for _, times, _, _ in games for each in times]
    usual = quantiles(seconds, n=100)[94]
    print(f"{len(seconds)} hints: 95% within {usual:.2f} s, the slowest {max(seconds):.2f} s")
    print(f"{fmean(chances[0] is not None for _, _, chances, _ in games):.1%} told a first chance")


def main(args):
    first, last = map(int, args.deals.split("-"))
    deals, table = range(first, last + 1), (args.game, args.difficulty)
    games = each_deal(partial(coached, *table, args.every_move), deals, args.jobs)
    summarize(", ".join(table), games)
    if args.details:
        details(games)
        for choose in (at_random, greedy):
            results = each_deal(partial(wins, choose, *table), deals, args.jobs)
            print(choose.__name__, share(results))


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("game")
    parser.add_argument("deals")
    parser.add_argument("--difficulty", default="normal")
    parser.add_argument("--details", action="store_true")
    parser.add_argument("--every-move", action="store_true")
    parser.add_argument("--jobs", type=int)
    main(parser.parse_args())
