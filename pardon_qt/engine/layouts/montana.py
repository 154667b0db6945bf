"""Layouts of Montana: four rows of 13, with gaps or with the aces as they were dealt."""

from ..grid import Places
from ..montana import WIDTH, Montana, MontanaRules
from .grid import ACES, Row, check_rows, length_fault, reader, rows_of, without_aces
from .pardon import has_ace_column
from .reader import Layout

# Within a sentence, "gaps" in lower case is no name: "Pity that all my gaps are dead".
_NAMES = r"montana|addiction|(?-i:Gaps|GAPS)|^\W*(?:game\W+)?gaps"


def _laid(rows: list[Row]) -> Places:
    numbered = enumerate(rows[: len(ACES)], 1)
    check_rows(rows, (length_fault(number, row, WIDTH) for number, row in numbered))
    return tuple(card for row in rows for card in without_aces(row))


def _fits(layout: Layout) -> bool:
    return not has_ace_column(rows_of(layout))


READER = reader(MontanaRules, Montana, _laid, _NAMES)._replace(fits=_fits, variants=("addiction",))
