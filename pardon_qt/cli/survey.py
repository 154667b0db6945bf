"""Goes through many deals, on all cores."""

from __future__ import annotations

import math
import multiprocessing
import os
import signal
import threading
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from multiprocessing.connection import wait
from typing import Any, TypeVar

from ..engine.base import Rules, Status
from ..solver.answers import Verdict
from ..solver.registry import advise, solve

MOST_JOBS = 60  # Windows can wait for no more processes
T = TypeVar("T")


def survey_solver(rules: Rules, deals: range, seconds: float, jobs: int | None) -> dict[str, Any]:
    """The interval takes in that each unknown deal may be winnable, or not."""
    begun = time.monotonic()
    counts = Counter(each_deal(partial(_verdict, rules, seconds), deals, jobs))
    done, won = counts.total(), counts[Verdict.WINNABLE]
    return {
        "deals": done,
        **{verdict.value: counts[verdict] for verdict in Verdict},
        "interval": [interval(won, done)[0], interval(won + counts[Verdict.UNKNOWN], done)[1]],
        "seconds": round(time.monotonic() - begun, 1),
    }


def survey_coach(rules: Rules, deals: range, jobs: int | None) -> dict[str, Any]:
    begun = time.monotonic()
    results = each_deal(partial(_coach_wins, rules), deals, jobs)
    return {
        "deals": len(results),
        "won": sum(results),
        "interval": interval(sum(results), len(results)),
        "seconds": round(time.monotonic() - begun, 1),
    }


def each_deal(work: Callable[[int], T], deals: range, jobs: int | None = None) -> list[T]:
    """After Ctrl-C, the results so far. They are in order, so quick deals are not favoured."""
    from tqdm import tqdm

    results: list[T] = []
    jobs = min(jobs or os.cpu_count() or 1, len(deals), MOST_JOBS)
    with suppress(KeyboardInterrupt), multiprocessing.Pool(jobs, _begin_work) as pool:
        for result in tqdm(pool.imap(work, deals), total=len(deals), disable=None, leave=False):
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


def _coach_wins(rules: Rules, deal: int) -> bool:
    position = rules.deal(deal)
    while line := advise(position).line:
        for move in line:
            position = position.play(move)
    return position.status is Status.WON


def _begin_work() -> None:
    """A worker leaves Ctrl-C to its parent, and ends with it, even if that is killed."""

    def end_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            wait([parent.sentinel])
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_parent, daemon=True).start()
