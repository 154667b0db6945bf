"""Reads the rows of an SQLite file without SQLite, which gives up at the first bad page.

No page depends on another here, so neither the schema nor the inner pages of a tree are needed.
The layout is that of https://sqlite.org/fileformat2.html.
"""

from __future__ import annotations

import struct
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from .files import wal_of

Value = int | float | str | bytes | None

_TABLE_LEAF, _INDEX_LEAF, _INDEX_INNER = 13, 10, 2
_PAGE_SIZE = 4096  # SQLite's default, for a file whose header is gone
_INTEGER_SIZES = (0, 1, 2, 3, 4, 6, 8)
_UNREADABLE = (IndexError, KeyError, ValueError, struct.error)


class Pages:
    def __init__(self, path: Path) -> None:
        data = path.read_bytes()
        size = _number(data, 16, 2)
        usable = data.startswith(b"SQLite format 3\0") and size in {2**n for n in range(9, 16)}
        self._size = size = size if usable else _PAGE_SIZE
        starts = range(0, len(data), size)
        self._pages = {n: data[start : start + size] for n, start in enumerate(starts, 1)}
        with suppress(FileNotFoundError):
            self._apply_wal(wal_of(path).read_bytes())
        header = self._pages.get(1, b"")
        header = header if header.startswith(b"SQLite format 3\0") else b""
        self.user_version = _number(header, 60, 4)
        too_few = len(self._pages) < _number(header, 28, 4)
        self.cut_short = too_few or not data or len(data) % size != 0
        self._drop_free_pages(_number(header, 32, 4))

    def rows(self) -> Iterator[tuple[int, list[Value]]]:
        """The rowid and the values of each readable row, whichever table it is of."""
        for page, at in self._cells(_TABLE_LEAF, 8):
            with suppress(*_UNREADABLE):
                length, at = _varint(page, at)
                rowid, at = _varint(page, at)
                if 0 < rowid < 2**62:
                    yield rowid, _values(self._payload(page, at, length))

    def index_entries(self) -> Iterator[list[Value]]:
        """The last value of each is a rowid. This program's entries never overflow their page."""
        for kind, header, child in ((_INDEX_LEAF, 8, 0), (_INDEX_INNER, 12, 4)):
            for page, at in self._cells(kind, header):
                with suppress(*_UNREADABLE):
                    length, at = _varint(page, at + child)
                    yield _values(page[at : at + length])

    def _apply_wal(self, wal: bytes) -> None:
        """Frames count up to the last commit. Those with another salt are left from earlier."""
        frames, step = {}, 24 + self._size
        for at in range(32, len(wal) - step + 1, step):
            if wal[at + 8 : at + 16] != wal[16:24]:
                break
            frames[_number(wal, at, 4)] = wal[at + 24 : at + step]
            if _number(wal, at + 4, 4):
                self._pages |= frames
                frames = {}

    def _drop_free_pages(self, trunk: int) -> None:
        """They may still hold games that were deleted."""
        while page := self._pages.pop(trunk, None):
            for at in range(8, min(8 + 4 * _number(page, 4, 4), self._size), 4):
                self._pages.pop(_number(page, at, 4), None)
            trunk = _number(page, 0, 4)

    def _cells(self, kind: int, header: int) -> Iterator[tuple[bytes, int]]:
        for page in self._pages.values():
            if page[0] == kind:  # never the first page, which holds only the schema
                end = min(header + 2 * _number(page, 3, 2), len(page))
                for at in range(header, end, 2):
                    yield page, _number(page, at, 2)

    def _payload(self, page: bytes, at: int, length: int) -> bytes:
        """A long row goes on in a chain of overflow pages."""
        most, least = self._size - 35, (self._size - 12) * 32 // 255 - 23
        if length <= most:
            return page[at : at + length]
        local = least + (length - least) % (self._size - 4)
        local = local if local <= most else least
        parts = [page[at : at + local]]
        following = _number(page, at + local, 4)
        for _ in range(min(len(self._pages), -((local - length) // (self._size - 4)))):
            parts.append(self._pages[following][4:])
            following = _number(self._pages[following], 0, 4)
        return b"".join(parts)[:length]


def _values(record: bytes) -> list[Value]:
    header_end, at = _varint(record, 0)
    start = header_end
    values: list[Value] = []
    while at < header_end:
        kind, at = _varint(record, at)
        size = _INTEGER_SIZES[kind] if kind < 7 else 8 if kind == 7 else max(0, (kind - 12) // 2)
        values.append(_value(kind, record[start : start + size]))
        start += size
    if start != len(record):
        raise ValueError("the values do not fill the record")
    return values


def _value(kind: int, data: bytes) -> Value:
    if kind >= 12:
        return data.decode(errors="replace") if kind % 2 else data
    if kind == 7:
        return float(struct.unpack(">d", data)[0])
    if kind in (8, 9):
        return kind - 8
    return int.from_bytes(data, "big", signed=True) if data else None


def _varint(data: bytes, at: int) -> tuple[int, int]:
    """The number, and where it ends."""
    number = 0
    for end in range(at, at + 8):
        number = number << 7 | data[end] & 127
        if data[end] < 128:
            return number, end + 1
    return number << 8 | data[at + 8], at + 9


def _number(data: bytes, at: int, size: int) -> int:
    return int.from_bytes(data[at : at + size], "big")
