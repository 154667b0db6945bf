"""Reads the arguments of pardon-cli, and runs the command that they name."""

from __future__ import annotations

import argparse
import math
import multiprocessing
import sys
from collections.abc import Sequence
from contextlib import suppress

from .. import __version__
from ..engine.game import GAMES
from ..engine.text import Refused, quoted
from ..solver import is_compiled
from ..solver.worker import process
from . import commands
from .parser import Parser
from .survey import MOST_JOBS


def main(arguments: Sequence[str] | None = None) -> int:
    multiprocessing.freeze_support()
    if sys.argv[1:] == ["--worker"]:  # how a bundle, which has no `python`, starts its solver
        process.main()
    parser = _parser()
    args = parser.parse_args(arguments)
    try:
        parser.answer(f"{args.run(args)}\n")
    except Refused as refusal:
        parser.error(str(refusal))
    except KeyboardInterrupt:
        return 130
    return 0


def _parser() -> Parser:
    parser = Parser(prog="pardon-cli", description="Pardon! and Canfield without a window.")
    version = f"pardon-cli {__version__}{' (compiled solver)' if is_compiled() else ''}"
    parser.add_argument("--version", action="version", version=version)
    subparsers = parser.add_subparsers(required=True, metavar="COMMAND")

    show = subparsers.add_parser("show", help="the position, as text or JSON")
    _add_game(show)
    show.set_defaults(run=commands.show)

    solver = subparsers.add_parser("solve", help="can it still be won, all cards known?")
    _add_game(solver)
    solver.add_argument("--seconds", metavar="S", type=_seconds, default=30, help="default: 30")
    solver.set_defaults(run=commands.solve)

    coach = subparsers.add_parser("advise", help="the best move, from what a player can know")
    _add_game(coach)
    coach.set_defaults(run=commands.advise)

    review = subparsers.add_parser("review", help="the moves that cost the most, judged likewise")
    _add_game(review)
    review.set_defaults(run=commands.review)

    many = subparsers.add_parser("survey", help="how many of many deals can be won")
    _add_rules(many)
    many.add_argument("--deals", metavar="A-B", required=True, help="the first and the last deal")
    many.add_argument("--seconds", metavar="S", type=_seconds, default=5, help="a deal; default: 5")
    many.add_argument("--jobs", metavar="J", type=_jobs, help="processes; default: one a core")
    many.add_argument("--coach", action="store_true", help="count the wins of following the hints")
    many.set_defaults(run=commands.survey)

    listed = subparsers.add_parser("puzzles", help="positions to win from, with their solutions")
    listed.add_argument("--game", metavar="G", required=True, help=" or ".join(GAMES))
    listed.add_argument("--json", action="store_true", help="answer in JSON")
    listed.set_defaults(run=commands.puzzles)

    history = subparsers.add_parser("history", help="the player's games, newest first")
    history.add_argument("--last", metavar="N", type=_count, help="only so many")
    history.add_argument("--json", action="store_true", help="answer in JSON")
    history.set_defaults(run=commands.history)

    stats = subparsers.add_parser("stats", help="the player's statistics")
    form = stats.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="answer in JSON")
    form.add_argument("--csv", action="store_true", help="answer in CSV")
    stats.set_defaults(run=commands.stats)

    entry = subparsers.add_parser("desktop", help="the entry in a Linux user's application menu")
    entry.add_argument("action", choices=("install", "remove"))
    entry.set_defaults(run=commands.desktop)
    return parser


def _seconds(typed: str) -> float:
    with suppress(ValueError):
        if 0 < float(typed) < math.inf:
            return float(typed)
    raise argparse.ArgumentTypeError(f"must be a number above 0, not '{quoted(typed)}'")


def _count(typed: str) -> int:
    with suppress(ValueError):
        if 0 <= int(typed) < 2**63:
            return int(typed)
    raise argparse.ArgumentTypeError(f"must be a whole number from 0, not '{quoted(typed)}'")


def _jobs(typed: str) -> int:
    with suppress(ValueError):
        if 1 <= int(typed) <= MOST_JOBS:
            return int(typed)
    raise argparse.ArgumentTypeError(f"must be from 1 to {MOST_JOBS}, not '{quoted(typed)}'")


def _add_rules(command: argparse.ArgumentParser) -> None:
    command.add_argument("--game", metavar="G", help=" or ".join(GAMES))
    command.add_argument("--difficulty", metavar="D", help="easy, normal (default), hard, expert")
    command.add_argument(
        "--rule", metavar="KEY=VALUE", action="append", default=[], help="change one rule"
    )
    command.add_argument("--json", action="store_true", help="answer in JSON")


def _add_game(command: argparse.ArgumentParser) -> None:
    command.add_argument(
        "file", metavar="FILE", nargs="?", help="a game file or a layout; - is standard input"
    )
    command.add_argument("--deal", metavar="N", help="a deal number, with --game")
    command.add_argument("--saved", metavar="G", help="the game that the window would resume")
    command.add_argument("--id", metavar="N", type=_count, help="a game of the history")
    _add_rules(command)
