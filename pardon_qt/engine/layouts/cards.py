"""Cards as people and other programs write them, and whether they make one deck."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from ..cards import DECK, JACK, QUEEN, RANKS, Card, Cards, Suit, names
from ..text import Refused, Text, quoted

MOST_NAMED = 8  # cards in one message
LONGEST_LIST = 2 * len(DECK)  # a heap that was pasted twice still has its cards named
GAPS = ("", ".", "-", "--", "_", "__", "\N{EN DASH}", "\N{EM DASH}")
SUIT_SIGNS = {
    sign: suit
    for suit, symbols in zip(Suit, ("♣♧", "♥♡", "♠♤", "♦♢"), strict=True)
    for sign in (suit.letter, *symbols)
}
# B and D are on the German cards. The Italian ones have the English letters.
_CARDS = {
    rank + sign: Card.of(number, suit)
    for number, rank in (*enumerate(RANKS, 1), (10, "T"), (JACK, "B"), (QUEEN, "D"))
    for sign, suit in SUIT_SIGNS.items()
}
# A spreadsheet adds the quotes, a forum's grid the bars, a reply to a mail the ">", and a phone
# the variation selectors.
_WORD = re.compile(r"""[^\s,;|>"'\ufe0e\ufe0f]+""")


def words(text: str) -> list[str]:
    return _WORD.findall(text)


def cells(text: str) -> list[str]:
    """The words, and an empty one for each empty cell of a spreadsheet or a forum's grid."""
    inside = re.sub(r"^[ >]*\||\|\s*$", "", text)
    return [word for cell in re.split(r"[,;|\t]", inside) for word in words(cell) or [""]]


def card_named(word: str) -> Card | None:
    return _CARDS.get(word.strip().rstrip("\ufe0e\ufe0f").upper())


def listed(value: object, name: str) -> list[object]:
    if not isinstance(value, list):
        raise Refused("'{key}' must be a list, in square brackets", key=name)
    if len(value) > LONGEST_LIST:
        raise Refused("'{key}' holds far more than a deck", key=name)
    return value


def places(value: object, name: str) -> list[Card | None]:
    """The cards of a list, or of one string, with None for a gap. `name` is for a refusal."""
    found = []
    for item in listed(words(value) if isinstance(value, str) else value, name):
        word = "" if item is None else str(item).strip()
        card = card_named(word)
        if card is None and word not in GAPS:
            raise Refused("{place}: {reason}", place=name, reason=no_card(word))
        found.append(card)
    return found


def heap(value: object, name: str) -> Cards:
    """Here the sign for a gap only says that the heap is empty. Solvitaire nests its heaps."""
    if isinstance(value, list):
        value = [item for part in value for item in (part if isinstance(part, list) else [part])]
    return tuple(card for card in places(value, name) if card is not None)


def no_card(word: str) -> Text:
    return Text(
        "'{word}' is no card; write the rank, then C for clubs, H for hearts, S for spades"
        " or D for diamonds, like 7H",
        word=quoted(word),
    )


def count(value: object, name: str, least: int, most: int) -> int:
    word = str(value).strip()
    if not (word.isdecimal() and len(word) < 20 and least <= int(word) <= most):
        raise Refused(
            "'{key}' must be a whole number from {least} to {most}, not '{value}'",
            key=name,
            least=least,
            most=most,
            value=quoted(value),
        )
    return int(word)


def check_deck(cards: Iterable[Card], fault: Text | None = None) -> None:
    """Refuses all but one whole deck. A fault of the layout's shape is told with its cards."""
    counts = Counter(cards)
    doubled = [card for card in DECK if counts[card] > 1]
    missing = [card for card in DECK if not counts[card]]
    faults = [] if fault is None else [fault]
    if len(doubled) == 1 and counts[doubled[0]] == 2:
        faults.append(Text("the {card} is there twice", card=doubled[0]))
    elif doubled:
        faults.append(Text("some cards are there too often ({cards})", cards=_some(doubled)))
    if len(missing) == 1:
        faults.append(Text("the {card} is missing", card=missing[0]))
    elif missing:
        some = _some(missing)
        faults.append(Text("{count} cards are missing ({cards})", count=len(missing), cards=some))
    if faults:
        told = faults[0]
        for other in faults[1:]:
            told = Text("{one}, and {other}", one=told, other=other)
        raise Refused(told.template, **told.values)


def _some(cards: Sequence[Card]) -> str:
    return " ".join(names(cards[:MOST_NAMED])) + (" ..." if len(cards) > MOST_NAMED else "")
