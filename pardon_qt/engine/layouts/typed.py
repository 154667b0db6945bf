"""A layout as `pardon-cli show` prints it, or as a person types it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from ..cards import Card
from ..text import Refused, Text, quoted
from .cards import GAPS, card_named, no_card, words
from .reader import Layout, Line
from .registry import READERS, game_of

MOST_LETTERS = 10_000  # many times what a layout with a title takes
_PASSED_OVER = re.compile(r"#|(status|legal)\b", re.IGNORECASE)
_COUNT = re.compile(r"\d+( of \d+)?", re.IGNORECASE)  # "Round 2 of our contest" is a title
_RULES = {
    "difficulty",
    "rules",
    *(rule for each in READERS.values() for rule in each.rules.choices),
}
_VALUES = {
    value for each in READERS.values() for values in each.rules.choices.values() for value in values
}

Sketch = list[tuple[str, list[Card | None]]]


class Typed(NamedTuple):
    game: str
    layout: Layout  # as JSON would give it
    variant: str | None  # the preset that its title names


def layout_in(text: str, asked: str | None = None, on_table: str | None = None) -> Typed:
    """Cards that fit several patiences are of the one in their title, or else of the one that
    was asked for, or else of the one on the table. Raises `Refused`.
    """
    found = list(_lines(text))
    if not found:
        raise Refused("it is not JSON, and has no line of cards")
    (name, first), lines = found[0], list[Line]()
    title = "\n".join(text.splitlines()[: first.number - 1])
    likely = [*_named_in(title), asked, on_table]
    name = next((each for each in likely if each and _is_label(each, first.label)), name)
    for _, line in found:
        for word in line.words if line.holds_cards else ():
            if card_named(word) is None and word not in GAPS:
                raise _refusal(line.number, no_card(word))
        if not _is_label(name, line.label):
            if line.label or not lines[-1].holds_cards:
                what = quoted(line.label or " ".join(line.words))
                game = READERS[name].rules.title
                reason = Text("'{word}' is no part of a table of {game}", word=what, game=game)
                raise _refusal(line.number, reason)
            lines[-1].words.extend(line.words)  # a long heap, which mail has wrapped
        elif line.label and any(line.label == each.label for each in lines):
            raise _refusal(line.number, Text("'{key}' is given twice", key=line.label))
        else:
            lines.append(line)
    layout = READERS[name].layout(lines)
    name = game_of(layout, likely) or name
    variant = next((each for each in READERS[name].variants if _search(each, title)), None)
    return Typed(name, layout, variant)


def _named_in(title: str) -> list[str]:
    """The patiences, in the order in which the title names them."""
    found = {name: _search(reader.names, title) for name, reader in READERS.items()}
    return [name for _, name in sorted((at.start(), name) for name, at in found.items() if at)]


def _search(words: str, title: str) -> re.Match[str] | None:
    return re.search(rf"(?<![a-z])(?:{words})(?![a-z])", title, re.IGNORECASE | re.MULTILINE)


def sketch(text: str) -> Sketch:
    """The label and the cards of each line, however far the typing has come. None is a gap."""
    heaps: Sketch = []
    with suppress(Refused):
        for _, line in _lines(text):
            if line.holds_cards:
                known = (word for word in line.words if word in GAPS or _is_card(word))
                heaps.append((line.label, [card_named(word) for word in known]))
    return heaps


def _lines(text: str) -> Iterator[tuple[str, Line]]:
    """Each with the patience that it belongs to. All that comes before the first is a title."""
    if len(text) > MOST_LETTERS:
        raise Refused("it is not JSON, and far too long for a table of cards")
    begun = False
    for number, typed in enumerate(text.splitlines(), 1):
        before, colon, after = typed.partition(":")
        head, rest = words(before), words(after)
        if not (head or rest) or _PASSED_OVER.match(" ".join(head)):
            continue
        if not colon:  # the label is the longest that a patience knows, or none
            size = next((n for n in (3, 2, 1) if _owner(" ".join(head[:n]).lower())), 0)
            head, rest = head[:size], head[size:]
        label = " ".join(head).lower()
        # "Gaps: please help" is a title, though a rule has that name too.
        if label in _RULES and (not _named_in(label) or " ".join(rest).lower() in _VALUES):
            raise _refusal(number, Text("the rules are chosen apart from the cards"))
        name = _owner(label)
        is_count = name is not None and bool(re.fullmatch(READERS[name].counts, label))
        if is_count:
            begun = begun or bool(colon or _COUNT.fullmatch(" ".join(rest)))
        else:
            begun = begun or _mostly_cards(rest) or bool(name and label and (colon or not rest))
        if begun and name is None:
            raise _refusal(
                number,
                Text(
                    "no heap is called '{word}'; the names are English, like reserve or pile 1",
                    word=quoted(label),
                ),
            )
        if begun and name is not None:
            yield name, Line(number, label, rest, not is_count)


def _owner(label: str) -> str | None:
    return next((name for name in READERS if _is_label(name, label)), None)


def _is_label(name: str, label: str) -> bool:
    return bool(re.fullmatch(f"{READERS[name].heaps}|{READERS[name].counts}", label))


def _is_card(word: str) -> bool:
    return card_named(word) is not None


def _mostly_cards(line: list[str]) -> bool:
    """A majority decides, since a title may name a card and a row may hold a typing error."""
    cards, gaps = sum(map(_is_card, line)), sum(word in GAPS for word in line)
    return cards > len(line) - cards - gaps


def _refusal(number: int, reason: Text) -> Refused:
    return Refused("line {number}: {reason}", number=number, reason=reason)
