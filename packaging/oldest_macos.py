"""The oldest macOS that the download runs on, and what a program file really needs."""

import struct
from collections.abc import Iterator
from pathlib import Path

OLDEST_MACOS = (12, 0)  # that of the PySide6 in pins.txt
OLDEST_MACOS_TEXT = ".".join(map(str, OLDEST_MACOS))
UNIVERSAL, MACH_O = b"\xca\xfe\xba\xbe", b"\xcf\xfa\xed\xfe"
VERSION_OFFSETS = {0x24: 8, 0x32: 12}  # in LC_VERSION_MIN_MACOSX and LC_BUILD_VERSION


def too_new(bundle: Path) -> list[str]:
    """The files that the oldest macOS would refuse to load."""
    files = (file for file in sorted(bundle.rglob("*")) if file.is_file() and not file.is_symlink())
    return [file.name for file in files if any(v > OLDEST_MACOS for v in needs(file.read_bytes()))]


def needs(data: bytes, start: int = 0) -> Iterator[tuple[int, int]]:
    """The system version that a Mach-O file asks for, once for each processor in it."""

    def number(at: int, order: str = "<") -> int:
        return int(struct.unpack_from(f"{order}I", data, at)[0])

    if data.startswith(UNIVERSAL, start):
        for index in range(number(4, ">")):
            yield from needs(data, number(16 + 20 * index, ">"))
    elif data.startswith(MACH_O, start):
        command = start + 32
        for _ in range(number(start + 16)):
            if offset := VERSION_OFFSETS.get(number(command)):
                yield divmod(number(command + offset) >> 8, 256)
            command += number(command + 4)
