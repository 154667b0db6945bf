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

from typing import TYPE_CHECKING, Final

from ...engine.cards import KING
from ...engine.pardon import WIDTH
from .state import HIGHER, NOWHERE, Forecast, Runs, State

if TYPE_CHECKING:
    from mypy_extensions import i64  # a machine's integer where it is compiled, and else an int

# The cards that wait for a place are the digits of one number, which is quicker than a list.
BASE: Final = 64


def forecast(state: State, places: Forecast, without: int = NOWHERE) -> int:
    """Turns `places`, a copy of `state.invited`, into the places that may open, if no move is
    played while it sleeps. Returns the distance to a clash, or 0 if there is none.

    With `without`, that gap is never filled, and the forecast stops unfinished at the first clash
    with its move. The distance is the number of openings found by then.
    """
    at: i64
    card: i64
    lower: i64 = 0
    higher: i64 = 0
    opening = state.gaps.copy()
    if without != NOWHERE and (moving := places[without]):
        lower, higher = moving - 1, HIGHER[moving]
        opening.remove(without)
    place, asleep = state.place, state.asleep
    while True:
        for gap in opening:  # The list is the work queue, and grows in the loop.
            cards = places[gap]
            places[gap] = None
            while cards:
                at = gap
                if cards < BASE:
                    card, cards = cards, 0
                else:
                    card, cards = cards % BASE, cards // BASE
                # The card arrives, its higher card follows if the place behind is open, and so on.
                while True:
                    if places[origin := place[card]] is not None:
                        if card == lower or card == higher:  # noqa: SIM109, for a tuple is slower
                            return len(opening)
                        opening.append(origin)
                    if not (card := HIGHER[card]):
                        break
                    at += 1
                    if (waiting := places[at]) is not None:
                        # Eleven waiting cards are too many for an i64, so this sum is an int.
                        places[at] = waiting * BASE + int(card)
                        break
        # A sleeping card wakes when its higher card moves. That card's first move is to the place
        # behind the sleeper, so the sleeper's move waits for that place. A king has no such card.
        for sleeper in asleep:
            if HIGHER[sleeper] and places[place[sleeper] + 1] is None:
                gap = place[sleeper - 1] + 1
                places[gap] = sleeper
                opening.append(gap)
                asleep = asleep.copy()
                asleep.remove(sleeper)
                break
        else:
            return 0


def longest_runs(state: State, places: Forecast) -> Runs:
    """An upper bound on each run: it stops at the first wrong card whose place cannot open."""
    place, runs = state.place, []
    for suit in range(4):
        at = start = suit * WIDTH
        end = at + KING
        # A row has one place more than a suit has cards, so card `at - suit` belongs in `at`.
        while at < end and (places[at] is None or place[at - suit] == at):
            at += 1
        runs.append(at - start)
    return tuple(runs)
