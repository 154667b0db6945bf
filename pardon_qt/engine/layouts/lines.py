"""Finds the lines of a table in a text, and parts each into its label and its words."""

import re
from collections.abc import Iterator

from ..text import Refused, Text, quoted
from .cards import GAPS, card_named, cells, words
from .languages import in_english
from .reader import Line
from .registry import READERS
from .titles import check_title

MOST_LETTERS = 10_000  # many times what a layout with a title takes
_MARGIN = r"""[\s,;|>"']*"""
_HEAPS = "|".join(reader.heaps for reader in READERS.values())
_COUNTS = "|".join(reader.counts for reader in READERS.values())
_HEAP = rf"""(?i){_MARGIN}({_HEAPS}|[1-4])(?!\w)(\s*:|[.)])?["']? *[,;|\t]?"""
_COUNT = rf"(?i)[#*\s]*({_COUNTS})(?:\s*[:=]\s*(.*)|\s+(\d+(?: of \d+)?)\.?)"
_PASSED_OVER = rf"(?i){_MARGIN}(#|status\b)"
_LEGAL = rf"(?i){_MARGIN}legal\b"
# A code fence with its language, or a line drawn across.
_BORDER = r"^[\s>]*(`{3,}|~{3,})[ \t]*(\w+\s*$)?|(?<!`)`{3,}\s*$|^[\s>|:+]*[-=]{3}[-=\s|:+]*$"
_SPELLINGS = {
    r"\b(?:re-?shuffle|shuffle|re-?deal)s? (?:left|remaining)\b": "shuffles left",
    r"^(no|\d) shuffles left\.?$": r"shuffles left: \1",
    r"(?<=shuffles left: )(?:no|none)$": "0",
    r"(?<=\d) ?/ ?(?=\d)": " of ",
}


def lines_of(text: str) -> Iterator[Line]:
    """What comes before the cards, or behind their border, is passed over. Raises `Refused`."""
    _check_length(text)
    begun = False
    for number, whole in enumerate(text.splitlines(), 1):
        typed, borders = re.subn(_BORDER, "", whole)
        begun = begun and not borders
        if not words(typed) or re.match(_LEGAL, typed):
            continue
        if count := _count(number, typed):
            yield count
        elif re.match(_PASSED_OVER, typed):
            check_title(number, typed)
        elif heap := _heap(number, typed, begun):
            begun = True
            yield heap
        else:
            check_title(number, typed)
            label, _, rest = typed.partition(":")
            if begun or _mostly_cards(words(rest)):
                unknown = Text(
                    "no heap is called '{word}'; the names are like row 1, reserve or pile 1",
                    word=quoted(label.strip().lower()),
                )
                raise refusal(number, unknown)


def check_message(text: str) -> None:
    """For the text around a game file in a code fence."""
    _check_length(text.replace("\n", ""))
    for number, line in enumerate(text.splitlines(), 1):
        if line:
            check_title(number, line)


def _check_length(text: str) -> None:
    if len(text) > MOST_LETTERS:
        raise Refused("it is far too long for a table of cards")


def _count(number: int, typed: str) -> Line | None:
    told = in_english(" ".join(words(typed))).lower()
    for spelling, ours in _SPELLINGS.items():
        told = re.sub(spelling, ours, told)
    found = re.fullmatch(_COUNT, told)
    return found and Line(number, found[1], [found[2] or found[3] or ""], holds_cards=False)


def _heap(number: int, typed: str, begun: bool) -> Line | None:
    typed = in_english(typed).replace("foundation of", "foundation")
    found = re.match(_HEAP, typed)
    label, rest = (found[1].lower(), typed[found.end() :]) if found else ("", typed)
    if not found and ":" in typed:
        return None
    is_named = found and not label.isdecimal() and (":" in found[0] or not words(rest))
    if not (is_named or _mostly_cards(words(rest))):
        if not begun:
            return None
        check_title(number, typed)  # Its message says more than "is no card".
    label = re.sub(r"^(row ?)?(?=\d)", "row ", label)
    return Line(number, label, cells(rest), holds_cards=True)


def _mostly_cards(line: list[str]) -> bool:
    """A majority decides, since a title may name a card and a row may hold a typing error."""
    cards = sum(card_named(word) is not None for word in line)
    return cards > len(line) - cards - sum(word in GAPS for word in line)


def refusal(number: int, reason: Text) -> Refused:
    return Refused("line {number}: {reason}", number=number, reason=reason)
