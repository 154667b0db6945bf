"""Cards, and the numbered shuffles that make a deal the same everywhere."""

from __future__ import annotations

from collections.abc import Iterable
from enum import IntEnum

ACE, JACK, QUEEN, KING = 1, 11, 12, 13
RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
LAST_DEAL = 999_999_999


class Suit(IntEnum):
    CLUBS = 0
    HEARTS = 1
    SPADES = 2
    DIAMONDS = 3

    @property
    def letter(self) -> str:
        return self.name[0]


SUITS = tuple(Suit)


class Card(int):
    """A card. Its value is its index in the unshuffled deck, so the ace of clubs is falsy."""

    __slots__ = ()

    @staticmethod
    def of(rank: int, suit: int) -> Card:
        """The card of that rank and suit. Ranks wrap: 14 is the ace, 0 the king."""
        return DECK[suit * 13 + (rank - 1) % 13]

    @property
    def rank(self) -> int:
        return self % 13 + 1

    @property
    def suit(self) -> Suit:
        return SUITS[self // 13]

    @property
    def red(self) -> bool:
        return self // 13 % 2 == 1

    def __repr__(self) -> str:
        return RANKS[self % 13] + self.suit.letter


Cards = tuple[Card, ...]
DECK: Cards = tuple(Card(index) for index in range(52))


def names(cards: Iterable[Card]) -> list[str]:
    return [str(card) for card in cards]


def shuffled(cards: Iterable[Card], deal: int, shuffle: int = 0) -> Cards:
    """Fisher-Yates driven by SplitMix64: unlike `random`, it can never change under us."""
    result = list(cards)
    state = deal * 16 + shuffle
    for i in range(len(result) - 1, 0, -1):
        z = state = (state + 0x9E3779B97F4A7C15) % 2**64
        z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 % 2**64
        z = (z ^ z >> 27) * 0x94D049BB133111EB % 2**64
        j = (z ^ z >> 31) % (i + 1)
        result[i], result[j] = result[j], result[i]
    return tuple(result)
