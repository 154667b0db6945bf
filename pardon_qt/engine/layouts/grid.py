"""What the layouts of Pardon! and Montana share: four rows, and how far the game is."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from ..cards import ACE, Card, Suit
from ..grid import Grid, GridRules, Places
from ..text import Refused, Text
from .cards import GAPS, LONGEST_LIST, card_named, check_deck, count, listed, places
from .reader import Layout, Line, Reader

Row = list[Card | None]
ACES = [Card.of(ACE, suit) for suit in Suit]
SOLVITAIRE_GAP = Card.of(ACE, Suit.SPADES)


def reader(
    kind: type[GridRules], grid: type[Grid], laid: Callable[[list[Row]], Places], names: str
) -> Reader:
    """`laid` makes the places of the typed rows, or raises `Refused`."""
    most = len(kind.choices["shuffles"])

    def position(layout: Layout, rules: GridRules, deal: int) -> Grid:
        for one, other in (("rows", "sequences"), ("round", "shuffles left")):
            if one in layout and other in layout:
                raise Refused("'{key}' is given twice", key=f"{one}/{other}")
        cards = laid(rows_of(layout))
        if "shuffles left" not in layout:
            current, limited, limit = str(layout.get("round", 1)).partition("of")
            if limited:
                rules = replace(rules, shuffles=count(limit, "shuffles", 1, most))
            return grid(rules, deal, cards, count(current.strip(), "round", 1, rules.shuffles))
        left = count(layout["shuffles left"], "shuffles left", 0, most - 1)
        rules = replace(rules, shuffles=max(rules.shuffles, left + 1))
        return grid(rules, deal, cards, rules.shuffles - left)

    return Reader(
        rules=kind,
        keys=("rows", "sequences", "round", "shuffles left"),
        heaps=r"row ?[1-4]",
        counts=r"shuffles left|round",
        layout=_layout,
        position=position,
        names=names,
        blank="\n".join(f"row {number}: " for number in range(1, 5)),
        needs_labels=False,
    )


def _layout(lines: Sequence[Line]) -> Layout:
    counts = {line.label: " ".join(line.words) for line in lines if not line.holds_cards}
    rows = [line for line in lines if line.holds_cards]
    if all(line.label for line in rows):
        rows.sort(key=lambda line: line.label[-1])
    return {"rows": with_gaps([line.words for line in rows])} | counts


def with_gaps(rows: list[list[str]]) -> list[list[str]]:
    """Empty cells are gaps, unless signs or aces stand for all four. Margins are left out."""
    filled = [[word for word in row if word] for row in rows]
    signs = sum(word in GAPS for row in filled for word in row)
    as_dealt = any(card_named(word) in ACES for row in filled for word in row[1:])
    if signs >= len(ACES) or as_dealt or any(len(row) > LONGEST_LIST for row in rows):
        return filled
    while sum(row.count("") for row in rows) + signs > len(ACES):
        width = max(map(len, rows))
        if not any(row[-1] for row in rows if len(row) == width):
            rows = [row[: width - 1] for row in rows]
        elif all(row[:1] == [""] for row in rows):
            rows = [row[1:] for row in rows]
        else:
            break
    return rows


def next_round(position: Grid) -> str:
    """The table after a reshuffle by hand, as far as it is known: the runs, and their gaps."""
    gap = [] if position.rules.values.get("gaps") == "random" else ["."]
    lines = [
        " ".join([f"row {number}:", *map(str, row[:run]), *gap, ""])
        for number, (row, run) in enumerate(zip(position.rows, position.runs, strict=True), 1)
    ]
    return "\n".join([*lines, f"shuffles left: {position.shuffles_left - 1}"])


def rows_of(layout: Layout) -> list[Row]:
    key = "sequences" if "sequences" in layout else "rows"
    rows = [places(row, key) for row in listed(layout.get(key, []), key)]
    if key == "sequences":
        return [[None if card == SOLVITAIRE_GAP else card for card in row] for row in rows]
    return rows


def without_aces(row: Row) -> Row:
    """An ace leaves a gap, as in a deal."""
    return [None if card in ACES else card for card in row]


def length_fault(number: int, row: Row, needed: int) -> Text | None:
    values = {"row": number, "count": len(row), "needed": needed}
    if len(row) < needed:
        return Text("row {row} is short, with {count} of {needed} places", **values)
    if len(row) > needed:
        return Text("row {row} is too long, with {count} places for {needed}", **values)
    return None


def check_rows(rows: list[Row], faults: Iterable[Text | None]) -> None:
    """Refuses the first of the rows' faults, and all but one deck. Aces may be left out."""
    fault = next(filter(None, faults), None)
    if fault is None and len(rows) != len(ACES):
        fault = Text("the table needs 4 rows, not {count}", count=len(rows))
    typed = [card for row in rows for card in row if card is not None]
    check_deck([*typed, *(ace for ace in ACES if ace not in typed)], fault)
