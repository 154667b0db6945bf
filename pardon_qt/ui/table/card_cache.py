"""Keeps the cards of the last run in a file, because drawing them would slow the next start.

The file holds the bare pixels of each side, and then a checksum. Its name stands for all that
decides their look. If it is missing or damaged, the cards are simply drawn.
"""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from zlib import crc32

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage, QPixmap

from ... import __version__
from ...engine.cards import DECK, Card
from ...paths import cache_folder
from .. import art

_SIDES = (*DECK, None)
_FORMAT = QImage.Format.Format_ARGB32_Premultiplied  # of four bytes a pixel


class CardCache:
    def __init__(self, look: str, pixels: QSize, ratio: float) -> None:
        self._width, self._height, self._ratio = pixels.width(), pixels.height(), ratio
        name = f"{__version__} {_last_edit_of_the_art()} {look} {ratio}"
        self._file = cache_folder() / f"cards-{crc32(name.encode()):08x}.pixels"
        self._is_written = False

    def read(self) -> dict[Card | None, QPixmap]:
        """Every side, or none."""
        length = 4 * self._width * self._height
        sides, checksum = {}, 0
        with suppress(OSError), self._file.open("rb") as file:
            for side in _SIDES:
                if len(pixels := file.read(length)) < length:
                    return {}
                checksum = crc32(pixels, checksum)
                image = QImage(pixels, self._width, self._height, _FORMAT).copy()
                image.setDevicePixelRatio(self._ratio)
                sides[side] = QPixmap.fromImage(image)
            self._is_written = file.read(4) == checksum.to_bytes(4, "big")
        return sides if self._is_written else {}

    def write(self, picture_of: Callable[[Card | None], QPixmap]) -> None:
        """Of the other files, only the newest stays."""
        if self._is_written:
            return
        images = [picture_of(side).toImage().convertToFormat(_FORMAT) for side in _SIDES]
        pixels = b"".join(image.constBits() for image in images)
        with suppress(OSError):
            self._file.parent.mkdir(parents=True, exist_ok=True)
            self._file.unlink(missing_ok=True)
            for old in sorted(self._file.parent.glob("cards-*.pixels"), key=_time_of)[:-1]:
                old.unlink()
            self._file.write_bytes(pixels + crc32(pixels).to_bytes(4, "big"))


@cache
def _last_edit_of_the_art() -> float:
    """Whoever works on the drawings must see the change. A bundle has no such files."""
    return max(map(_time_of, Path(art.__file__).parent.glob("*.py")), default=0)


def _time_of(file: Path) -> float:
    return file.stat().st_mtime
