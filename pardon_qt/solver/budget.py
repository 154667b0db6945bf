"""The limits of a search: time, memory, and being cancelled."""

from __future__ import annotations

import math
import threading
import time

MEMORY = 500_000_000  # bytes

# Another thread sets this to end the search that is running with `Cancelled`.
cancel = threading.Event()


class Exhausted(Exception):
    """A search has reached a limit."""


class Cancelled(Exception):
    """Nobody waits for the answer any more."""


def stop_if_cancelled() -> None:
    if cancel.is_set():
        raise Cancelled


class Budget:
    """The time and the memory that a search may use."""

    def __init__(self, seconds: float = math.inf, memory: int = MEMORY) -> None:
        self.positions = 0
        self._deadline = time.monotonic() + seconds
        self._memory = memory

    def has_time(self) -> bool:
        stop_if_cancelled()
        return time.monotonic() <= self._deadline

    def check(self, stored: int) -> None:
        """To be called many times a second, with the bytes that the search holds."""
        if not self.has_time() or stored > self._memory:
            raise Exhausted
