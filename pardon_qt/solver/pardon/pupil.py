"""The pupil of Pardon!

Its habits rest on *following a gap*: the card that it takes leaves a gap, which takes another card,
and so on. The eye can do that without moving a card, and the pupil does it for up to eight.
"""

from __future__ import annotations

from collections.abc import Collection
from typing import Final

from ...engine.base import Move
from ...engine.cards import DECK, KING
from ...engine.pardon import WIDTH, Pardon
from ..pupil import Points, Pupil
from .habits import HABITS

MOST_FOLLOWED: Final = 8  # cards
FOR_A_CARD_IN_A_RUN: Final = 8
FOR_A_CARD_THAT_A_GAP_TAKES: Final = 3
MOST_CARDS_A_GAP_COUNTS: Final = 3
FOR_A_GAP_BEHIND_A_FIXED_KING: Final = -4
FOR_TWO_PLACES: Final = 5
# The way to the place behind a run gets 9 points if that is a gap, and one less for each move.

_GAP: Final = len(DECK)
# The card that a gap takes behind each card, or behind a gap. Card 0 is an ace, and means none.
_TAKEN: Final = [0 if card.rank == KING else card + 1 for card in DECK] + [0]

# The card in each place; the place of each card, and then those of the four gaps.
State = tuple[bytearray, bytearray]


class PardonPupil(Pupil[State, int]):
    habits = HABITS

    def __init__(self, seen: Pardon, without: Collection[str] = ()) -> None:
        super().__init__(seen, without)
        cards = bytearray([_GAP if card is None else card for card in seen.places])
        self.start = cards, bytearray([*map(cards.index, DECK), *seen.gaps])

    def steps(self, state: State) -> list[tuple[int, State]]:
        cards, places = state
        found = []
        for index in range(_GAP, _GAP + 4):
            gap = places[index]
            if card := _TAKEN[cards[gap - 1]]:
                new_cards, new_places, origin = cards[:], places[:], places[card]
                new_cards[gap], new_cards[origin] = card, _GAP
                new_places[card], new_places[index] = gap, origin
                found.append((card, (new_cards, new_places)))
        return found

    def first_steps(self) -> list[tuple[int, State]]:
        """The highest rank first. It can move again once a lower card has, but not the reverse."""
        return sorted(self.steps(self.start), key=lambda each: (-(each[0] % KING), -each[0]))

    def moves(self, step: int) -> tuple[Move, ...]:
        return (Move(DECK[step]),)

    def points(self, state: State) -> Points:
        cards, places = state
        nearness = bytearray(4 * WIDTH)  # of each place to a gap; 0 if no gap leads there
        runs = way = alive = onward = 0
        gaps = places[_GAP:]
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
        for suit in range(4):
            # A row has one place more than a suit has cards, so card `place - suit` belongs there.
            place, end = suit * WIDTH, suit * WIDTH + KING
            while place < end and cards[place] == place - suit:
                place += 1
            runs += FOR_A_CARD_IN_A_RUN * (place - suit * WIDTH)
            if place < end and nearness[place]:
                way += nearness[place]
                place += 1
                if place < end and (nearness[place] or cards[place] == place - suit):
                    onward += FOR_TWO_PLACES
        return runs, way, alive, onward
