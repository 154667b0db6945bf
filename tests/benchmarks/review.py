"""What a review costs, and how far it can be trusted.

python -m tests.benchmarks.review            the window's time, by the game's length
python -m tests.benchmarks.review GAME A-B   slips, skill, time and false reasons, for each player

`--log FILE` adds a line of JSON for each game. The games that it holds are not played again, so the
same command resumes a run or sums it up.
"""

import argparse
import json
import os
import sys
import tempfile
import time
from itertools import product
from pathlib import Path
from statistics import fmean, median, pstdev

from PySide6.QtCore import QEventLoop
from PySide6.QtWidgets import QApplication

from pardon_qt.api import Status
from pardon_qt.engine.game import Game
from pardon_qt.solver.review import review_at_once
from tests import players
from tests.helpers import deal
from tests.reasons import false_reasons
from tests.ui.player import Player

PLAYERS = ("at_random", "plain", "careful", "pupil", "coach")


def forget_all_answers():
    for name, module in list(sys.modules.items()):
        for each in vars(module).values() if name.startswith("pardon_qt.solver") else ():
            if hasattr(each, "cache_clear"):
                each.cache_clear()


def measured(name, number, player):
    game = players.played(getattr(players, player), name, number)
    game = game.again(map(str, game.moves))  # A position remembers its moves and its finish.
    forget_all_answers()
    begun = time.process_time()
    _, findings = review_at_once(game)
    return {
        "game": name,
        "deal": number,
        "player": player,
        "seconds": round(time.process_time() - begun, 2),
        "won": game.status is Status.WON,
        "skill": findings.skill,
        "slips": [slip.habit.id for slip in findings.slips],
        "mistakes": len(findings.mistakes),
        "false": false_reasons(game, findings),
    }


def share(truths):
    return f"{sum(truths)} of {len(truths)}" + (f" ({fmean(truths):.1%})" if truths else "")


def skills(rows):
    return [row["skill"] for row in rows if row["skill"] is not None]


def mean_skill(rows):
    told = skills(rows)
    return f"{fmean(told):.1f} (sd {pstdev(told):.1f}, {len(told)} games)" if told else "none"


def summarize(player, rows):
    won, lost = ([row for row in rows if row["won"] == result] for result in (True, False))
    seconds = sorted(row["seconds"] for row in rows)
    slips, mistakes = sum(len(row["slips"]) for row in rows), sum(row["mistakes"] for row in rows)
    false = [f"deal {row['deal']}, {words}" for row in rows for words in row["false"]]
    print(
        f"{player}: won {share([row['won'] for row in rows])}",
        f"lost games with a slip: {share([bool(row['slips']) for row in lost])}; of the others,"
        f" without a real choice: {share([r['skill'] is None for r in lost if not r['slips']])}",
        f"a game has {slips / len(rows):.2f} slips and {mistakes / len(rows):.2f} mistakes",
        f"skill: {mean_skill(rows)}; won: {mean_skill(won)}; lost: {mean_skill(lost)}",
        f"CPU: median {median(seconds):.1f} s, 95% within {seconds[len(rows) * 95 // 100]:.1f} s;"
        f" within 10 s: {share([each <= 10 for each in seconds])}",
        f"reasons: {slips + mistakes} checked, {len(false)} false",
        *false,
        sep="\n  ",
    )


def of_many_games(name, deals, names, log):
    first, last = map(int, deals.split("-"))
    earlier = map(json.loads, log.read_text().splitlines() if log.exists() else ())
    done = {(row["game"], row["deal"], row["player"]): row for row in earlier}
    rows = {player: [] for player in names}
    for number, player in product(range(first, last + 1), names):
        if (row := done.get((name, number, player))) is None:
            row = measured(name, number, player)
            with log.open("a") as file:
                print(json.dumps(row), file=file)
        rows[player].append(row)
    for player in names:
        summarize(player, rows[player])
    if {"coach", "plain"} <= rows.keys():
        pairs = product(skills(rows["coach"]), skills(rows["plain"]))
        print("a coach's game above a plain one, in all pairs:", share([a > b for a, b in pairs]))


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
    parser.add_argument("--players", nargs="+", choices=PLAYERS, default=PLAYERS)
    parser.add_argument("--log", type=Path, default=os.devnull)
    args = parser.parse_args()
    if args.deals:
        of_many_games(args.game, args.deals, args.players, args.log)
    else:
        of_the_window()
