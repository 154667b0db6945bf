"""The rules of Canfield."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, ClassVar

from .base import Move, Position, Rules, RuleValue, Status, notation
from .cards import DECK, Card, Cards, Suit, names, shuffled
from .text import Refused, Text

TURN = Move(None, "turn")
HOME = "F"
PILES = ("1", "2", "3", "4")


@dataclass(frozen=True)
class CanfieldRules(Rules):
    draw: int = 3
    passes: int = 0
    spaces: str = "auto"
    partial: bool = False

    game = "canfield"
    title = "Canfield"
    plays_itself = True
    all_moves = notation([TURN, *(Move(card, to) for card in DECK for to in (HOME, *PILES))])
    example_moves = "7H-2, 7H-F, turn"
    first_rules = ("draw", "passes", "spaces", "partial")
    choices: ClassVar[dict[str, tuple[RuleValue, ...]]] = {
        "draw": (1, 3),
        "passes": tuple(range(10)),
        "spaces": ("auto", "waste", "any"),
        "partial": (True, False),
    }
    difficulties: ClassVar[dict[str, dict[str, RuleValue]]] = {
        "easy": {"draw": 1, "spaces": "any", "partial": True},
        "normal": {},
        "hard": {"passes": 5},
        "classic": {"spaces": "waste"},
        "casino": {"draw": 1, "passes": 1, "spaces": "waste"},
    }

    def deal(self, number: int) -> Canfield:
        cards = shuffled(DECK, number)
        piles = tuple((card,) for card in cards[14:18])
        position = Canfield(self, cards[13].rank, cards[:13], cards[:17:-1], (), piles, (0,) * 4)
        return position._sent_home(cards[13]).settled()


def fits(card: Card, below: Card) -> bool:
    return card.red != below.red and card.rank % 13 + 1 == below.rank


@dataclass(frozen=True)
class Canfield(Position):
    """Every heap of cards runs from bottom to top."""

    rules: CanfieldRules
    base: int
    reserve: Cards
    stock: Cards
    waste: Cards
    piles: tuple[Cards, ...]
    home: tuple[int, ...]  # how many cards each suit's foundation holds
    current_pass: int = 1

    def foundation(self, suit: Suit) -> Cards:
        return tuple(Card.of(self.base + n, suit) for n in range(self.home[suit]))

    def wanted(self, suit: Suit) -> Card:
        """The card that a foundation takes next."""
        return Card.of(self.base + self.home[suit], suit)

    def pile_of(self, card: Card | None) -> int | None:
        return next((i for i, pile in enumerate(self.piles) if card in pile), None)

    @property
    def all_seen(self) -> bool:
        return self.current_pass > 1 or not self.stock

    @property
    def hidden(self) -> Cards:
        return self.reserve[:-1] + (() if self.all_seen else self.stock)

    def with_hidden(self, cards: Cards) -> Canfield:
        """The position with the hidden cards in another order."""
        under = max(0, len(self.reserve) - 1)
        reserve = cards[:under] + self.reserve[under:]
        return replace(self, reserve=reserve, stock=cards[under:] or self.stock)

    def as_seen(self) -> Canfield:
        return self.with_hidden(tuple(sorted(self.hidden)))

    @cached_property
    def status(self) -> Status:
        if self.placed == len(DECK):
            return Status.WON
        return Status.LOST if self.way_on() is None else Status.PLAYING

    @property
    def placed(self) -> int:
        return sum(self.home)

    @property
    def stage(self) -> Text:
        if not self.rules.passes:
            return Text("pass {number}", number=self.current_pass)
        return Text("pass {number} of {count}", number=self.current_pass, count=self.rules.passes)

    @property
    def cards(self) -> Hashable:
        return self.reserve, self.stock, self.waste, self.piles

    def way_on(self) -> Move | None:
        """The first move of the shortest way to one that is not idle, if there is such a way."""
        seen = {(self.piles, len(self.waste))}
        queue: list[tuple[Canfield, Move | None]] = [(self, None)]
        for position, first in queue:
            for move in position.moves:
                if not position.is_idle(move):
                    return first or move
                after = position._after(move)
                # Breadth first, so a repeat never has more passes left than the first visit.
                if (after.piles, len(after.waste)) not in seen:
                    seen.add((after.piles, len(after.waste)))
                    queue.append((after, first or move))
        return None

    def is_idle(self, move: Move) -> bool:
        """Whether it is a turn, or takes only a part of a pile to another pile."""
        return move == TURN or (move.to != HOME and any(move.card in p[1:] for p in self.piles))

    def refusal(self, move: Move) -> Refused | None:
        if move == TURN:
            return self._turn_refusal()
        if move.card is None or move.to not in (HOME, *PILES):
            return Refused("Canfield has no such move")
        card, pile = move.card, self.pile_of(move.card)
        if pile is None and card not in self.reserve[-1:] + self.waste[-1:]:
            return Refused("the {card} is not free to move", card=card)
        if move.to != HOME:
            return self._pile_refusal(card, pile, PILES.index(move.to))
        if pile is not None and card != self.piles[pile][-1]:
            return Refused("only the top card of a pile goes to a foundation")
        if card != self.wanted(card.suit):
            return Refused("its foundation needs the {card} next", card=self.wanted(card.suit))
        return None

    def _turn_refusal(self) -> Refused | None:
        if not self.stock and not self.waste:
            return Refused("no card is left to turn")
        if not self.stock and self.current_pass == self.rules.passes:
            return Refused("that was the last pass")
        return None

    def _pile_refusal(self, card: Card, source: int | None, target: int) -> Refused | None:
        whole = source is not None and card == self.piles[source][0]
        if source == target:
            return Refused("the card lies on that pile already")
        if card.rank == self.base:
            return Refused("a card of the base rank goes to its foundation only")
        if source is not None and not whole and not self.rules.partial:
            return Refused("only a whole pile moves to another pile")
        if self.piles[target]:
            below = self.piles[target][-1]
            if not fits(card, below):
                return Refused("the {card} does not go on the {below}", card=card, below=below)
        elif whole:
            return Refused("a whole pile never moves to a space")
        elif source is not None and self.rules.spaces != "any":
            return Refused("a space takes only the top card of the waste")
        return None

    def _candidates(self) -> Iterator[Move]:
        free = self.reserve[-1:] + self.waste[-1:] + sum(self.piles, ())
        for card in free:
            if card == self.wanted(card.suit):
                yield Move(card, HOME)
            for name, pile in zip(PILES, self.piles, strict=True):
                if not pile or fits(card, pile[-1]):
                    yield Move(card, name)
        yield TURN

    def _after(self, move: Move) -> Canfield:
        if move.card is None:
            return self._turned()
        card, source = move.card, self.pile_of(move.card)
        hand: Cards = (card,)
        if source is not None:
            cut = self.piles[source].index(card)
            hand = self.piles[source][cut:]
            position = self._with_pile(source, self.piles[source][:cut])
        elif card in self.waste[-1:]:
            position = replace(self, waste=self.waste[:-1])
        else:
            position = replace(self, reserve=self.reserve[:-1])
        if move.to == HOME:
            return position._sent_home(card)._refilled()
        target = PILES.index(move.to)
        return position._with_pile(target, position.piles[target] + hand)._refilled()

    def _turned(self) -> Canfield:
        if not self.stock:
            return replace(
                self, stock=self.waste[::-1], waste=(), current_pass=self.current_pass + 1
            )
        draw = self.rules.draw
        return replace(self, stock=self.stock[:-draw], waste=self.waste + self.stock[-draw:][::-1])

    def settled(self) -> Canfield:
        """After a deal, the cards of the base rank go home from the piles, and spaces refill."""
        position = self
        for index, pile in enumerate(self.piles):
            position = position._with_pile(index, tuple(c for c in pile if c.rank != self.base))
            for card in pile:
                if card.rank == self.base:
                    position = position._sent_home(card)
        return position._refilled()

    def _refilled(self) -> Canfield:
        """Each space takes the top card of the first heap that may fill it and has one."""
        position = self
        for heap in ("reserve", "waste", "stock") if self.rules.spaces == "auto" else ("reserve",):
            while () in position.piles and (cards := getattr(position, heap)):
                rest: dict[str, Any] = {heap: cards[:-1]}
                position = replace(position, **rest)._laid(cards[-1], position.piles.index(()))
        return position

    def _laid(self, card: Card, space: int) -> Canfield:
        return self._sent_home(card) if card.rank == self.base else self._with_pile(space, (card,))

    def _sent_home(self, card: Card) -> Canfield:
        return replace(self, home=tuple(n + (s == card.suit) for s, n in enumerate(self.home)))

    def _with_pile(self, index: int, cards: Cards) -> Canfield:
        return replace(self, piles=(*self.piles[:index], cards, *self.piles[index + 1 :]))

    def safe_move(self) -> Move | None:
        """A card home that no pile can still need: both cards that fit on it are home."""
        for move in self.moves:
            card = move.card
            if card is None or move.to != HOME or (card in self.waste and self.rules.draw > 1):
                continue
            height = self.home[card.suit]
            # Base cards never lie on a pile, so the rank above them is never needed either.
            if height <= 1 or min(self.home[not card.red :: 2]) >= height:
                return move
        return None

    def finish(self) -> list[Move]:
        if len(self.reserve) > 1 or not self.all_seen:
            return []
        position, moves = self, list[Move]()
        while position.placed < len(DECK):
            move = next((move for move in position.moves if move.to == HOME), TURN)
            # With more turns than cards, a player would do better than this.
            if position.refusal(move) or moves.count(TURN) > len(DECK) - self.placed:
                return []
            position = position._after(move)
            moves.append(move)
        return moves

    def describe(self) -> dict[str, Any]:
        return {
            "reserve": names(self.reserve),
            "stock": names(self.stock),
            "waste": names(self.waste),
            "piles": [names(pile) for pile in self.piles],
            "foundations": {suit.letter: names(self.foundation(suit)) for suit in Suit},
        }

    def as_layout(self) -> dict[str, Any]:
        return self.describe() | ({"pass": self.current_pass} if self.current_pass > 1 else {})

    def __str__(self) -> str:
        heaps = {f"foundation {suit.letter}": self.foundation(suit) for suit in Suit}
        heaps |= {f"pile {name}": pile for name, pile in zip(PILES, self.piles, strict=True)}
        heaps |= {"reserve": self.reserve, "stock": self.stock, "waste": self.waste}
        lines = [f"{name + ':':<14}{' '.join(names(heap)) or '-'}" for name, heap in heaps.items()]
        return "\n".join([*lines, str(self.stage)])
