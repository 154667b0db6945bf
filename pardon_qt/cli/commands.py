"""What each command of pardon-cli does. Each returns the text to print, or raises `Refused`.

A command that needs the solvers imports them itself, so that the others start quickly.
"""

import argparse
import json
from collections.abc import Iterable, Sequence

from ..engine import gamefile
from ..engine.base import Status
from ..engine.game import Game, patience
from ..solver.puzzles import puzzles as puzzles_of
from ..store import statistics
from ..store.gentle import gentle_deals
from . import desktop_entry
from .chosen import chosen_game, open_history
from .review import review_as_json, review_as_text


def history(args: argparse.Namespace) -> str:
    keys = ("id", "game", "deal", "difficulty", "started", "outcome", "counts", "daily", "seconds")
    rows = []
    with open_history() as stored:
        for entry in statistics.recent(stored, count=args.last):
            row = {key: getattr(entry, key) for key in keys}
            row |= {"counts": bool(entry.counts), "seconds": round(entry.seconds, 1)}
            if args.json:
                row |= {"layout": bool(entry.layout), "lines": statistics.lines(stored, entry.id)}
            elif entry.layout:
                row["deal"] = "layout"
            rows.append(row)
    if args.json:
        return json.dumps(rows)
    return "  ".join(keys) if args.last == 0 else _columns(keys, [row.values() for row in rows])


def stats(args: argparse.Namespace) -> str:
    with open_history() as stored:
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
    game = chosen_game(args)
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

    game = chosen_game(args)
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

    game = chosen_game(args)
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

    game = chosen_game(args)
    chances, findings = review_at_once(game.without_redo())
    if args.json:
        return review_as_json(chances, findings)
    return _with_rules(review_as_text(findings), game)


def survey(args: argparse.Namespace) -> str:
    from .survey import figures

    result = figures(args)
    if args.json:
        return json.dumps(result)
    low, high = result.pop("interval")
    counts = ", ".join(f"{name}: {value}" for name, value in result.items())
    return f"{counts}\n95% interval: {low:.1%} to {high:.1%}"
