"""What Pardon! and Montana share: four rows with four gaps, and reshuffles between the rounds."""

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, ClassVar, TypeVar

from .base import Move, Position, Rules, Status
from .cards import DECK, KING, Card, Cards
from .text import Refused, Text

SHUFFLE = Move(None, "shuffle")
Places = tuple[Card | None, ...]
G = TypeVar("G", bound="Grid")


@dataclass(frozen=True)
class GridRules(Rules):
    shuffles: int = 3  # The deal is the first.

    all_cards_show = True


@dataclass(frozen=True)
class Grid(Position):
    rules: GridRules
    deal: int
    places: Places  # row by row; None is a gap
    round: int = 1

    width: ClassVar[int]  # A full run leaves the last place of its row empty.

    @property
    def rows(self) -> list[Places]:
        return [self.places[n * self.width : (n + 1) * self.width] for n in range(4)]

    @property
    def shuffles_left(self) -> int:
        return self.rules.shuffles - self.round

    @property
    @abstractmethod
    def runs(self) -> tuple[int, ...]:
        """How many cards of each row are in order."""

    @cached_property
    def gaps(self) -> dict[int, Card | None]:
        """Each gap's place in reading order, and the card that its left neighbour asks for."""
        places = self.places
        lefts = {
            gap: places[gap - 1] if gap % self.width else None
            for gap, card in enumerate(places)
            if card is None
        }
        return {
            gap: None if left is None or left.rank == KING else DECK[left + 1]
            for gap, left in lefts.items()
        }

    def takes(self, gap: int) -> Cards:
        card = self.gaps[gap]
        return () if card is None else (card,)

    def move_into(self, gap: int, card: Card) -> Move:
        return Move(card)

    def target(self, move: Move) -> int:
        """The place to which a legal move of a card leads."""
        assert move.card is not None
        return self.places.index(DECK[move.card - 1]) + 1

    @property
    def status(self) -> Status:
        if any(map(self.takes, self.gaps)):
            return Status.PLAYING
        if min(self.runs) == self.width - 1:
            return Status.WON
        return Status.STUCK if self.shuffles_left else Status.LOST

    @property
    def placed(self) -> int:
        return sum(self.runs)

    @property
    def stage(self) -> Text:
        return Text("round {number} of {count}", number=self.round, count=self.rules.shuffles)

    def refusal(self, move: Move) -> Refused | None:
        if move == SHUFFLE:
            if self.status is Status.PLAYING:
                return Refused("a card can still move, so the round is not over")
            return None if self.status is Status.STUCK else Refused("the game is over")
        if move.card is None or move.to:
            return Refused("{game} has no such move", game=self.rules.title)
        if move.card not in self.gaps.values():
            return Refused("there is no gap behind the {card}", card=DECK[move.card - 1])
        return None

    def _candidates(self) -> Iterator[Move]:
        yield from (self.move_into(gap, card) for gap in self.gaps for card in self.takes(gap))
        yield SHUFFLE

    def _after(self: G, move: Move) -> G:
        if move.card is None:
            return type(self)(self.rules, self.deal, self._reshuffled(), self.round + 1)
        places = list(self.places)
        places[places.index(move.card)], places[self.target(move)] = None, move.card
        return type(self)(self.rules, self.deal, tuple(places), self.round)

    @abstractmethod
    def _reshuffled(self) -> Places: ...

    def is_reshuffle(self, move: Move) -> bool:
        return move == SHUFFLE

    def last_round(self: G) -> G:
        return replace(self, rules=replace(self.rules, shuffles=self.round))

    def as_seen(self: G) -> G:
        return replace(self, deal=0)  # the deal's number decides the coming shuffles

    def describe(self) -> dict[str, Any]:
        return {"rows": [[None if c is None else str(c) for c in row] for row in self.rows]}

    def as_layout(self) -> dict[str, Any]:
        return self.describe() | ({"round": self.round} if self.round > 1 else {})

    def __str__(self) -> str:
        lines = [" ".join(f"{name or '.':>3}" for name in row) for row in self.describe()["rows"]]
        return "\n".join([*lines, f"shuffles left: {self.shuffles_left}"])
