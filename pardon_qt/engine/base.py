"""What every patience has: moves, rules and positions."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass
from enum import Enum
from functools import cached_property
from typing import Any, ClassVar, NamedTuple, TypeVar

from .cards import Card
from .text import Refused, Text, quoted

RuleValue = int | bool | str
P = TypeVar("P", bound="Position")


class Status(Enum):
    PLAYING = "playing"
    STUCK = "stuck"
    WON = "won"
    LOST = "lost"


class Move(NamedTuple):
    """A card and, if there is a choice, where it goes. A move without a card is a word."""

    card: Card | None
    to: str = ""

    def __str__(self) -> str:
        if self.card is None:
            return self.to
        return f"{self.card}-{self.to}" if self.to else str(self.card)

    @staticmethod
    def parse(text: str) -> Move:
        """Tries the notation of each patience; `api` has imported them all. Raises `Refused`."""
        kinds = _patiences(Rules.__subclasses__())
        for rules in kinds:
            with suppress(Refused):
                return rules.parse_move(text)
        examples = ", ".join(sorted(rules.example_moves for rules in kinds))
        raise Refused("moves are written like {examples}", examples=examples)


def card_moves(moves: Iterable[Move]) -> int:
    """How many there are without the turns and reshuffles."""
    return sum(move.card is not None for move in moves)


def notation(moves: Iterable[Move]) -> dict[str, Move]:
    """Each move by its name in capitals."""
    return {str(move).upper(): move for move in moves}


@dataclass(frozen=True)
class Rules(ABC):
    """A patience and the values of its rules. The defaults are the normal difficulty."""

    game: ClassVar[str]
    title: ClassVar[str]
    all_cards_show: ClassVar[bool] = False  # if so, the chance of winning can be told
    cards_to_place: ClassVar[int] = 52
    plays_itself: ClassVar[bool] = False  # whether the option for automatic play applies
    all_moves: ClassVar[Mapping[str, Move]]  # made by `notation`
    example_moves: ClassVar[str]
    first_rules: ClassVar[tuple[str, ...]]  # those of the game's first release; never add to them
    choices: ClassVar[Mapping[str, tuple[RuleValue, ...]]]
    difficulties: ClassVar[Mapping[str, Mapping[str, RuleValue]]]

    @abstractmethod
    def deal(self, number: int) -> Position: ...

    @classmethod
    def parse_move(cls, text: str) -> Move:
        word = "-".join(part.strip() for part in text.upper().split("-"))
        if word not in cls.all_moves:
            raise Refused(
                "{game} has no such move; its moves are written like {examples}",
                game=cls.title,
                examples=cls.example_moves,
            )
        return cls.all_moves[word]

    @classmethod
    def of(cls, difficulty: str = "normal", typed: Iterable[tuple[str, object]] = ()) -> Rules:
        """The rules of a difficulty, with single rules changed as a person typed them."""
        if _word(difficulty) not in cls.difficulties:
            raise Refused(
                "{game} has no difficulty '{name}'; it has {known}",
                game=cls.title,
                name=quoted(difficulty),
                known=", ".join(cls.difficulties),
            )
        values = dict(cls.difficulties[_word(difficulty)])
        for name, value in typed:
            values[_word(name)] = cls._choice(_word(name), value)
        return cls(**values)

    @classmethod
    def _choice(cls, rule: str, typed: object) -> RuleValue:
        if rule not in cls.choices:
            raise Refused(
                "{game} has no rule '{name}'; it has {known}",
                game=cls.title,
                name=quoted(rule),
                known=", ".join(cls.choices),
            )
        by_word = {_word(choice): choice for choice in cls.choices[rule]}
        if _word(typed) not in by_word:
            raise Refused(
                "the rule '{name}' cannot be '{value}'; it can be {known}",
                name=rule,
                value=quoted(typed),
                known=", ".join(by_word),
            )
        return by_word[_word(typed)]

    @property
    def values(self) -> dict[str, RuleValue]:
        return asdict(self)

    @property
    def written(self) -> dict[str, RuleValue]:
        """The rules as game files, the history and the settings store them.

        A later rule is left out at its default, because an earlier release refuses its name.
        """
        defaults = type(self)().values
        return {k: v for k, v in self.values.items() if k in self.first_rules or v != defaults[k]}

    @property
    def difficulty(self) -> str:
        return next((name for name in self.difficulties if self.of(name) == self), "custom")


def _patiences(kinds: list[type[Rules]]) -> list[type[Rules]]:
    """A class that several patiences share gives way to them."""
    return [each for kind in kinds for each in kind.__subclasses__() or [kind]]


def _word(value: object) -> str:
    return str(value).strip().lower()


class Position(ABC):
    """Where all cards lie at one moment. It is immutable, and `str` draws it as text."""

    rules: Rules

    @cached_property
    def moves(self) -> tuple[Move, ...]:
        """The legal moves."""
        return tuple(move for move in self._candidates() if self.refusal(move) is None)

    def play(self: P, move: Move) -> P:
        """The position after a move and all that the rules make follow. Raises `Refused`."""
        if refusal := self.refusal(move):
            raise refusal
        return self._after(move)

    @abstractmethod
    def refusal(self, move: Move) -> Refused | None:
        """Why the move is illegal, or None if it is legal."""

    @property
    @abstractmethod
    def status(self) -> Status: ...

    @property
    @abstractmethod
    def placed(self) -> int:
        """How many cards lie in their final place. With `cards_to_place`, the game is won."""

    @property
    @abstractmethod
    def stage(self) -> Text:
        """Which round or pass it is."""

    @abstractmethod
    def describe(self) -> dict[str, Any]:
        """Where every card lies, ready for JSON."""

    @abstractmethod
    def as_layout(self) -> dict[str, Any]:
        """The same, with the round or pass if it is not the first: all that a layout holds."""

    @abstractmethod
    def as_seen(self: P) -> P:
        """This position without all that a player cannot know."""

    @property
    def cards(self) -> Hashable:
        """For a search to know a position again: equal where the cards lie alike, in any pass."""
        return self

    def is_reshuffle(self, move: Move) -> bool:
        """Whether the move deals cards anew, so that what comes of it is luck."""
        return False

    def last_round(self: P) -> P:
        """This position, if no reshuffle were to come."""
        return self

    @property
    def all_seen(self) -> bool:
        """Whether the player has seen enough of the cards to be told that the game is lost."""
        return True

    def safe_move(self) -> Move | None:
        """A move that the program may make for a player who asked for that."""
        return None

    def finish(self) -> list[Move]:
        """The moves to a win that takes no more thought and no luck, if there is one."""
        return []

    @abstractmethod
    def _candidates(self) -> Iterable[Move]: ...

    @abstractmethod
    def _after(self: P, move: Move) -> P: ...
