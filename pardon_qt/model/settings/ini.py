"""Reads and writes an INI file of plain words.

QSettings is not used for this. It reads only files, and only UTF-8, so a file that a person typed
would need a clean copy, which a full disk has no room for.
"""

from __future__ import annotations

import errno
import os
from collections.abc import Mapping
from pathlib import Path

_ENCODED = "file:"
_BAD_BYTES = "surrogateescape"  # A file's name need not be valid UTF-8.


def parse(data: bytes, *paths: str) -> dict[str, str]:
    """Values by 'section/name', in lower case. A line that is neither has the key ''.

    The values of the keys in `paths` keep their case.
    """
    wide = data[:2] in (b"\xff\xfe", b"\xfe\xff")
    text = data.decode("utf-16" if wide else "utf-8-sig", errors="replace")
    values, prefix = {}, ""
    for typed in text.splitlines():
        line = typed.lower().partition(";")[0].strip()
        if not line or line.startswith("#"):
            continue
        name, equals, value = line.partition("=")
        if line.startswith("[") and "]" in line:
            section = line[1 : line.index("]")].strip()
            prefix = "" if section == "general" else f"{section}/"
        elif equals and prefix + name.strip() in paths:
            values[prefix + name.strip()] = _path(typed.partition("=")[2])
        else:
            values[prefix + name.strip() if equals else ""] = value.strip().strip("\"' ")
    return values


def path_word(path: str) -> str:
    """A path as it is or, if a line cannot hold it so, with the % codes of a URL."""
    if path.isprintable() and _path(path) == path:
        return path
    from urllib.parse import quote  # only now, for a quick start

    return _ENCODED + quote(path, errors=_BAD_BYTES)


def _path(typed: str) -> str:
    """A path may hold a semicolon, so a comment begins only after a space."""
    word = f" {typed}".replace("\t;", " ;").partition(" ;")[0].strip().strip("\"'")
    if not word.startswith(_ENCODED):
        return word
    from urllib.parse import unquote

    return unquote(word.removeprefix(_ENCODED), errors=_BAD_BYTES)


def _word(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def write(path: Path, sections: Mapping[str, Mapping[str, object]]) -> None:
    """Replaces the file whole, or raises `OSError` and leaves it as it was."""
    lines = []
    for section, values in sections.items():
        lines += [f"[{section}]", *(f"{k}={_word(v)}" for k, v in values.items()), ""]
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
