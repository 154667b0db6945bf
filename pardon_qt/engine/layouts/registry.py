"""Each patience's reader of layouts, and the calls that reach them."""

from collections.abc import Iterable
from itertools import chain

from ..base import Position, Rules
from ..text import Refused, quoted
from . import canfield, montana, pardon
from .reader import Layout

# Of those that share their keys, the first has the layouts of which nothing else is known.
READERS = {each.rules.game: each for each in (pardon.READER, canfield.READER, montana.READER)}


def game_of(layout: Layout, likely: Iterable[str | None] = ()) -> str | None:
    """The first of the likely patiences that the layout fits, or else the first with its keys."""
    by_key = ([name for name in READERS if key in READERS[name].keys] for key in layout)
    owners = next(filter(None, by_key), [])  # of the first key that any patience has
    fitting = (name for name in likely if name and name in owners and READERS[name].fits(layout))
    return next(chain(fitting, owners), None)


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
