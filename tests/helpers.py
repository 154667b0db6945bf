"""Reference games and small tools for all tests."""

import csv
import io
import json
import math
import os
import random
import subprocess
import sys
import time
from contextlib import redirect_stdout
from dataclasses import replace
from pathlib import Path

from pardon_qt.api import deal
from pardon_qt.cli.main import main
from pardon_qt.engine import gamefile
from pardon_qt.engine.base import Move, Status

ROOT = Path(__file__).parent.parent
DATA = ROOT / "tests" / "data"
CASES = {case["name"]: case for case in json.loads((DATA / "games.json").read_text())}
VERDICTS = list(csv.DictReader((DATA / "verdicts.csv").read_text().splitlines()))


def case(name, back=0):
    """A reference game, without its last `back` moves."""
    file = CASES[name]["file"]
    return gamefile.loads(json.dumps(file | {"moves": file["moves"][: len(file["moves"]) - back]}))


def verdict_game(line):
    rules = dict(rule.split("=") for rule in line["rules"].split())
    return deal(line["game"], int(line["deal"]), **rules)


def card(name):
    return Move.parse(name).card


def wander(game, seed, steps):
    """Random play that prefers cards to the stock."""
    dice = random.Random(seed)
    for _ in range(steps):
        if moves := game.position.moves:
            weights = [1 if move.card is None else 5 for move in moves]
            game = game.play(dice.choices(moves, weights)[0])
    return game


def cli(*arguments, **options):
    command = [sys.executable, "-m", "pardon_qt.cli", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, cwd=ROOT, **options)


def printed(arguments):
    """What pardon-cli prints. It runs in this process, which saves a start."""
    with redirect_stdout(io.StringIO()) as output:
        assert main(arguments.split()) == 0
    return output.getvalue()


def answer(arguments):
    return json.loads(printed(f"{arguments} --json"))


def start_window(*arguments, **environment):
    command = [sys.executable, "-m", "pardon_qt", *map(str, arguments)]
    return subprocess.Popen(
        command, cwd=ROOT, env=os.environ | environment, stderr=subprocess.PIPE, text=True
    )


def wait_for(condition, seconds=20):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.03)
    return result


def is_at_work(worker, seconds):
    """Wine gives the asker's own times. The thread that watches the parent shows a start there."""
    return worker.num_threads() > 1 and worker.cpu_times().user > seconds


def plain_search(position, seconds=math.inf, most=math.inf):
    """The verdict of a search that knows nothing but the engine."""
    deadline, seen, stack = time.monotonic() + seconds, set(), [position]
    while stack:
        if time.monotonic() > deadline or len(seen) > most:
            return "unknown"
        position = stack.pop()
        if getattr(position.rules, "passes", None) == 0:
            position = replace(position, current_pass=1)
        if position not in seen:
            seen.add(position)
            if not position.moves and position.status is Status.WON:
                return "winnable"
            stack += map(position.play, position.moves[::-1])
    return "unwinnable"


def after(position, moves):
    for move in moves:
        position = position.play(move)
    return position


def wins(position, moves):
    return after(position, moves).status is Status.WON


def choose(model, *rules, **options):
    model.settings.change(model.options._replace(**options), {each.game: each for each in rules})


def any_move(model):
    model.play(model.game.position.moves[0])
