"""Makes a solution shorter, for a person to follow."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

from .budget import stop_if_cancelled

T = TypeVar("T")


def shortened(steps: list[T], length: Callable[[list[T]], float], reach: int) -> list[T]:
    """Tries to leave out each step, or to take it up to `reach` places sooner.

    `length` is infinite for steps that do not win. No clock limits it, but it can be cancelled.
    """
    shortest, index = length(steps), 0
    while index < len(steps):
        stop_if_cancelled()
        without = steps[:index] + steps[index + 1 :]
        sooner = (
            [*without[:at], steps[index], *without[at:]]
            for at in range(max(0, index - reach), index)
        )
        for other in (without, *sooner):
            if (count := length(other)) < shortest:
                shortest, steps = count, other
        index += len(steps) > len(without)
    return steps
