"""Layouts of Pardon!: four rows, with or without their aces."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from ..cards import ACE, Card, Suit
from ..pardon import WIDTH, Pardon, PardonRules
from ..text import Refused, Text
from .cards import check_deck, count, listed, places
from .reader import Layout, Line, Reader

Row = list[Card | None]
ACES = [Card.of(ACE, suit) for suit in Suit]
SOLVITAIRE_GAP = Card.of(ACE, Suit.SPADES)
MOST_SHUFFLES = len(PardonRules.choices["shuffles"])


def _layout(lines: Sequence[Line]) -> Layout:
    counts = {line.label: " ".join(line.words) for line in lines if not line.holds_cards}
    rows = [line for line in lines if line.holds_cards]
    if all(line.label for line in rows):
        rows.sort(key=lambda line: line.label[-1])
    return {"rows": [line.words for line in rows]} | counts


def _position(layout: Layout, rules: PardonRules, deal: int) -> Pardon:
    for one, other in (("rows", "sequences"), ("round", "shuffles left")):
        if one in layout and other in layout:
            raise Refused("'{key}' is given twice", key=f"{one}/{other}")
    key = "sequences" if "sequences" in layout else "rows"
    rows = [places(row, key) for row in listed(layout.get(key, []), key)]
    if key == "sequences":
        rows = [[None if card == SOLVITAIRE_GAP else card for card in row] for row in rows]
    laid = _laid(rows)
    if "shuffles left" not in layout:
        return Pardon(rules, deal, laid, count(layout.get("round", 1), "round", 1, rules.shuffles))
    left = count(layout["shuffles left"], "shuffles left", 0, MOST_SHUFFLES - 1)
    rules = replace(rules, shuffles=max(rules.shuffles, left + 1))
    return Pardon(rules, deal, laid, rules.shuffles - left)


def _laid(rows: list[Row]) -> tuple[Card | None, ...]:
    """Aces that are not at the start of their rows go there and leave gaps, as in a deal."""
    # A row of 13 that begins with an ace is either as it was dealt, or one place short.
    # The other rows tell which.
    aces_lead = [row[:1] for row in rows] == [[ace] for ace in ACES] or any(
        len(row) == WIDTH and row[0] in ACES for row in rows
    )
    laid: Row = []
    fault = None
    for number, (row, ace) in enumerate(zip(rows, ACES, strict=False), 1):
        led = bool(row) and row[0] in ACES and (aces_lead or len(row) != WIDTH - 1)
        fault = fault or _fault(number, row, ace, led)
        laid += [ace, *(None if card in ACES else card for card in row[led:])]
    if fault is None and len(rows) != len(ACES):
        fault = Text("the table needs 4 rows, not {count}", count=len(rows))
    typed = [card for row in rows for card in row if card is not None]
    check_deck([*typed, *(ace for ace in ACES if ace not in typed)], fault)
    return tuple(laid)


def _fault(number: int, row: Row, ace: Card, led: bool) -> Text | None:
    needed = WIDTH if led else WIDTH - 1
    values = {"row": number, "count": len(row), "needed": needed}
    if len(row) < needed:
        return Text("row {row} is short, with {count} of {needed} places", **values)
    if len(row) > needed:
        return Text("row {row} is too long, with {count} places for {needed}", **values)
    if led and row[0] != ace:
        return Text(
            "row {row} must begin with the {card}: the order is clubs, hearts, spades, diamonds",
            row=number,
            card=ace,
        )
    return None


READER = Reader(
    rules=PardonRules,
    keys=("rows", "sequences", "round", "shuffles left"),
    heaps=r"row ?[1-4]|",
    counts=r"shuffles left|round",
    layout=_layout,
    position=_position,
)
