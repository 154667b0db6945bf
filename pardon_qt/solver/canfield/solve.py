"""Solves Canfield. The exact search takes turns with a climb through ever harder games.

If one of the easier games is lost, so is the real one. If it is won, that win guides the search
of the next. The last of them is the real game, with shortcuts.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator
from functools import partial
from itertools import chain

from ...engine.base import Move
from ...engine.canfield import Canfield
from ..budget import Budget
from ..shorten import shortened
from .compact import count_moves, moves_of, tableau_of
from .relaxed import Relaxed
from .search import BYTES, Roaming, Search
from .state import Step, Table, Tableau

STRIDE = 1000  # tables in a turn
GLANCE = 600  # tables to see whether a line is lost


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
    easier = ((easy, easy.start) for easy in _easier(exact, start, range(3, 31, 3)))
    ladder, rung = chain(easier, [(careless, start)]), None
    while not (search.advance(STRIDE).won or search.lost):
        rung = rung or Roaming(*next(ladder), budget, None)
        until = budget.positions + 2 * STRIDE
        while rung.advance(until - budget.positions).won:
            if rung.tableau is careless:
                return rung.best.steps
            rung = Roaming(*next(ladder), budget, rung.best)
        if rung.lost and rung.tableau is not careless:
            return None
        _prune(search, budget)
        budget.check(BYTES * (search.size + rung.size))
    return search.best.steps if search.won else None


def _prune(search: Search, budget: Budget) -> None:
    """Finds the step at which the line that is being searched went wrong."""
    before = budget.positions
    way = [node for node in search.latest.way if node.doomed is None]
    first = bisect_left(way, True, key=lambda node: _is_doomed(search.tableau, node.table, budget))
    for index, node in enumerate(way[: first + 1]):
        node.doomed = index == first
    if first == len(way):  # in vain, so the search gets as much time again
        search.advance(budget.positions - before)


def _is_doomed(real: Tableau, table: Table, budget: Budget) -> bool:
    for easy in _easier(real, table, range(3, 16, 6)):
        if not (search := Search(easy, easy.start, budget).advance(GLANCE)).won:
            return search.lost
    return False


def _easier(real: Tableau, table: Table, fixed: range) -> Iterator[Relaxed]:
    """There are no such games where part of a pile may move."""
    return (Relaxed(real, table, count) for count in (() if real.rules.partial else fixed))
