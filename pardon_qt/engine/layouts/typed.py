"""A layout as `pardon-cli show` prints it, or as a person types it."""

import re
from contextlib import suppress
from typing import NamedTuple

from ..cards import Card
from ..text import Refused, Text, quoted
from .cards import GAPS, card_named, no_card, words
from .grid import with_gaps
from .lines import lines_of, refusal
from .reader import Layout, Line, Reader
from .registry import READERS, game_of
from .titles import difficulty_in, games_in

Sketch = list[tuple[str, list[Card | None]]]


class Typed(NamedTuple):
    game: str
    layout: Layout  # as JSON would give it
    variant: str | None  # the difficulty that its title names


def layout_in(text: str, asked: str | None = None, on_table: str | None = None) -> Typed:
    """Cards that fit several patiences are of the one in their title, or else of the one that
    was asked for, or else of the one on the table. Raises `Refused`.
    """
    found = list(lines_of(text))
    first = next((line for line in found if line.holds_cards), None)
    if first is None:
        raise _without_cards(text)
    title = "\n".join(text.splitlines()[: first.number - 1])
    likely = [name for name in (*games_in(title), asked, on_table) if name]
    name = _meant(found, likely)
    layout = READERS[name].layout(_joined(found, READERS[name]))
    name = game_of(layout, likely) or name
    return Typed(name, layout, difficulty_in(title, name))


def _without_cards(text: str) -> Refused:
    """Names the first word that may be meant as a card, such as "kr2"."""
    for number, line in enumerate(text.splitlines(), 1):
        for word in words(line):
            if card_named(word) is None and re.fullmatch(r"\D{1,2}\d\d?|\d\d?\D{1,2}", word):
                return refusal(number, no_card(word))
    return Refused("it has no line of cards; cards are written like 7H, 10S or QD")


def _meant(lines: list[Line], likely: list[str]) -> str:
    """The patience that knows most labels. One or two lines without any could be of each."""
    labels = [line.label for line in lines if line.label]
    if [line.label for line in lines if line.holds_cards][:3] == [""] * 3:
        labels = [""]

    def knowledge(name: str) -> tuple[bool, int]:
        reader = READERS[name]
        known = sum(reader.knows(reader.own(label)) for label in labels)
        return any(map(reader.knows, labels)), known

    return max([*likely, *READERS], key=knowledge)


def _joined(found: list[Line], reader: Reader) -> list[Line]:
    """The lines with this patience's labels, and each heap in one line."""
    lines, game = list[Line](), reader.rules.title
    for line in found:
        for word in line.words if line.holds_cards else ():
            if card_named(word) is None and word not in GAPS:
                raise refusal(line.number, no_card(word))
        label = reader.own(line.label)
        if label and any(label == each.label for each in lines):
            raise refusal(line.number, Text("'{key}' is given twice", key=label))
        if reader.knows(label):
            lines.append(line._replace(label=label))
        elif label:
            reason = Text("'{word}' is no part of a table of {game}", word=quoted(label), game=game)
            raise refusal(line.number, reason)
        elif lines and lines[-1].holds_cards:
            lines[-1].words.extend(line.words)  # a long heap, which mail has wrapped
        else:
            reason = Text("in {game}, a line begins with its heap, like 'reserve: 7H'", game=game)
            raise refusal(line.number, reason)
    return lines


def sketch(text: str) -> Sketch:
    """The label and the cards of each line, however far the typing has come. None is a gap."""
    heaps: list[Line] = []
    with suppress(Refused):
        heaps.extend(line for line in lines_of(text) if line.holds_cards)
    own = READERS[_meant(heaps, [])].own
    return [
        (own(line.label), [card_named(w) for w in row if w in GAPS or card_named(w) is not None])
        for line, row in zip(heaps, with_gaps([line.words for line in heaps]), strict=True)
    ]
