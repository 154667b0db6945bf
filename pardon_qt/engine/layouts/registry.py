"""Each patience's reader of layouts, and the calls that reach them."""

from __future__ import annotations

from ..base import Position, Rules
from ..text import Refused, quoted
from . import canfield, pardon
from .reader import Layout

READERS = {reader.rules.game: reader for reader in (pardon.READER, canfield.READER)}


def game_of(layout: Layout) -> str | None:
    """The patience that has one of these keys."""
    return next((name for key in layout for name in READERS if key in READERS[name].keys), None)


def position_of(layout: object, rules: Rules, deal: int) -> Position:
    """The position, after the moves that the rules make by themselves. Raises `Refused`."""
    reader = READERS[rules.game]
    if not isinstance(layout, dict):
        raise Refused("'layout' must be names with values, in curly brackets")
    for key in layout:
        if key not in reader.keys:
            raise Refused(
                "a layout of {game} has no '{key}'; it has {known}",
                game=rules.title,
                key=quoted(key),
                known=", ".join(reader.keys),
            )
    return reader.position(layout, rules, deal)
