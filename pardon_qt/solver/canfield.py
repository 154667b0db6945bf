"""Solves Canfield. The search takes turns with other guesses, and with proofs of a loss."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable
from functools import partial
from itertools import count

from ..engine.base import Move
from ..engine.canfield import Canfield
from .base import Budget
from .compact import count_moves, moves_of, tableau_of
from .relaxed import Relaxed
from .search import Search, Weights
from .shorten import shortened
from .tableau import Step, Table, Tableau

STRIDE = 1000  # tables
OTHER_GUESSES: tuple[Weights, ...] = ((4, 2, 1), (10, 1, 1), (3, 1, 3))


def find_win(position: Canfield, budget: Budget, shorten: bool) -> list[Move] | None:
    """The moves to a win, or None if there is none. Raises `Exhausted`."""
    steps = _winning_steps(position, budget)
    if steps is None:
        return None
    if shorten:
        steps = shortened(steps, partial(count_moves, position), reach=8)
    return list(moves_of(position, steps))


def _winning_steps(position: Canfield, budget: Budget) -> list[Step] | None:
    exact, start = tableau_of(position)
    careless, _ = tableau_of(position, careless=True)
    search = Search(exact, start, budget)
    guesses = [Search(careless, start, budget, weights) for weights in OTHER_GUESSES]
    hopeful: set[Table] = set()
    for turn in count(1):
        if search.advance(STRIDE * min(1 + turn // 4, 8)).won or search.lost:
            break
        if turn in (1, 2, 4, 8):
            if _is_doomed(exact, start, budget, turn * STRIDE, range(3, 28, 3)):
                return None
            for guess in guesses:
                if guess.advance(turn * STRIDE // 4).won:
                    return guess.steps_to(guess.best)
        _prune(search, hopeful, budget)
    return search.steps_to(search.best) if search.won else None


def _prune(search: Search, hopeful: set[Table], budget: Budget) -> None:
    """Finds the step at which the line that is being searched went wrong."""
    before = budget.positions
    way = [table for table in search.way_to(search.latest) if table not in hopeful]
    first = bisect_left(
        way, True, key=lambda table: _is_doomed(search.tableau, table, budget, 600, (3, 9, 15))
    )
    hopeful.update(way[:first])
    search.doomed.update(way[first : first + 1])
    if first == len(way):  # in vain, so the search gets as much time again
        search.advance(budget.positions - before)


def _is_doomed(
    real: Tableau, table: Table, budget: Budget, effort: int, sizes: Iterable[int]
) -> bool:
    for fixed in () if real.rules.partial else sizes:
        easier = Relaxed(real, table, fixed)
        search = Search(easier, easier.start, budget).advance(effort)
        if not search.won:
            return search.lost
    return False
