"""Reads and writes an INI file that a person may have typed.

configparser takes an indented line for a part of the value above it, tells [options] from
[OPTIONS], and refuses a setting above the first heading. Tidying the lines for it is as much
work as reading them. QSettings reads only UTF-8, and neither it nor QSaveFile can reach a folder
whose name is not valid UTF-8.
"""

import errno
import os
import re
from collections import defaultdict
from pathlib import Path

Sections = defaultdict[str, dict[str, str]]
GENERAL = "General"  # the first section, which needs no heading
_ENCODED = "file:"
_BAD_BYTES = "surrogateescape"  # A file's name need not be valid UTF-8.


def parse(data: bytes) -> tuple[Sections, bool]:
    """The values as typed, under names in lower case, and whether every line could be read."""
    wide = data[:2] in (b"\xff\xfe", b"\xfe\xff")
    text = data.decode("utf-16" if wide else "utf-8-sig", errors="replace")
    sections, section, sound = Sections(dict, {GENERAL: {}}), GENERAL, True
    for line in map(str.strip, text.splitlines()):
        if heading := re.match(r"\[([^]]*)]", line):
            name = heading[1].strip().lower()
            section = GENERAL if name == GENERAL.lower() else name
            sections.setdefault(section, {})
        elif setting := re.match(r"(\w[^=;]*)=(.*)", line):
            sections[section][setting[1].strip().lower()] = setting[2]
        elif line and line[0] not in "#;":
            sound = False
    return sections, sound


def word(value: object) -> str:
    """A value in lower case, without its quotes and its comment."""
    return str(value).lower().partition(";")[0].strip().strip("\"' ")


def path_word(path: str) -> str:
    """A path as it is or, if a line cannot hold it so, with the % codes of a URL."""
    if path.isprintable() and path_of(path) == path:
        return path
    from urllib.parse import quote  # only now, for a quick start

    return _ENCODED + quote(path, errors=_BAD_BYTES)


def path_of(typed: str) -> str:
    """A path may hold a semicolon, so a comment begins only after a space."""
    path = f" {typed}".replace("\t;", " ;").partition(" ;")[0].strip().strip("\"'")
    if not path.startswith(_ENCODED):
        return path
    from urllib.parse import unquote

    return unquote(path.removeprefix(_ENCODED), errors=_BAD_BYTES)


def write(path: Path, sections: Sections) -> None:
    """Replaces the file whole, or raises `OSError` and leaves it as it was."""
    lines = []
    for section, values in sections.items():
        lines += [f"[{section}]", *(f"{name}={value}" for name, value in values.items()), ""]
    path = path.resolve()  # A link to the file stays a link.
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))
    path.parent.mkdir(parents=True, exist_ok=True)
    new = path.with_name(f"{path.name}.new")
    try:
        with new.open("w", encoding="utf-8") as file:
            file.write("\n".join(lines))
            file.flush()
            os.fsync(file.fileno())
        new.replace(path)
    finally:
        new.unlink(missing_ok=True)
