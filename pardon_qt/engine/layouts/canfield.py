"""Layouts of Canfield: its heaps, each from bottom to top."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, pairwise
from typing import Any

from ..canfield import PILES, Canfield, CanfieldRules, fits
from ..cards import Card, Cards, Suit
from ..text import Refused, Text, quoted
from .cards import SUIT_SIGNS, check_deck, count, heap, listed
from .reader import Layout, Line, Reader

LAST_PASS = 999_999  # where the rules set no limit
MOST_PASSES = len(CanfieldRules.choices["passes"]) - 1
_FORM = ("foundation", *(f"pile {name}" for name in PILES), "reserve", "stock", "waste")
_SUITS = {sign.lower(): suit for sign, suit in SUIT_SIGNS.items()}
_SUITS |= {suit.name.lower(): suit for suit in Suit}


def _layout(lines: Sequence[Line]) -> Layout:
    piles: list[list[str]] = [[] for _ in PILES]
    layout: dict[str, Any] = {"piles": piles, "foundations": []}
    for typed in lines:
        line = typed._replace(words=[word for word in typed.words if word])
        if line.label.startswith("foundation"):
            if suit := line.label.partition(" ")[2]:
                _of_one_suit(suit, line.words)
            layout["foundations"] += line.words
        elif line.label[-1] in PILES:
            piles[PILES.index(line.label[-1])] += line.words
        elif line.label in ("piles", "tableau", "tableau piles"):
            if len(line.words) > len(PILES):
                raise Refused("a pile of several cards needs a line of its own, like 'pile 1:'")
            for pile, word in zip(piles, line.words, strict=False):
                pile.append(word)
        else:
            layout[line.label] = line.words if line.holds_cards else " ".join(line.words)
    return layout


def _position(layout: Layout, rules: CanfieldRules, _deal: int) -> Canfield:
    if "piles" in layout and "tableau piles" in layout:
        raise Refused("'{key}' is given twice", key="piles")
    key = "tableau piles" if "tableau piles" in layout else "piles"
    piles = tuple(heap(pile, key) for pile in listed(layout.get(key, []), key))
    reserve, stock, waste = (heap(layout.get(k, []), k) for k in ("reserve", "stock", "waste"))
    home = _foundations(layout.get("foundations", []))
    fault = None
    if len(piles) != len(PILES):
        fault = Text("the table needs 4 piles, not {count}", count=len(piles))
    check_deck(chain(reserve, stock, waste, home, *piles), fault)
    if not home:
        raise Refused("no foundation has a card, and the first one gives the base rank")
    base = home[0].rank
    for name, pile in zip(PILES, piles, strict=True):
        _check_pile(name, [card for card in pile if card.rank != base])
    current, limited, limit = str(layout.get("pass", 1)).lower().partition("of")
    if limited:
        rules = replace(rules, passes=count(limit, "passes", 1, MOST_PASSES))
    number = count(current.strip(), "pass", 1, rules.passes or LAST_PASS)
    return Canfield(rules, base, reserve, stock, waste, piles, _heights(home), number).settled()


def _foundations(value: object) -> Cards:
    """From lists by suit, or from one list of them all."""
    if not isinstance(value, dict):
        return heap(value, "foundations")
    return tuple(card for suit, cards in value.items() for card in _of_one_suit(suit, cards))


def _of_one_suit(name: str, value: object) -> Cards:
    if name.lower() not in _SUITS:
        raise Refused("there is no foundation '{name}'; there are C, H, S, D", name=quoted(name))
    suit, cards = _SUITS[name.lower()], heap(value, "foundations")
    for card in cards:
        if card.suit != suit:
            raise Refused("the {card} cannot lie on foundation {name}", card=card, name=suit.letter)
    return cards


def _heights(home: Cards) -> tuple[int, ...]:
    heights = [0] * len(Suit)
    for card in home:
        wanted = Card.of(home[0].rank + heights[card.suit], card.suit)
        if card != wanted:
            raise Refused(
                "the {card} lies on its foundation where the {wanted} belongs",
                card=card,
                wanted=wanted,
            )
        heights[card.suit] += 1
    return tuple(heights)


def _check_pile(name: str, pile: Sequence[Card]) -> None:
    for below, card in pairwise(pile):
        if not fits(card, below):
            reason = Text("the {card} does not go on the {below}", card=card, below=below)
            raise Refused("pile {number} is impossible: {reason}", number=name, reason=reason)


READER = Reader(
    rules=CanfieldRules,
    keys=("reserve", "stock", "waste", "piles", "tableau piles", "foundations", "pass"),
    heaps=r"reserve|stock|waste|(?:tableau pile|tableau|pile) ?[1-4]|(?:tableau )?piles|tableau"
    rf"|foundation (?:{'|'.join(_SUITS)})|foundations?",
    counts=r"pass",
    layout=_layout,
    position=_position,
    names=r"canfield|demon",
    blank="\n".join(f"{name}: " for name in _FORM),
    borrowed=(("row", "pile"), ("round", "pass")),
)
