"""Finds the decks that KPat and Aisleriot have installed, without opening their pictures."""

from collections.abc import Iterator
from configparser import ConfigParser, Error
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QStandardPaths

_MOST_CHARACTERS = 100_000


def installed_decks(language: str) -> dict[str, str]:
    """Their names by their paths, in the order of the names."""
    decks: dict[str, str] = {}
    for folder in _data_folders():
        with suppress(OSError):
            for path, name in (*_kpat(folder, language), *_aisleriot(folder)):
                decks.setdefault(str(path), name)
    return dict(sorted(decks.items(), key=lambda deck: deck[1].casefold()))


def _data_folders() -> list[Path]:
    places = QStandardPaths.standardLocations(QStandardPaths.StandardLocation.GenericDataLocation)
    return [Path(place) for place in places]


def _kpat(folder: Path, language: str) -> Iterator[tuple[Path, str]]:
    for index in folder.glob("carddecks/*/index.desktop"):
        # One broken deck must not hide the others.
        with suppress(OSError, Error, KeyError):
            if not index.is_file():
                continue
            parser = ConfigParser(interpolation=None, strict=False, delimiters="=")
            with index.open(encoding="utf-8-sig", errors="replace") as file:
                parser.read_string(file.read(_MOST_CHARACTERS))
            entry = parser["KDE Backdeck"]
            name = entry.get(f"Name[{language}]") or entry.get("Name") or index.parent.name
            if (path := index.parent / entry["SVG"]).is_file():
                yield path, f"{name} (KPat)"


def _aisleriot(folder: Path) -> Iterator[tuple[Path, str]]:
    for path in folder.glob("aisleriot/cards/*"):
        if path.suffix in (".svg", ".svgz"):
            yield path, f"{path.stem.replace('_', ' ').title()} (Aisleriot)"
