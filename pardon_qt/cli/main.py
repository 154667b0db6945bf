"""Reads the arguments of pardon-cli, and runs the command that they name."""

import argparse
import math
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress

from .. import __version__
from ..engine.text import Refused, quoted
from ..solver import is_compiled
from ..solver.answers import ADVISORS
from . import MOST_JOBS, commands
from .parser import DIFFICULTIES, GAME_NAMES, TITLES, Parser


def main(arguments: Sequence[str] | None = None) -> int:
    if getattr(sys, "frozen", False):  # A bundle starts a survey's workers by running itself.
        import multiprocessing

        multiprocessing.freeze_support()
    if sys.argv[1:] == ["--worker"]:  # how a bundle, which has no `python`, starts its solver
        from ..solver.worker import process

        process.main()
    if sys.argv[1:] == ["--worker", "deck"]:
        from ..decks.process import main as draw_deck

        draw_deck()
    parser = _parser()
    args = parser.parse_args(arguments)
    try:
        parser.answer(f"{args.run(args)}\n")
    except Refused as refusal:
        parser.error(str(refusal))
    except KeyboardInterrupt:
        return 130
    return 0


class _Version(argparse.Action):
    """Works the version out only when it is asked for, because that loads a solver."""

    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        assert isinstance(parser, Parser)
        parser.answer(f"pardon-cli {__version__}{' (compiled solver)' if is_compiled() else ''}\n")
        parser.exit()


def _parser() -> Parser:
    parser = Parser(prog="pardon-cli", description=f"Patiences without a window: {TITLES}.")
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    subparsers = parser.add_subparsers(required=True, metavar="COMMAND")

    def add(run: Callable[[argparse.Namespace], str], summary: str, *formats: str) -> Parser:
        command = subparsers.add_parser(run.__name__, help=summary)
        command.set_defaults(run=run)
        choice = command.add_mutually_exclusive_group() if formats else command
        for name in formats:
            choice.add_argument(f"--{name}", action="store_true", help=f"answer in {name.upper()}")
        return command

    _add_game(add(commands.show, "the position, as text or JSON", "json"))
    solver = add(commands.solve, "can it still be won, all cards known?", "json")
    _add_game(solver)
    solver.add_argument("--seconds", metavar="S", type=_seconds, default=30, help="default: 30")
    advisor = add(commands.advise, "the best move, from what a player can know", "json")
    _add_game(advisor)
    _add_by(advisor)
    _add_game(add(commands.review, "slips, skill and the moves that cost the most", "json"))

    many = add(commands.survey, "how many of many deals can be won", "json")
    _add_rules(many)
    many.add_argument("--deals", metavar="A-B", required=True, help="the first and the last deal")
    many.add_argument("--seconds", metavar="S", type=_seconds, default=5, help="a deal; default: 5")
    many.add_argument("--jobs", metavar="J", type=_jobs, help="processes; default: one a core")
    many.add_argument("--coach", action="store_true", help="count the wins of following the hints")
    _add_by(many)
    many.add_argument(
        "--without", metavar="HABIT", action="append", default=[], help="leave one habit out"
    )

    habits = add(commands.habits, "the rules of thumb that the pupil plays by", "json")
    habits.add_argument("--game", metavar="G", required=True, help=GAME_NAMES)
    listed = add(commands.puzzles, "positions to win from, with their solutions", "json")
    listed.add_argument("--game", metavar="G", required=True, help=GAME_NAMES)
    listed.add_argument("--habit", metavar="ID", help="this habit's drills instead")
    gentle = add(commands.gentle, "the numbers of the deals that forgive most", "json")
    gentle.add_argument("--game", metavar="G", required=True, help=GAME_NAMES)
    history = add(commands.history, "the player's games, newest first", "json")
    history.add_argument("--last", metavar="N", type=_count, default=-1, help="only so many")
    add(commands.stats, "the player's statistics", "json", "csv")
    entry = add(commands.desktop, "the entry in a Linux user's application menu")
    entry.add_argument("action", choices=("install", "remove"))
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


def _add_by(command: argparse.ArgumentParser) -> None:
    command.add_argument(
        "--by", choices=ADVISORS, default="coach", type=str.lower, help="habits: as the pupil would"
    )


def _add_rules(command: argparse.ArgumentParser) -> None:
    command.add_argument("--game", metavar="G", help=GAME_NAMES)
    command.add_argument("--difficulty", metavar="D", help=f"{DIFFICULTIES}; default: normal")
    command.add_argument(
        "--rule", metavar="KEY=VALUE", action="append", default=[], help="change one rule"
    )


def _add_game(command: argparse.ArgumentParser) -> None:
    command.add_argument(
        "file", metavar="FILE", nargs="?", help="a game file or a layout; - is standard input"
    )
    command.add_argument("--deal", metavar="N", help="a deal number, with --game")
    command.add_argument("--saved", metavar="G", help="the game that the window would resume")
    command.add_argument("--id", metavar="N", type=_count, help="a game of the history")
    _add_rules(command)
