"""Goes through many deals, on all cores."""

import argparse
import math
import os
import sys
import time
from collections import Counter
from collections.abc import Callable, Collection
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from ..engine.base import Rules, Status
from ..engine.game import deal_number
from ..engine.text import Refused
from ..solver.answers import Verdict
from ..solver.habits import habit_of
from ..solver.registry import pupil_of, solve
from ..solver.turning_point import best_play
from . import MOST_JOBS
from .chosen import chosen_rules
from .workers import in_order

T = TypeVar("T")


def figures(args: argparse.Namespace) -> dict[str, Any]:
    """The answer of `pardon-cli survey`."""
    first, dash, last = args.deals.partition("-")
    deals = range(deal_number(first), deal_number(last if dash else first) + 1)
    if not deals:
        raise Refused("--deals must name the lower deal first, not '{deals}'", deals=args.deals)
    if args.by == "habits" and not args.coach:
        raise Refused("--by goes with --coach")
    if args.without and args.by != "habits":
        raise Refused("--without goes with --coach --by habits")
    rules, begun, folder = chosen_rules(args), time.monotonic(), Path.cwd()
    # A worker starts as `python -c`, which would import a stray signal.py from the working folder.
    os.chdir(Path(sys.executable).parent)
    try:
        counts = (_count_wins if args.coach else _count_verdicts)(rules, deals, args)
    finally:
        os.chdir(folder)
    return counts | {"seconds": round(time.monotonic() - begun, 1)}


def _count_verdicts(rules: Rules, deals: range, args: argparse.Namespace) -> dict[str, Any]:
    """The interval takes in that each unknown deal may be winnable, or not."""
    counts = Counter(each_deal(partial(_verdict, rules, args.seconds), deals, args.jobs))
    done, won = counts.total(), counts[Verdict.WINNABLE]
    return {
        "deals": done,
        **{verdict.value: counts[verdict] for verdict in Verdict},
        "interval": [interval(won, done)[0], interval(won + counts[Verdict.UNKNOWN], done)[1]],
    }


def _count_wins(rules: Rules, deals: range, args: argparse.Namespace) -> dict[str, Any]:
    without = [habit_of(rules.game, name).id for name in args.without]
    pupil, coach = partial(pupil_wins, rules, without), partial(_coach_wins, rules)
    wins = each_deal(pupil if args.by == "habits" else coach, deals, args.jobs)
    return {"deals": len(wins), "won": sum(wins), "interval": interval(sum(wins), len(wins))}


def each_deal(work: Callable[[int], T], deals: range, jobs: int | None = None) -> list[T]:
    """After Ctrl-C, the results so far. They are in order, so quick deals are not favoured."""
    from tqdm import tqdm

    results: list[T] = []
    jobs = min(jobs or os.cpu_count() or 1, len(deals), MOST_JOBS)
    watched = sys.stderr is not None and sys.stderr.isatty()
    with suppress(KeyboardInterrupt), closing(in_order(work, deals, jobs)) as coming:
        for result in tqdm(coming, total=len(deals), disable=not watched, leave=False):
            results.append(result)
    return results


def interval(won: int, played: int) -> tuple[float, float]:
    """Wilson's 95% interval."""
    if not played:
        return 0.0, 1.0
    z = 1.96
    middle, spread = won + z * z / 2, z * math.sqrt(won * (played - won) / played + z * z / 4)
    low, high = ((middle + side * spread) / (played + z * z) for side in (-1, 1))
    return round(max(0.0, low), 4), round(high, 4)


def _verdict(rules: Rules, seconds: float, deal: int) -> Verdict:
    return solve(rules.deal(deal), seconds, shorten=False).verdict


def pupil_wins(rules: Rules, without: Collection[str], deal: int) -> bool:
    position = rules.deal(deal)
    while position.status not in (Status.WON, Status.LOST):
        for move in pupil_of(position, without).advice().line:
            position = position.play(move)
    return position.status is Status.WON


def _coach_wins(rules: Rules, deal: int) -> bool:
    return best_play(rules.deal(deal), math.inf)[1].status is Status.WON
