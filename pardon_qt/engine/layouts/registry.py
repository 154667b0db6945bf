"""Each patience's reader of layouts, and the calls that reach them."""

from __future__ import annotations

from ..base import Position, Rules
from ..text import Refused, quoted
from . import canfield, pardon
from .reader import Reader, Table

READERS: dict[str, Reader] = {"pardon": pardon.READER, "canfield": canfield.READER}


def game_of(table: Table) -> str | None:
    """The patience that has one of these keys."""
    return next((name for key in table for name in READERS if key in READERS[name].keys), None)


def position_of(table: object, rules: Rules, deal: int) -> Position:
    """The table, settled as a deal is. Raises `Refused`."""
    reader = READERS[rules.game]
    if not isinstance(table, dict):
        raise Refused("'layout' must be names with values, in curly brackets")
    for key in table:
        if key not in reader.keys:
            raise Refused(
                "a layout of {game} has no '{key}'; it has {known}",
                game=rules.title,
                key=quoted(key),
                known=", ".join(reader.keys),
            )
    return reader.position(table, rules, deal)
