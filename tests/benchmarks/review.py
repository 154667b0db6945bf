"""What a review costs, and how far it can be trusted.

python -m tests.benchmarks.review            the window's time, by the game's length
python -m tests.benchmarks.review GAME A-B   time and mistakes, in games with slips

`--slips 0` follows every hint. `--resample` weighs each mistake again with ten times the samples,
which in Pardon! can take minutes for one.
"""

import argparse
import os
import random
import statistics
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from multiprocessing import get_context

from PySide6.QtCore import QEventLoop
from PySide6.QtWidgets import QApplication

from pardon_qt.api import advise
from pardon_qt.engine.game import Game
from pardon_qt.solver.canfield.coach import review as canfield
from pardon_qt.solver.pardon import coach as pardon_coach
from pardon_qt.solver.pardon import review as pardon
from pardon_qt.solver.pardon.rounds import WON
from pardon_qt.solver.review import findings, judgements
from scripts import odds
from tests.helpers import deal
from tests.ui.player import Player

SLIPS = 0.15  # the share of hints in place of which any card is played
# The table's odds have a standard error of at most 0.04, so a larger cost is not sampled again.
BEYOND_DOUBT = 0.2


def played(name, number, slips):
    game, dice = deal(name, number), random.Random(number)
    line = []
    while not game.is_over and game.cursor < 400:
        cards = [move for move in game.position.moves if move.card is not None]
        if cards and dice.random() < slips:
            line = [dice.choice(cards)]
        line = line or list(advise(game.position).line)
        game = game.play(line.pop(0))
    return game


def measured(game):
    """Seconds of CPU to the first and the last answer, and the mistakes."""
    begun, answers = time.process_time(), judgements(game)
    last = next(answers)
    first = time.process_time() - begun
    mistakes = findings(game, [each.chance for each in sorted([last, *answers])]).mistakes
    return first, time.process_time() - begun, mistakes


@cache
def resampled_odds(left, runs):
    """From ten times the reshuffles that the table of odds had, and others than those."""
    if runs == WON or not left:
        return pardon_coach.chance(left, runs)
    ends = [each for batch in range(1, 11) for each in odds.sample(runs, batch)]
    return statistics.fmean(max(pardon_coach.chance(left - 1, e) for e in each) for each in ends)


def resampled_cost(game, mistake):
    seen = game.positions[mistake.cursor].as_seen()
    if game.rules.game == "canfield":
        return canfield.cost(seen, mistake.played, mistake.better, 10 * canfield.CONFIRMING_EFFORT)
    if mistake.cost > BEYOND_DOUBT:
        return mistake.cost
    best, kept = (
        resampled_odds(seen.shuffles_left, tuple(sorted(pardon.played_out(each)[1].runs)))
        for each in (seen, seen.play(mistake.played))
    )
    return best - kept


def of_many_games(name, deals, slips, resample):
    start, last = map(int, deals.split("-"))
    firsts, wholes, costs, count = [], [], [], 0
    for number in range(start, last + 1):
        game = played(name, number, slips)
        # A new process has no answer in its caches.
        with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
            first, whole, mistakes = fresh.submit(measured, game).result()
        again = [round(resampled_cost(game, each), 3) for each in mistakes if resample]
        listed = [round(each.cost, 3) for each in mistakes]
        print(number, f"{first:.2f} s, {whole:.1f} s", listed, again, flush=True)
        firsts.append(first)
        wholes.append(whole)
        costs += again
        count += len(listed)
    least = {"pardon": pardon, "canfield": canfield}[name].LEAST_COST
    print(
        f"first answer: at most {max(firsts):.2f} s; whole: median {statistics.median(wholes):.1f}"
        f" s, at most {max(wholes):.1f} s, {sum(each <= 10 for each in wholes)} of {len(wholes)}"
        f" within 10 s; mistakes: {count}; of {len(costs)} with ten times the samples,"
        f" {sum(cost < least for cost in costs)} are too small to list,"
        f" and {sum(cost < least / 2 for cost in costs)} are under half of that"
    )


def seconds_of_cpu(moves):
    player = Player(None)
    player.start(Game.start(deal("canfield", 2).rules, 2, ["turn"] * moves))
    begun, loop = time.process_time(), QEventLoop()
    player.keys("Ctrl+E")
    review = player.model.shown.review
    review.updated.connect(lambda: review.complete and loop.quit())
    loop.exec()
    spent = time.process_time() - begun
    player.quit()
    return spent


def of_the_window():
    application = QApplication(["benchmark", "-platform", "offscreen"])
    with tempfile.TemporaryDirectory() as os.environ["PARDON_QT_HOME"]:
        _, few, many = map(seconds_of_cpu, (100, 1000, 10_000))
    print(f"1,000 moves: {few:.2f} s; 10,000 moves: {many:.2f} s; ratio {many / few:.1f}")
    application.shutdown()


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("game", nargs="?")
    parser.add_argument("deals", nargs="?")
    parser.add_argument("--slips", type=float, default=SLIPS)
    parser.add_argument("--resample", action="store_true")
    args = parser.parse_args()
    if args.deals:
        of_many_games(args.game, args.deals, args.slips, args.resample)
    else:
        of_the_window()
