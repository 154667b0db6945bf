"""Layouts of Pardon!: four rows, with or without their aces."""

from ..cards import Card
from ..grid import Places
from ..pardon import WIDTH, Pardon, PardonRules
from ..text import Text
from .grid import ACES, Row, check_rows, length_fault, reader, without_aces


def has_ace_column(rows: list[Row]) -> bool:
    return any(len(row) == WIDTH and row[0] in ACES for row in rows)


def _laid(rows: list[Row]) -> Places:
    """Aces that are not at the start of their rows go there and leave gaps, as in a deal."""
    # A row of 13 that begins with an ace is either as it was dealt, or one place short.
    # The other rows tell which.
    firsts = [row[0] for row in rows if row and row[0] is not None]
    all_lead = sorted(firsts) == ACES
    aces_lead = all_lead or has_ace_column(rows)
    laid: dict[Card, Row] = {}
    faults = []
    for number, (row, ace) in enumerate(zip(rows, firsts if all_lead else ACES, strict=False), 1):
        led = bool(row) and row[0] in ACES and (aces_lead or len(row) != WIDTH - 1)
        faults.append(_fault(number, row, ace, led))
        laid[ace] = without_aces(row[led:])
    check_rows(rows, faults)
    return tuple(card for ace in ACES for card in (ace, *laid[ace]))


def _fault(number: int, row: Row, ace: Card, led: bool) -> Text | None:
    fault = length_fault(number, row, WIDTH if led else WIDTH - 1)
    if fault is None and led and row[0] != ace:
        return Text(
            "row {row} must begin with the {card}, unless each row begins with its ace",
            row=number,
            card=ace,
        )
    return fault


READER = reader(PardonRules, Pardon, _laid, names=r"pardon")
