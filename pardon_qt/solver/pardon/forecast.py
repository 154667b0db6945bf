"""The forecast: which places may yet become gaps in this round.

It is a relaxation (a planner would say: the delete relaxation). It plays an easier game in which
nothing is ever used up: a place that was left stays open, and a card that has moved also stays
wherever it was, and goes on inviting there. The order of moves then makes no difference, and one
pass finds them all.

It misses no real move. A real move needs an invitation and a gap. Each of these is there at the
start, or is made by an earlier real move, which by induction the forecast has found. It may find
moves that cannot happen, and that only costs the search time.

An example. The clubs and hearts are in order up to the 10, and the other two rows are complete:

    AC .. 10C  [a]  QC  KC  JH
    AH .. 10H  [b]  JC  QH  KH

Can the other gaps lead to a clash with "JC to [a]"? The JH may go to [b]. It invites the QH to the
JC's place, which does not open, and it leaves a place behind a king, which takes nothing. Neither
the 10C nor the QC may move, so there is no clash, and the JC is played without a fork.

Now let the JH and the QH change places:

    AC .. 10C  [a]  QC  KC  QH
    AH .. 10H  [b]  JC  JH  KH

The JH may go to [b], and that opens the place behind the JC, to which the QC is invited. The QC
can go there only while the JC has not moved. That is a clash, so the JC must not simply be played.

tests/solver/pardon/test_forecast.py runs this example.
"""

from __future__ import annotations

from typing import Any

from ...engine.cards import KING
from ...engine.pardon import WIDTH
from .state import Forecast, Runs, State


def forecast(state: State, without: int | None = None) -> tuple[Forecast, int]:
    """The places that may open, if no move is played while it sleeps, and the distance to a clash.

    With `without`, that gap is never filled, and the forecast stops unfinished at the first clash
    with its move. The distance is the number of arrivals found by then. It is 0 for no clash.
    """
    place, waiting = state.place, state.invited[:]
    if state.asleep:
        # A sleeping card wakes when its higher card moves. That card's first move is to the place
        # behind the sleeper, so the sleeper's move waits for that place. A king has no such card.
        for card, invitation in state.asleep.items():
            ((_, _, invites),) = invitation
            if invites:
                waiting[place[card] + 1] += invitation
    arrivals: list[Any] = []
    for gap in state.gaps:
        if gap != without:
            arrivals += waiting[gap]
            waiting[gap] = None
    clashing: tuple[int, ...] = ()  # the places of the next lower and the next higher card
    if without is not None:
        ((card, _, _),) = state.invited[without]
        clashing = without - 1, place[card + 1]
    for card, behind, invites in arrivals:  # The list is the work queue, and grows in the loop.
        if waiting[behind] is None:
            arrivals += invites
        else:
            waiting[behind] += invites
        if waiting[origin := place[card]] is not None:
            if origin in clashing:
                return waiting, len(arrivals)
            arrivals += waiting[origin]
            waiting[origin] = None
    return waiting, 0


def longest_runs(state: State, places: Forecast) -> Runs:
    """An upper bound on each run: it stops at the first wrong card whose place cannot open."""
    place, runs = state.place, []
    for suit in range(4):
        at = suit * WIDTH
        end = at + KING
        # A row has one place more than a suit has cards, so card `at - suit` belongs in `at`.
        while at < end and (places[at] is None or place[at - suit] == at):
            at += 1
        runs.append(at - suit * WIDTH)
    return tuple(runs)
