"""What a review costs, and how far it can be trusted.

python -m tests.benchmarks.review              the window's time, by the game's length
python -m tests.benchmarks.review GAME A-B     time and mistakes, in games with slips
python -m tests.benchmarks.review GAME A-B 0   the same, in games that follow every hint
"""

import os
import random
import statistics
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from PySide6.QtCore import QEventLoop
from PySide6.QtWidgets import QApplication

from pardon_qt.api import advise
from pardon_qt.engine.game import Game
from pardon_qt.solver.canfield import review as canfield
from pardon_qt.solver.review import review
from tests.helpers import deal
from tests.ui.player import Player

SLIPS = 0.15  # the share of hints in place of which any card is played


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
    """Seconds of CPU to the first and the last answer, the mistakes, and those that go away."""
    begun, answers = time.process_time(), review(game)
    next(answers)
    first = time.process_time() - begun
    *_, (mistakes, _) = answers
    whole = time.process_time() - begun
    costs = [
        canfield.cost(
            game.positions[cursor].as_seen(), move, better, 10 * canfield.CONFIRMING_EFFORT
        )
        for cursor, move, better, _, _ in mistakes
        if game.rules.game == "canfield"
    ]
    listed = [round(mistake.cost, 2) for mistake in mistakes]
    print(game.deal, f"{whole:.1f} s", listed, [round(cost, 2) for cost in costs], flush=True)
    below = [sum(cost < least for cost in costs) for least in (canfield.LEAST_COST, 0.03)]
    return first, whole, len(mistakes), *below


def of_many_games(name, deals, slips=SLIPS):
    first, last = map(int, deals.split("-"))
    rows = []
    for number in range(first, last + 1):
        # A new process has no answer in its caches.
        with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
            rows.append(fresh.submit(measured, played(name, number, float(slips))).result())
    firsts, wholes, listed, smaller, gone = zip(*rows, strict=True)
    print(
        f"first answer: at most {max(firsts):.2f} s; whole: median {statistics.median(wholes):.1f}"
        f" s, at most {max(wholes):.1f} s, {sum(each <= 10 for each in wholes)} of {len(rows)}"
        f" within 10 s; mistakes: {sum(listed)}; with ten times the samples, {sum(smaller)} are"
        f" too small to list, and {sum(gone)} cost under 3 points"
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
    of_many_games(*sys.argv[1:]) if sys.argv[1:] else of_the_window()
