"""One SVG file, in which each card is an element with a known id.

resvg draws only whole documents, and does not tell where an element lies. So each card becomes a
document of its own, and small trial pictures show where it is.
"""

import re
import struct
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, tostring

from resvg_py import svg_to_bytes

from ..engine.cards import DECK, Card
from ..engine.text import Refused
from .svg_file import read_svg

_RANKS = (*map(str, range(1, 11)), "jack", "queen", "king")
_NAMINGS = ("{rank}_{suit}", "{suit}_{rank}")  # KPat's and Aisleriot's
_LINK = re.compile(r"""(?:^|url\(\s*['"]?)#([^\s'")]+)""")
_NUMBER = re.compile(r"-?\d*\.?\d+(?:[eE][-+]?\d+)?")


class _Box(NamedTuple):
    x: float
    y: float
    side: float


class Sheet:
    """Raises `Refused` unless the file has 52 cards and a back."""

    def __init__(self, path: Path, serif: str, sans_serif: str) -> None:
        root = read_svg(path)
        self._serif, self._sans_serif = serif, sans_serif
        self._parents = {child: parent for parent in root.iter() for child in parent}
        self._named = {name: each for each in root.iter() if (name := each.get("id"))}
        self._styles = list(root.iter("style"))
        self._sides = max(map(self._cards_named, _NAMINGS), key=len)
        if not self._sides:
            raise Refused("it has no cards in the manner of KPat or Aisleriot")
        if "back" in self._named:
            self._sides[None] = self._named["back"]
        for side in (*DECK, None):
            if side not in self._sides:
                raise _lack_of(side)
        if len(view := _NUMBER.findall(root.get("viewBox", ""))) == 4:
            root.attrib.update(width=view[2], height=view[3])
        sizes = _NUMBER.findall(f"{root.get('width')} {root.get('height')}")
        self._size = max(100, *map(float, sizes or ["2000"]))

    def pictures(self, pixels: int) -> Iterator[bytes]:
        """A square PNG of each card and then of the back, with an empty margin."""
        for side in (*DECK, None):
            document = self._document(self._sides[side])
            # Some decks have cards far outside their page.
            box = _Box(-4 * self._size, -4 * self._size, 9 * self._size)
            for trial in (160, 120):
                if (found := _painted_part(self._draw(document, box, trial), box)) is None:
                    raise _lack_of(side)
                box = found
            yield self._draw(document, box, pixels)

    def _cards_named(self, naming: str) -> dict[Card | None, Element]:
        ids = (
            (card, naming.format(rank=_RANKS[card.rank - 1], suit=card.suit.name.lower()[:-1]))
            for card in DECK
        )
        return {card: self._named[name] for card, name in ids if name in self._named}

    def _document(self, card: Element) -> str:
        """The card inside the groups that place and colour it, with all that it links to."""
        part = inner = card
        while (parent := self._parents.get(part)) is not None:
            outer = Element("svg" if parent.tag == "svg" else "g", parent.attrib)
            outer.append(inner)
            part, inner = parent, outer
        inner.set("style", f"{inner.get('style', '')};overflow:visible".lstrip(";"))
        linked, held = SubElement(inner, "defs"), set(inner.iter())
        linked.extend(self._styles)
        waiting = list(inner.iter())
        for element in waiting:
            for value in (*element.attrib.values(), element.text or ""):
                for name in _LINK.findall(value) if "#" in value else ():
                    if (target := self._named.get(name)) is not None and target not in held:
                        linked.append(target)
                        held.update(target.iter())
                        waiting.extend(target.iter())
        return tostring(inner, "unicode")

    def _draw(self, document: str, box: _Box, pixels: int) -> bytes:
        return svg_to_bytes(
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{pixels}" height="{pixels}" '
            f'viewBox="{box.x} {box.y} {box.side} {box.side}">{document}</svg>',
            dpi=96,
            skip_system_fonts="<text" not in document,  # Each call would list them anew.
            font_family=self._serif,
            serif_family=self._serif,
            sans_serif_family=self._sans_serif,
        )


def _lack_of(side: Card | None) -> Refused:
    if side is None:
        return Refused("it lacks the cards' back")
    return Refused("it lacks a card: {card}", card=side)


def _painted_part(png: bytes, box: _Box) -> _Box | None:
    """A square around all that is painted in a picture of `box`.

    PNG stores each pixel as a difference from its neighbours. Empty surroundings are zeros in
    that form too, so the pixels need not be worked out.
    """
    packed, at = b"", 8
    while at < len(png):
        length, kind = struct.unpack_from(">I4s", png, at)
        packed += png[at + 8 : at + 8 + length] if kind == b"IDAT" else b""
        at += length + 12
    data, pixels = zlib.decompress(packed), int.from_bytes(png[16:20], "big")
    columns: list[int] = []
    rows: list[int] = []
    for y in range(pixels):
        line = data[y * (4 * pixels + 1) : (y + 1) * (4 * pixels + 1)]
        if end := len(line[1:].rstrip(b"\0")):
            columns += (len(line) - 1 - len(line[1:].lstrip(b"\0"))) // 4, end // 4
        # Zeros repeat the row above if the row's first byte, its filter, is over 1.
        if end or (line[0] > 1 and y - 1 in rows):
            rows.append(y)
    if not rows:
        return None
    unit, span = box.side / pixels, max(max(columns) - min(columns), rows[-1] - rows[0]) + 3
    return _Box(box.x + (min(columns) - 1) * unit, box.y + (rows[0] - 1) * unit, span * unit)
