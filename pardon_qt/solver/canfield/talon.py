"""What turning can make of a talon. That depends on its size, and not on its cards."""

from __future__ import annotations

from functools import cache


def rounded_waste(size: int, waste: int, draw: int) -> int:
    """With free passes, a waste that every pass comes to is as good as an empty one."""
    return waste if waste % draw and waste < size else 0


@cache
def turnings(
    size: int, waste: int, current_pass: int, draw: int, passes: int
) -> tuple[tuple[int, int], ...]:
    """Each size of the waste that turning leads to, with the earliest pass that has it.

    The earliest pass dominates the later ones, because it allows all that they allow. All passes
    after the present one show the same cards, so only the next is looked at.
    """
    earliest = dict.fromkeys((*range(waste, size, draw), size), current_pass)
    if not passes or current_pass < passes:
        for later in range(0, size, draw):
            earliest.setdefault(later, current_pass + 1 if passes else 0)
    return tuple(earliest.items())[::-1]


@cache
def turnings_mask(size: int, waste: int, current_pass: int, draw: int, passes: int) -> int:
    """The turnings as a set of bits, one for each size of the waste in each pass.

    A size also sets its bits for all later passes, so that dominance is a test for a subset.
    """
    width = passes + 1
    return sum(
        1 << width * turned + each_pass
        for turned, earliest in turnings(size, waste, current_pass, draw, passes)
        for each_pass in range(earliest, width)
    )
