"""The rules of Pardon!"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, ClassVar

from .base import Move, Position, Rules, RuleValue, Status, notation
from .cards import ACE, DECK, KING, Card, Suit, shuffled
from .text import Refused

SHUFFLE = Move(None, "shuffle")
WIDTH = 14
Places = tuple[Card | None, ...]

# The search for a finish keeps the places as bytes, for it runs at every move.
MOST_STATES = 5000  # it gives up here, so that no position can hold up the window
_GAP = len(DECK)
_WON = b"".join(bytes([*DECK[suit * 13 : suit * 13 + 13], _GAP]) for suit in Suit)


@dataclass(frozen=True)
class PardonRules(Rules):
    shuffles: int = 3

    game = "pardon"
    title = "Pardon!"
    all_cards_show = True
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


@dataclass(frozen=True)
class Pardon(Position):
    rules: PardonRules
    deal: int
    places: Places  # row by row; None is a gap
    round: int = 1

    @property
    def rows(self) -> list[Places]:
        return [self.places[start : start + WIDTH] for start in range(0, 4 * WIDTH, WIDTH)]

    @property
    def shuffles_left(self) -> int:
        return self.rules.shuffles - self.round

    @cached_property
    def runs(self) -> tuple[int, ...]:
        """How many cards of each row are in order, the ace included."""
        return tuple(
            next((n for n in range(KING) if row[n] != suit * 13 + n), KING)
            for suit, row in enumerate(self.rows)
        )

    @cached_property
    def gaps(self) -> dict[int, Card | None]:
        """Each gap's place and the card that it takes, in reading order."""
        lefts = {i: self.places[i - 1] for i, card in enumerate(self.places) if card is None}
        return {
            gap: None if left is None or left.rank == KING else DECK[left + 1]
            for gap, left in lefts.items()
        }

    @property
    def status(self) -> Status:
        if any(card is not None for card in self.gaps.values()):
            return Status.PLAYING
        if min(self.runs) == KING:
            return Status.WON
        return Status.STUCK if self.shuffles_left else Status.LOST

    @property
    def placed(self) -> int:
        return sum(self.runs)

    def refusal(self, move: Move) -> Refused | None:
        if move == SHUFFLE:
            if self.status is Status.PLAYING:
                return Refused("a card can still move, so the round is not over")
            return None if self.status is Status.STUCK else Refused("the game is over")
        if move.card is None or move.to:
            return Refused("Pardon! has no such move")
        if move.card.rank == ACE:
            return Refused("aces never move")
        if move.card not in self.gaps.values():
            return Refused("there is no gap behind the {card}", card=DECK[move.card - 1])
        return None

    def _candidates(self) -> Iterator[Move]:
        yield from (Move(card) for card in self.gaps.values() if card is not None)
        yield SHUFFLE

    def _after(self, move: Move) -> Pardon:
        if move.card is None:
            anew = reshuffled(self.runs, self.deal, self.round)
            return replace(self, places=anew, round=self.round + 1)
        places = list(self.places)
        places[places.index(move.card)] = None
        places[places.index(DECK[move.card - 1]) + 1] = move.card
        return Pardon(self.rules, self.deal, tuple(places), self.round)

    def is_reshuffle(self, move: Move) -> bool:
        return move == SHUFFLE

    def last_round(self) -> Pardon:
        return replace(self, rules=replace(self.rules, shuffles=self.round))

    def as_seen(self) -> Pardon:
        return replace(self, deal=0)  # the deal's number decides the coming shuffles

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

    def describe(self) -> dict[str, Any]:
        return {"rows": [[None if c is None else str(c) for c in row] for row in self.rows]}

    def as_layout(self) -> dict[str, Any]:
        return self.describe() | ({"round": self.round} if self.round > 1 else {})

    def __str__(self) -> str:
        lines = [" ".join(f"{name or '.':>3}" for name in row) for row in self.describe()["rows"]]
        return "\n".join([*lines, f"shuffles left: {self.shuffles_left}"])
