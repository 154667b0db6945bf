"""Reads an SVG file that somebody else made, and gives a copy that is safe to hand to resvg.

resvg would open the pictures that a file names. So the copy has only elements and text, without
namespaces, and with no link that leads outside.
"""

import gzip
import re
import zlib
from io import BufferedIOBase
from pathlib import Path
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from ..engine.text import Refused

MOST_BYTES = 50_000_000
MOST_DEPTH = 100

# PNG, JPEG and GIF, by their first bytes. An embedded SVG could name files in its turn.
_EMBEDDED = re.compile(r"\s*data:[\w/+;=.-]*;base64,\s*(iVBORw|/9j/|R0lGOD)[^,]*")


def read_svg(path: Path) -> Element:
    """The file may be packed with gzip, whatever its name. Raises `Refused` with the cause."""
    try:
        if not path.exists():
            raise Refused("there is no such file")
        if not path.is_file():  # Opening a pipe would wait for ever.
            raise Refused("it is not an ordinary file")
        with path.open("rb") as file:
            packed = file.peek(2).startswith(b"\x1f\x8b")
            return _Copy().of(gzip.GzipFile(fileobj=file) if packed else file)
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise Refused("its packed data is damaged") from None
    except OSError:
        raise Refused("it cannot be read") from None


def _check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise Refused("it is over 50 MB when unpacked")


def _stays_inside(element: str, link: str) -> bool:
    if element.lower().endswith("image"):  # resvg takes even '#name' for a file's name here.
        return _EMBEDDED.fullmatch(link) is not None
    return link.startswith("#")


class _Copy:
    def __init__(self) -> None:
        self._tree = TreeBuilder()
        self._depth = self._size = 0

    def of(self, file: BufferedIOBase) -> Element:
        data = file.read(MOST_BYTES + 1)
        _check_size(len(data))
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler = self._text
        try:
            parser.Parse(data, True)
        except Refused:
            raise
        except (expat.ExpatError, LookupError, ValueError):  # The last two are odd encodings.
            if not self._size:
                raise Refused("it is not an SVG file") from None
            raise Refused("its line {line} is damaged", line=parser.CurrentLineNumber) from None
        return self._tree.close()

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        name = name.rpartition(":")[2]
        if not self._size and name != "svg":
            raise Refused("it is not an SVG file")
        self._depth += 1
        if self._depth > MOST_DEPTH:
            raise Refused("its parts are nested too deeply")
        self._count(name, *attributes, *attributes.values())
        kept = {}
        for key, value in attributes.items():
            if key.rpartition(":")[2] == "href":
                if _stays_inside(name, value):
                    kept["href"] = value
            elif key == "xml:space" or not (":" in key or key == "xmlns"):
                kept[key] = value
        self._tree.start(name, kept)

    def _end(self, name: str) -> None:
        self._depth -= 1
        self._tree.end(name.rpartition(":")[2])

    def _text(self, text: str) -> None:
        self._count(text)
        self._tree.data(text)

    def _count(self, *texts: str) -> None:
        """Entities are a second way of packing, so what comes of them is counted too."""
        self._size += sum(map(len, texts))
        _check_size(self._size)
