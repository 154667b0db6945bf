"""Makes a solution shorter, for a person to follow."""

from __future__ import annotations

import math
from collections.abc import Callable
from contextlib import suppress
from functools import reduce
from typing import TypeVar

from ..engine.base import Move, Position, Status
from ..engine.text import Refused
from .budget import Budget

T = TypeVar("T")


def without_needless_moves(start: Position, win: list[Move], budget: Budget) -> list[Move]:
    def length(moves: list[Move]) -> float:
        with suppress(Refused):
            if reduce(type(start).play, moves, start).status is Status.WON:
                return len(moves)
        return math.inf

    return shortened(win, length, 0, budget)


def shortened(
    steps: list[T], length: Callable[[list[T]], float], reach: int, budget: Budget
) -> list[T]:
    """Tries to leave out each step, or to take it up to `reach` places sooner.

    `length` is infinite for steps that do not win. When the time is up, it keeps what it has.
    """
    shortest, index = length(steps), 0
    while index < len(steps) and budget.has_time():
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
