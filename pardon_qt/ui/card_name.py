"""A card's name in a sentence. Italian needs an article that depends on the rank."""

from __future__ import annotations

from ..engine.cards import ACE, QUEEN, Card

# What comes before the name: as a rule, before a vowel, and before the queen, who is feminine.
_ARTICLES = {
    "il": ("il ", "l’", "la "),
    "al": ("al ", "all’", "alla "),
    "del": ("del ", "dell’", "della "),
    "sul": ("sul ", "sull’", "sulla "),
}


class CardName(str):
    """A translation writes `{card:sul}` for "sul re di cuori" or "sull’asso di cuori".

    `{card:o}` gives only the ending of an adjective, as in `copert{card:o}`.
    """

    _rank: int

    def __new__(cls, name: str, card: Card) -> CardName:
        self = super().__new__(cls, name)
        self._rank = card.rank
        return self

    def __format__(self, article: str) -> str:
        if article == "o":
            return "a" if self._rank == QUEEN else "o"
        if not article:
            return str(self)
        usual, before_a_vowel, feminine = _ARTICLES[article]
        if self._rank == QUEEN:
            return feminine + self
        return (before_a_vowel if self._rank in (ACE, 8) else usual) + self
