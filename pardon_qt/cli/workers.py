"""Shares deals among processes."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, ProcessPoolExecutor, wait
from contextlib import ExitStack
from itertools import islice
from typing import TypeVar

from ..engine.text import Refused

T = TypeVar("T")
DIED = "a worker process ended before its answer; if memory ran out, try fewer --jobs"


def in_order(work: Callable[[int], T], deals: range, jobs: int) -> Generator[T, None, None]:
    """The result of each deal. The executor's own `map` would queue all deals in memory first."""
    waiting, begun, busy = iter(deals), deque[Future[T]](), set[Future[T]]()
    try:
        with ProcessPoolExecutor(jobs, initializer=_prepare) as pool, ExitStack() as cleanup:
            cleanup.callback(_kill_workers)
            for _ in deals:
                while not (begun and begun[0].done()):
                    for deal in islice(waiting, 2 * jobs - len(busy)):
                        begun.append(pool.submit(work, deal))
                        busy.add(begun[-1])
                    # On Windows, Ctrl-C cannot interrupt this wait, so it is kept short.
                    busy = wait(busy, 0.1, FIRST_COMPLETED).not_done
                yield begun.popleft().result()
    except (BrokenExecutor, MemoryError):
        raise Refused(DIED) from None
    except OSError as error:
        raise Refused("a worker process could not start: {why}", why=error.strerror) from None


def _kill_workers() -> None:
    """After Ctrl-C, the executor would wait for the deals that have begun."""
    for worker in multiprocessing.active_children():
        worker.kill()


def _prepare() -> None:
    """A worker leaves Ctrl-C to its parent, and ends with it, even if that is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
