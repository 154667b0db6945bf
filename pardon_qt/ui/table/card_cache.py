"""Keeps the cards of the last run in a file, because drawing them would slow the next start.

The file holds the raw pixels of each side, and then a checksum. Its name is a hash of all that
decides their look. If it is missing or damaged, the cards are simply drawn.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from os.path import getmtime
from pathlib import Path
from zlib import crc32

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage, QPixmap

from ... import __version__
from ...engine.cards import DECK, Card
from ...paths import cache_folder, has_room
from .. import art

_SIDES = (*DECK, None)
_FORMAT = QImage.Format.Format_ARGB32_Premultiplied


class CardCache:
    def __init__(self, look: str, pixels: QSize, ratio: float) -> None:
        self._pixels, self._ratio = pixels, ratio
        name = f"{__version__} {_last_edit_of_the_art()} {look} {ratio}"
        self._file = cache_folder() / f"cards-{crc32(name.encode()):08x}.pixels"
        self._is_written = False

    def read(self) -> dict[Card | None, QPixmap]:
        """The pictures of all faces and the back. It is empty if the file cannot be used."""
        sides, checksum = {}, 0
        with suppress(OSError), self._file.open("rb") as file:
            for side in _SIDES:
                image = QImage(self._pixels, _FORMAT)
                image.setDevicePixelRatio(self._ratio)
                file.readinto(image.bits())  # A file that is too short lacks its checksum.
                checksum = crc32(image.constBits(), checksum)
                sides[side] = QPixmap.fromImage(image)
            self._is_written = file.read() == checksum.to_bytes(4, "big")
        return sides if self._is_written else {}

    def write(self, picture_of: Callable[[Card | None], QPixmap]) -> None:
        """Writes the file, and deletes older cache files except for the newest one."""
        if self._is_written:
            return
        images = [picture_of(side).toImage().convertToFormat(_FORMAT) for side in _SIDES]
        pixels = b"".join(image.constBits() for image in images)
        with suppress(OSError):
            self._file.parent.mkdir(parents=True, exist_ok=True)
            self._file.unlink(missing_ok=True)
            for old in sorted(self._file.parent.glob("cards-*.pixels"), key=getmtime)[:-1]:
                old.unlink()
            if has_room(self._file.parent, len(pixels)):
                try:
                    self._file.write_bytes(pixels + crc32(pixels).to_bytes(4, "big"))
                except OSError:
                    self._file.unlink()


@cache
def _last_edit_of_the_art() -> float:
    """Editing the drawing code makes the cache stale. A bundle has no source files, and gets 0."""
    return max(map(getmtime, Path(art.__file__).parent.glob("*.py")), default=0)
