"""The pupil of Pardon! and Montana.

Its habits rest on *following a gap*: the card that it takes leaves a gap, which takes another card,
and so on. The eye can do that without moving a card, and the pupil does it for up to eight.
"""

from __future__ import annotations

from collections.abc import Collection
from typing import Final

from ...engine.base import Move
from ...engine.cards import DECK, KING
from ...engine.grid import Grid
from ..pupil import Points, Pupil

MOST_FOLLOWED: Final = 8  # cards
FOR_A_CARD_IN_A_RUN: Final = 8
FOR_A_CARD_THAT_A_GAP_TAKES: Final = 3
MOST_CARDS_A_GAP_COUNTS: Final = 3
FOR_A_GAP_BEHIND_A_FIXED_KING: Final = -4
FOR_TWO_PLACES: Final = 5
# The way to the place behind a run gets 9 points if that is a gap, and one less for each move.

WIDTH: Final = 14  # A row without an ace gets an edge in its place.
GAP: Final = len(DECK)
EDGE: Final = GAP + 1
# The card that a gap takes behind each card, a gap or an edge. Card 0 is an ace, and means none.
_TAKEN: Final = [0 if card.rank == KING else card + 1 for card in DECK] + [0, 0]

# The card in each place; the place of each card, and then those of the four gaps.
State = tuple[bytearray, bytearray]
Step = tuple[int, int]  # a card and its gap


def moved(state: State, card: int, index: int) -> tuple[Step, State]:
    """The card goes into the gap whose place stands at this index."""
    cards, places = state[0][:], state[1][:]
    gap, origin = places[index], places[card]
    cards[gap], cards[origin] = card, GAP
    places[card], places[index] = gap, origin
    return (card, gap), (cards, places)


class GridPupil(Pupil[State, Step]):
    def __init__(self, seen: Grid, without: Collection[str] = ()) -> None:
        super().__init__(seen, without)
        self._grid, self._edges = seen, WIDTH - seen.width
        cards = bytearray()
        for row in seen.rows:
            cards += bytes([EDGE] * self._edges + [GAP if card is None else card for card in row])
        places = [max(0, cards.find(card)) for card in DECK]
        self.start = cards, bytearray(places + [at for at, card in enumerate(cards) if card == GAP])

    def steps(self, state: State) -> list[tuple[Step, State]]:
        cards, places = state
        return [
            moved(state, card, index)
            for index in range(GAP, GAP + 4)
            if (card := _TAKEN[cards[places[index] - 1]])
        ]

    def first_steps(self) -> list[tuple[Step, State]]:
        """The highest rank first. It can move again once a lower card has, but not the reverse."""
        return sorted(self.steps(self.start), key=lambda each: (-(each[0][0] % KING), -each[0][0]))

    def moves(self, step: Step) -> tuple[Move, ...]:
        card, gap = step
        return (self._grid.move_into(gap - self._edges * (gap // WIDTH + 1), DECK[card]),)

    def points(self, state: State) -> Points:
        cards, places = state
        nearness = bytearray(4 * WIDTH)  # of each place to a gap; 0 if no gap leads there
        runs = way = alive = onward = 0
        gaps = places[GAP:]
        for place in gaps:
            nearness[place] = MOST_FOLLOWED + 1
            for followed in range(MOST_FOLLOWED):
                if not (card := _TAKEN[cards[place - 1]]):
                    break
                place = places[card]
                nearness[place] = MOST_FOLLOWED - followed
                if followed < MOST_CARDS_A_GAP_COUNTS:
                    alive += FOR_A_CARD_THAT_A_GAP_TAKES
        for gap in gaps:
            if cards[gap - 1] % KING == KING - 1 and not nearness[gap - 1]:
                alive += FOR_A_GAP_BEHIND_A_FIXED_KING
        for start in range(0, 4 * WIDTH, WIDTH):
            # In a run, each card's place is `offset` more than its number.
            first = cards[start + 1] - 1 if cards[start] == EDGE else cards[start]
            place, end, offset = start + 1, start + KING, start - first
            while place < end and cards[place] == place - offset and first % KING == 0:
                place += 1
            runs += FOR_A_CARD_IN_A_RUN * (place - start)
            if place < end and nearness[place]:
                way += nearness[place]
                place += 1
                if place < end and (nearness[place] or cards[place] == place - offset):
                    onward += FOR_TWO_PLACES
        return runs, way, alive, onward
