"""Anytime beam search. With limited passes, depth first search is slow to undo an early step.

Each depth has a queue, and sweep after sweep takes the best state from each. A state is dropped
only if it is lost in an easier game, or if all its turnings were met before (see search.py). So
empty queues prove a loss.
"""

from __future__ import annotations

from heapq import heappop, heappush
from typing import Final

from ...budget import Budget
from ..state import Step
from .graph import Board, Graph
from .search import BYTES_PER_STATE, PILE_WEIGHT, DepthFirstSearch
from .talons import Talon

# Most wins are found sooner without the easier games, so each is asked only after so many states.
STATES_BEFORE_ASKING = 2000, 6000, 20_000
WAITING_WEIGHT: Final = 70  # in the distance from the win, for a card in the reserve or the talon

# (distance, minus a serial number, board, talon, the steps to it): of equals, the newest is first.
Entry = tuple[int, int, Board, Talon, tuple[Step, ...]]


def beam_search(
    graph: Graph, board: Board, talon: Talon, budget: Budget, easier: list[DepthFirstSearch]
) -> list[Step] | None:
    """The steps to a win, or None if there is none. The easiest game comes first."""
    queues: list[list[Entry]] = [[(0, 0, board, talon, ())]]
    met: dict[object, int] = {}  # for a board, the turnings of all its states
    states = 0
    while any(queues):
        budget.check((budget.positions + len(met)) * BYTES_PER_STATE)  # Queued states take more.
        asked = easier[: sum([states >= least for least in STATES_BEFORE_ASKING])]
        for depth, queue in enumerate(queues):
            while queue:
                _, _, board, talon, line = heappop(queue)
                states += 1
                if not (asked and asked[-1].rules_out(board, talon)):
                    break
            else:
                continue
            if graph.is_won(board, talon):
                return list(line)
            if queue is queues[-1]:
                queues.append([])
            for step, after, rest in graph.successors(board, talon):
                known = met.get(after, 0)
                if rest.turnings_mask & ~known:
                    met[after] = known | rest.turnings_mask
                    budget.positions += 1
                    distance = WAITING_WEIGHT * (after[0] + len(rest.cards)) + rest.distance
                    distance += PILE_WEIGHT * graph.laid(after[2]).bit_count()
                    entry: Entry = distance, -budget.positions, after, rest, (*line, step)
                    heappush(queues[depth + 1], entry)
    return None
