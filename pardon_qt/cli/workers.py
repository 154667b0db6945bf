"""Shares deals among processes.

`multiprocessing.Pool` is not used, because it waits for ever for a worker that was killed.
"""

from __future__ import annotations

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Generator
from contextlib import ExitStack, suppress
from multiprocessing.connection import wait
from typing import Any, TypeVar

from ..engine.text import Refused

T = TypeVar("T")
Pipe = Any  # Its class differs between Windows and the other systems.
DIED = "a worker process ended before its answer; if memory ran out, try fewer --jobs"


def in_order(work: Callable[[int], T], deals: range, jobs: int) -> Generator[T, None, None]:
    """The result of each deal. Raises `Refused` if a worker dies."""
    with ExitStack() as cleanup:
        idle = _start_all(work, jobs, cleanup)
        waiting = iter(deals)
        busy: dict[Pipe, int] = {}
        results: dict[int, T] = {}
        for deal in deals:
            try:
                while deal not in results:
                    for pipe, number in zip(idle, waiting, strict=False):
                        pipe.send(number)
                        busy[pipe] = number
                    ready = wait(list(busy))
                    idle = [pipe for pipe in busy if pipe in ready]
                    for pipe in idle:
                        results[busy.pop(pipe)] = pipe.recv()
            except (EOFError, OSError):
                raise Refused(DIED) from None
            yield results.pop(deal)


def _start_all(work: Callable[[int], object], jobs: int, cleanup: ExitStack) -> list[Pipe]:
    """On Windows a pipe tells of a worker's death only after the worker has fetched its end."""
    try:
        workers = [_start(work, cleanup) for _ in range(jobs)]
    except OSError as error:
        raise Refused("a worker process could not start: {why}", why=error.strerror) from None
    for pipe, sentinel in workers:
        if sentinel in wait([pipe, sentinel]):
            raise Refused(DIED)
        try:
            pipe.recv()
        except (EOFError, OSError):
            raise Refused(DIED) from None
    return [pipe for pipe, _ in workers]


def _start(work: Callable[[int], object], cleanup: ExitStack) -> tuple[Pipe, int]:
    ours, theirs = multiprocessing.Pipe()
    cleanup.enter_context(ours)
    with theirs:  # Only the worker may hold this end, or its death would go unnoticed.
        process = multiprocessing.Process(target=_serve, args=(work, theirs), daemon=True)
        process.start()
    cleanup.callback(process.join)
    cleanup.callback(process.kill)
    return ours, process.sentinel


def _serve(work: Callable[[int], object], pipe: Pipe) -> None:
    """A worker leaves Ctrl-C to its parent, and ends with it, even if that is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, ConnectionError):
        pipe.send("ready")
        while True:
            pipe.send(work(pipe.recv()))


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        wait([parent.sentinel])
        os._exit(1)
