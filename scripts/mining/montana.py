"""Montana at normal, for the miner. Its puzzles lie in the last round, once all twos stand.

Such a round is one of Pardon!, and has no circles. A loose two is very rare so near to a win.
"""

from __future__ import annotations

from pardon_qt.engine.base import Move, Status
from pardon_qt.engine.grid import SHUFFLE
from pardon_qt.engine.montana import Montana, MontanaRules
from pardon_qt.solver.budget import Budget
from pardon_qt.solver.montana.rounds import best_plan

from . import pardon

WIDTH = 8  # A wider search would more often win before the last round.


def play(position: Montana) -> list[Move]:
    """Plays each round for long runs. Only a win in the last round counts."""
    plan = best_plan(position, WIDTH, Budget())
    if not position.shuffles_left:
        return list(plan.moves) if plan.end.status is Status.WON else []
    rest = play(plan.end.play(SHUFFLE)) if plan.end.status is Status.STUCK else []
    return rest and [*plan.moves, SHUFFLE, *rest]


MINE = pardon.MINE._replace(
    rules=MontanaRules(),
    per_level=15,
    play=play,
    is_open=lambda position: not position.shuffles_left and position.as_pardon is not None,
    state_of=lambda position: pardon.state_of(position.as_pardon),
)
