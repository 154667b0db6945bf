"""pardon-cli: the games without a window."""

from __future__ import annotations

import argparse
import json
import math
import multiprocessing
import os
import sqlite3
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress

from . import __version__, desktop
from .engine import gamefile
from .engine.base import Rules
from .engine.game import GAMES, Game, deal_number, patience
from .engine.text import Refused, quoted
from .paths import history_file
from .request import Parser
from .solver import advise, solve, worker
from .solver.survey import MOST_JOBS, coached, survey
from .store import statistics
from .store.history import History


def main(arguments: Sequence[str] | None = None) -> int:
    multiprocessing.freeze_support()
    if sys.argv[1:] == ["--worker"]:  # how a bundle, which has no `python`, starts its solver
        worker.main()
    parser = _parser()
    args = parser.parse_args(arguments)
    try:
        print(args.run(args), flush=True)
    except Refused as refusal:
        parser.error(str(refusal))
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # the reader has had enough, as `head` does
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0


def _parser() -> Parser:
    parser = Parser(prog="pardon-cli", description="Pardon! and Canfield without a window.")
    parser.add_argument("--version", action="version", version=f"pardon-cli {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    show = commands.add_parser("show", help="the table, as text or JSON")
    _add_game(show)
    show.set_defaults(run=_show)

    solver = commands.add_parser("solve", help="can it still be won, all cards known?")
    _add_game(solver)
    solver.add_argument("--seconds", metavar="S", type=_seconds, default=30, help="default: 30")
    solver.set_defaults(run=_solve)

    coach = commands.add_parser("advise", help="the best move, from what a player can know")
    _add_game(coach)
    coach.set_defaults(run=_advise)

    many = commands.add_parser("survey", help="how many of many deals can be won")
    _add_rules(many)
    many.add_argument("--deals", metavar="A-B", required=True, help="the first and the last deal")
    many.add_argument("--seconds", metavar="S", type=_seconds, default=5, help="a deal; default: 5")
    many.add_argument("--jobs", metavar="J", type=_jobs, help="processes; default: one a core")
    many.add_argument("--coach", action="store_true", help="count the wins of following the hints")
    many.set_defaults(run=_survey)

    stats = commands.add_parser("stats", help="the player's statistics")
    form = stats.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="answer in JSON")
    form.add_argument("--csv", action="store_true", help="answer in CSV")
    stats.set_defaults(run=_stats)

    entry = commands.add_parser("desktop", help="the entry in a Linux user's application menu")
    entry.add_argument("action", choices=("install", "remove"))
    entry.set_defaults(run=_desktop)
    return parser


def _seconds(typed: str) -> float:
    with suppress(ValueError):
        if 0 < float(typed) < math.inf:
            return float(typed)
    raise argparse.ArgumentTypeError(f"must be a number above 0, not '{quoted(typed)}'")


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
    command.add_argument("file", metavar="FILE", nargs="?", help="a game file; - is standard input")
    command.add_argument("--deal", metavar="N", help="a deal number, with --game")
    command.add_argument("--saved", metavar="G", help="the game that the window would resume")
    _add_rules(command)


def _rules(args: argparse.Namespace) -> Rules:
    if args.game is None:
        raise Refused("--game is missing: {known}", known=" or ".join(GAMES))
    for rule in args.rule:
        if "=" not in rule:
            raise Refused("--rule takes KEY=VALUE, not '{rule}'", rule=quoted(rule))
    typed = [rule.split("=", 1) for rule in args.rule]
    return patience(args.game).of("normal" if args.difficulty is None else args.difficulty, typed)


def _game(args: argparse.Namespace) -> Game:
    dealt = bool(args.rule) or (args.game, args.deal, args.difficulty) != (None, None, None)
    if dealt + (args.file is not None) + (args.saved is not None) != 1:
        raise Refused("name one game: a FILE, --game with --deal, or --saved")
    if args.saved is not None:
        name = patience(args.saved).game
        with _history() as history:
            if name not in (tables := history.tables()):
                raise Refused("there is no saved game of {game}", game=GAMES[name].title)
            return history.record(tables[name]).game
    if args.file is not None:
        return gamefile.read(sys.stdin.buffer) if args.file == "-" else gamefile.load(args.file)
    rules = _rules(args)
    if args.deal is None:
        raise Refused("--deal is missing")
    return Game.start(rules, deal_number(args.deal))


@contextmanager
def _history() -> Iterator[History]:
    try:
        with closing(History.read(history_file())) as history:
            history.db.execute("BEGIN")  # one view, while the window goes on writing
            yield history
    except (OSError, sqlite3.Error) as error:
        raise Refused("{file}: {reason}", file=history_file(), reason=error) from None


def _stats(args: argparse.Namespace) -> str:
    with _history() as history:
        rows = statistics.summaries(history)
    if args.json:
        return json.dumps([row._asdict() for row in rows])
    if args.csv:
        return statistics.as_csv(rows).rstrip("\n")
    lines = [statistics.Summary._fields, *(["-" if v is None else str(v) for v in r] for r in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    table = "\n".join("  ".join(map(str.ljust, line, widths)).rstrip() for line in lines)
    return table if rows else "No game has been played yet."


def _desktop(args: argparse.Namespace) -> str:
    installed = args.action == "install"
    desktop.set_installed(installed)
    return f"Pardon! is {'now' if installed else 'no longer'} in your application menu."


def _show(args: argparse.Namespace) -> str:
    game = _game(args)
    legal = [str(move) for move in game.position.moves]
    if args.json:
        state = {"status": game.status.value, "legal": legal}
        return json.dumps(gamefile.describe(game) | state | game.position.describe())
    return (
        f"{game.rules.title}, deal {game.deal}, {game.rules.difficulty}, "
        f"moves played: {game.cursor}\n{game.position}\n"
        f"status: {game.status.value}\nlegal: {' '.join(legal) or '-'}"
    )


def _solve(args: argparse.Namespace) -> str:
    solution = solve(_game(args).position, args.seconds)
    verdict, moves = solution.verdict.value, [str(move) for move in solution.moves]
    if args.json:
        return json.dumps(solution._asdict() | {"verdict": verdict, "moves": moves})
    effort = f"{verdict}: {solution.positions} positions in {solution.seconds:.2f} s"
    return f"{effort}\n{' '.join(moves)}".rstrip()


def _advise(args: argparse.Namespace) -> str:
    advice = advise(_game(args).position)
    move, reason = (part and str(part) for part in (advice.move, advice.reason))
    if args.json:
        return json.dumps({"move": move, "chance": advice.chance, "reason": reason})
    chance = None if advice.chance is None else f"chance: {advice.chance:.0%}"
    return "\n".join(str(line) for line in (move or "no move", reason, chance) if line)


def _survey(args: argparse.Namespace) -> str:
    first, dash, last = args.deals.partition("-")
    deals = range(deal_number(first), deal_number(last if dash else first) + 1)
    if not deals:
        raise Refused("--deals must name the lower deal first, not '{deals}'", deals=args.deals)
    if args.coach:
        result = coached(_rules(args), deals, args.jobs)
    else:
        result = survey(_rules(args), deals, args.seconds, args.jobs)
    if args.json:
        return json.dumps(result)
    low, high = result.pop("interval")
    counts = ", ".join(f"{name}: {value}" for name, value in result.items())
    return f"{counts}\n95% interval: {low:.1%} to {high:.1%}"


if __name__ == "__main__":
    sys.exit(main())
