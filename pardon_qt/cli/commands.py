"""What each command of pardon-cli does. Each returns the text to print, or raises `Refused`.

A command that needs the solvers imports them itself, so that the others start quickly.
"""

from __future__ import annotations

import argparse
import json
import os
import sqlite3
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from datetime import date
from pathlib import Path

from ..engine import gamefile
from ..engine.base import Rules, Status
from ..engine.game import GAMES, Game, deal_number, patience
from ..engine.text import Refused, quoted
from ..paths import history_file
from ..solver.puzzles import puzzles as puzzles_of
from ..store import statistics
from ..store.daily import daily_game
from ..store.gentle import gentle_deals
from ..store.history import History
from ..store.recovery.salvage import read
from . import desktop_entry, streams
from .review import review_as_json, review_as_text


def _rules(args: argparse.Namespace) -> Rules:
    if args.game is None:
        raise Refused("--game is missing: {known}", known=", ".join(GAMES))
    difficulty = "normal" if args.difficulty is None else args.difficulty
    return patience(args.game).of(difficulty, _single_rules(args))


def _single_rules(args: argparse.Namespace) -> list[tuple[str, object]]:
    for rule in args.rule:
        if "=" not in rule:
            raise Refused("--rule takes KEY=VALUE, not '{rule}'", rule=quoted(rule))
    return [rule.partition("=")[::2] for rule in args.rule]


def _game(args: argparse.Namespace) -> Game:
    ruled = bool(args.rule) or args.difficulty is not None
    if ruled and (args.saved, args.id) != (None, None):
        raise Refused("a game of the history has its own rules, so no others can be chosen")
    dealt = args.deal is not None or (args.file is None and (ruled or args.game is not None))
    if dealt + sum(each is not None for each in (args.file, args.saved, args.id)) != 1:
        raise Refused("name one game: a FILE, --game with --deal, --saved or --id")
    if args.saved is not None:
        with _history() as stored:
            return _saved_game(stored, patience(args.saved).game)
    if args.id is not None:
        with _history() as stored:
            record = stored.record(args.id)
        game = record.decisive_game()
        # The player may have undone moves of a win, which is still the whole line.
        return game.seek(len(game.moves)) if record.won else game
    name = None if args.game is None else patience(args.game).game
    choice = gamefile.Choice(args.difficulty, _single_rules(args), game=name)
    if args.file == "-":
        return gamefile.loads(streams.read_input(gamefile.MOST_BYTES + 1), choice)
    if args.file is not None:
        return gamefile.load(args.file, choice)
    rules = _rules(args)
    if args.deal is None:
        raise Refused("--deal is missing")
    return Game.start(rules, deal_number(args.deal))


def _saved_game(stored: History, name: str) -> Game:
    table = next((table for table in stored.tables() if table.game == name), None)
    if table is None:
        raise Refused("there is no saved game of {game}", game=GAMES[name].title)
    record, today = stored.record(table.id), date.today()
    if record.daily is None or not record.untouched:
        return record.game
    # The window would put today's game in the place of an untouched daily deal.
    number = stored.daily(name, today)
    return daily_game(name, today) if number is None else stored.record(number).game


@contextmanager
def _history() -> Iterator[History]:
    try:
        with closing(read(history_file())) as stored:
            stored.db.execute("BEGIN")  # one view, while the window goes on writing
            yield stored
    except (OSError, sqlite3.Error) as error:
        raise Refused("{file}: {reason}", file=history_file(), reason=error) from None


def history(args: argparse.Namespace) -> str:
    keys = ("id", "game", "deal", "difficulty", "started", "outcome", "counts", "daily", "seconds")
    with _history() as stored:
        rows = [
            {key: getattr(entry, key) for key in keys}
            | {"counts": bool(entry.counts), "seconds": round(entry.seconds, 1)}
            | (_only_in_json(stored, entry) if args.json else _only_in_text(entry))
            for entry in statistics.recent(stored, count=-1 if args.last is None else args.last)
        ]
    if args.json:
        return json.dumps(rows)
    return "  ".join(keys) if args.last == 0 else _columns(keys, [row.values() for row in rows])


def _only_in_json(stored: History, entry: statistics.Entry) -> dict[str, object]:
    return {"layout": bool(entry.layout), "lines": statistics.lines(stored, entry.id)}


def _only_in_text(entry: statistics.Entry) -> dict[str, object]:
    return {"deal": "layout"} if entry.layout else {}


def stats(args: argparse.Namespace) -> str:
    with _history() as stored:
        rows = statistics.summaries(stored)
    if args.json:
        return json.dumps([row._asdict() for row in rows])
    if args.csv:
        return statistics.as_csv(rows).rstrip("\n")
    return _columns(statistics.Summary._fields, rows)


def _columns(headings: Sequence[str], rows: Sequence[Iterable[object]]) -> str:
    lines = [headings, *(["-" if cell is None else str(cell) for cell in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    text = "\n".join("  ".join(map(str.ljust, line, widths)).rstrip() for line in lines)
    return text if rows else "No game has been played yet."


def puzzles(args: argparse.Namespace) -> str:
    if args.habit is None:
        listed = puzzles_of(args.game)
    else:
        from ..solver.drills import drills

        listed = [drill.puzzle for drill in drills(args.game, args.habit)]
    if args.json:
        return json.dumps([puzzle._asdict() for puzzle in listed])
    rows = [(puzzle.id, puzzle.level, " ".join(puzzle.solution)) for puzzle in listed]
    return _columns(("id", "level", "solution"), rows)


def gentle(args: argparse.Namespace) -> str:
    deals = gentle_deals(patience(args.game)())
    return json.dumps(deals) if args.json else "\n".join(map(str, deals))


def desktop(args: argparse.Namespace) -> str:
    installed = args.action == "install"
    desktop_entry.set_installed(installed)
    return f"Pardon! is {'now' if installed else 'no longer'} in your application menu."


def show(args: argparse.Namespace) -> str:
    game = _game(args)
    legal = [str(move) for move in game.position.moves]
    if args.json:
        state = {"rules": game.rules.values, "status": game.status.value, "legal": legal}
        return json.dumps(gamefile.describe(game) | state | game.position.describe())
    cards = f"deal {game.deal}" if game.layout is None else "layout"
    return (
        f"{game.rules.title}, {cards}, {game.rules.difficulty}, "
        f"moves played: {game.cursor}\n{game.position}\n"
        f"status: {game.status.value}\nlegal: {' '.join(legal) or '-'}"
    )


def solve(args: argparse.Namespace) -> str:
    from ..solver import registry

    game = _game(args)
    if game.awaits_real_shuffle and not args.json:
        return _with_rules(_this_round(game, args.seconds), game)
    solution = registry.solve(game.position, args.seconds)
    verdict, moves = solution.verdict.value, [str(move) for move in solution.moves]
    if args.json:
        return json.dumps(solution._asdict() | {"verdict": verdict, "moves": moves})
    effort = f"{verdict}: {solution.positions} positions in {solution.seconds:.2f} s"
    return _with_rules(f"{effort}\n{' '.join(moves)}".rstrip(), game)


def _this_round(game: Game, seconds: float) -> str:
    from ..engine.grid import Grid
    from ..engine.layouts.grid import next_round
    from ..solver.this_round import reach

    found = reach(game.position, seconds)
    end = game.play_all(found.moves).position
    effort = f"{found.positions} positions in {found.seconds:.2f} s"
    lines = [f"{str(found.words).lower()}: {effort}", " ".join(map(str, found.moves))]
    if isinstance(end, Grid) and end.status is not Status.WON:
        lines += [
            "Only you know the next reshuffle. Play these moves, reshuffle, and fill in the rest:",
            f"{game.rules.title}, {game.rules.difficulty}",
            next_round(end),
        ]
    return "\n".join(filter(None, lines))


def _with_rules(answer: str, game: Game) -> str:
    """A layout leaves much unsaid, so the answer repeats what was understood."""
    if game.layout is None:
        return answer
    rules = game.rules
    values = ", ".join(f"{name}={value}".lower() for name, value in rules.values.items())
    return f"{answer}\nrules: {rules.title}, {rules.difficulty} ({values}), {game.position.stage}"


def habits(args: argparse.Namespace) -> str:
    from ..solver.habits import HABITS

    keys = ("id", "name", "text")
    rows = [(each.id, str(each.name), str(each.text)) for each in HABITS[patience(args.game).game]]
    if args.json:
        return json.dumps([dict(zip(keys, row, strict=True)) for row in rows])
    return _columns(keys, rows)


def advise(args: argparse.Namespace) -> str:
    from ..solver import hints

    game = _game(args)
    advice = hints.advise(game.position, args.by)
    move, reason = (part and str(part) for part in (advice.move, advice.reason))
    if args.json:
        told = {"move": move, "line": [*map(str, advice.line)], "reason": reason}
        return json.dumps(advice._asdict() | told)
    chance = None if advice.chance is None else f"chance: {advice.chance:.0%}"
    lines = (move or "no move", reason, chance)
    return _with_rules("\n".join(str(line) for line in lines if line), game)


def review(args: argparse.Namespace) -> str:
    from ..solver.review import review_at_once

    game = _game(args)
    chances, findings = review_at_once(game.without_redo())
    if args.json:
        return review_as_json(chances, findings)
    return _with_rules(review_as_text(findings), game)


@contextmanager
def _working_in(folder: Path) -> Iterator[None]:
    """Python has this as `contextlib.chdir` from 3.11 on."""
    before = Path.cwd()
    os.chdir(folder)
    try:
        yield
    finally:
        os.chdir(before)


def survey(args: argparse.Namespace) -> str:
    from .survey import survey_coach, survey_pupil, survey_solver

    first, dash, last = args.deals.partition("-")
    deals = range(deal_number(first), deal_number(last if dash else first) + 1)
    if not deals:
        raise Refused("--deals must name the lower deal first, not '{deals}'", deals=args.deals)
    if args.by == "habits" and not args.coach:
        raise Refused("--by goes with --coach")
    if args.without and args.by != "habits":
        raise Refused("--without goes with --coach --by habits")
    # A worker starts as `python -c`, which would import a stray signal.py from the working folder.
    with _working_in(Path(sys.executable).parent):
        if args.by == "habits":
            result = survey_pupil(_rules(args), deals, args.without, args.jobs)
        elif args.coach:
            result = survey_coach(_rules(args), deals, args.jobs)
        else:
            result = survey_solver(_rules(args), deals, args.seconds, args.jobs)
    if args.json:
        return json.dumps(result)
    low, high = result.pop("interval")
    counts = ", ".join(f"{name}: {value}" for name, value in result.items())
    return f"{counts}\n95% interval: {low:.1%} to {high:.1%}"
