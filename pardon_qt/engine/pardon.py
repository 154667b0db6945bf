"""The rules of Pardon!"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import ClassVar

from .base import Move, RuleValue, Status, notation
from .cards import ACE, DECK, KING, Card, Suit, shuffled
from .grid import SHUFFLE, Grid, GridRules, Places
from .text import Refused

WIDTH = 14

# The search for a finish keeps the places as bytes, for it runs at every move.
MOST_STATES = 5000  # it gives up here, so that no position can hold up the window
_GAP = len(DECK)
_WON = b"".join(bytes([*DECK[suit * 13 : suit * 13 + 13], _GAP]) for suit in Suit)


class PardonRules(GridRules):
    game = "pardon"
    title = "Pardon!"
    all_moves = notation([SHUFFLE, *map(Move, DECK)])
    example_moves = "7H, shuffle"
    first_rules = ("shuffles",)
    choices: ClassVar[dict[str, tuple[RuleValue, ...]]] = {"shuffles": tuple(range(1, 10))}
    difficulties: ClassVar[dict[str, dict[str, RuleValue]]] = {
        "easy": {"shuffles": 4},
        "normal": {},
        "hard": {"shuffles": 2},
        "expert": {"shuffles": 1},
    }

    def deal(self, number: int) -> Pardon:
        cards = shuffled(DECK, number)
        places: list[Card | None] = []
        for suit in Suit:
            row = cards[suit * 13 : suit * 13 + 13]
            places += [Card.of(ACE, suit), *(None if card.rank == ACE else card for card in row)]
        return Pardon(self, number, tuple(places))


def reshuffled(runs: Sequence[int], deal: int, shuffle: int) -> Places:
    """The places after a reshuffle. Of the round before, only the run lengths matter."""
    loose = iter(shuffled((card for card in DECK if card.rank > runs[card.suit]), deal, shuffle))
    places: list[Card | None] = []
    for suit, run in enumerate(runs):
        places += [*DECK[suit * 13 : suit * 13 + run], None]
        places += [next(loose) for _ in range(KING - run)]
    return tuple(places)


def _moves_to_try(places: bytes) -> list[int]:
    """The cards that can move, highest rank last. One will do if no other move can affect it.

    That holds for a card that joins its run, if the next higher card cannot come to lie behind
    it first. Every line then plays it sooner or later, and ends the same as if it came first.
    """
    cards, gap = [], 0
    for _ in Suit:
        gap = places.index(_GAP, gap + 1)
        card = places[gap - 1] + 1
        if card > _GAP or card % KING == 0:  # behind a gap or a king
            continue
        start, at = gap - gap % WIDTH, places.index(card)
        if places[start:gap] == _WON[start:gap] and (
            card % KING == KING - 1 or at % WIDTH == WIDTH - 1 or places[at + 1] == card + 1
        ):
            return [card]
        cards.append(card)
    return sorted(cards, key=lambda card: card % KING)


class Pardon(Grid):
    rules: PardonRules

    width = WIDTH

    @cached_property
    def runs(self) -> tuple[int, ...]:
        """How many cards of each row are in order, the ace included."""
        return tuple(
            next((n for n in range(KING) if row[n] != suit * 13 + n), KING)
            for suit, row in enumerate(self.rows)
        )

    def refusal(self, move: Move) -> Refused | None:
        if move.card is not None and move.card.rank == ACE and not move.to:
            return Refused("aces never move")
        return super().refusal(move)

    def _reshuffled(self) -> Places:
        return reshuffled(self.runs, self.deal, self.round)

    def finish(self) -> list[Move]:
        """The moves to the win, if every way of playing this round leads there."""
        if not self._every_way_wins:
            return []
        position, moves = self, []
        while position.moves:
            # The lowest card first, so that the runs grow and few cards move twice.
            moves.append(min(position.moves, key=lambda move: (move.card or DECK[0]).rank))
            position = position._after(moves[-1])
        return moves

    @cached_property
    def _every_way_wins(self) -> bool:
        """A depth-first search for an end that is no win. Most often its first line finds one."""
        if self.status is not Status.PLAYING:
            return False
        start = bytes(_GAP if card is None else card for card in self.places)
        seen, stack = {start}, [start]
        while stack:
            places = stack.pop()
            cards = _moves_to_try(places)
            if (not cards and places != _WON) or len(seen) > MOST_STATES:
                return False
            for card in cards:
                after = bytearray(places)
                after[places.index(card)], after[places.index(card - 1) + 1] = _GAP, card
                if (state := bytes(after)) not in seen:
                    seen.add(state)
                    stack.append(state)
        return True
