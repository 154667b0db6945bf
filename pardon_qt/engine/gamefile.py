"""The game file: small JSON that people also type."""

from __future__ import annotations

import json
import re
from pathlib import Path
from typing import Any, BinaryIO

from .game import Game, deal_number, patience
from .text import Refused, quoted

FORMAT = 1
MOST_BYTES = 2 * 1024 * 1024
MOST_MOVES = 100_000
KEYS = ("format", "game", "deal", "rules", "moves")


def describe(game: Game) -> dict[str, Any]:
    return {
        "game": game.rules.game,
        "deal": game.deal,
        "rules": game.rules.values,
        "moves": [str(move) for move in game.played],
    }


def dumps(game: Game) -> str:
    """The text of a game file, with the moves up to the position on the table."""
    return json.dumps({"format": FORMAT} | describe(game)) + "\n"


def load(path: str | Path) -> Game:
    """The game in a file. Raises `Refused` with the file's name and the cause."""
    name = "".join(c if c.isprintable() else " " for c in str(path))
    try:
        with Path(path).open("rb") as file:
            return read(file)
    except Refused as refusal:
        raise Refused("{file}: {reason}", file=name, reason=refusal.text) from None
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise Refused("{file}: {reason}", file=name, reason=reason) from None


def read(file: BinaryIO) -> Game:
    return loads(file.read(MOST_BYTES + 1))


def loads(data: bytes | str) -> Game:
    """The game in a game file's content. Raises `Refused` with the cause."""
    fields = _parsed(data.encode(errors="replace") if isinstance(data, str) else data)
    _check_format(fields.get("format", FORMAT))
    for key in fields:
        if key not in KEYS:
            raise Refused(
                "a game file has no '{key}'; it has {known}", key=quoted(key), known=", ".join(KEYS)
            )
    for key in ("game", "deal"):
        if key not in fields:
            raise Refused("'{key}' is missing", key=key)
    rules, moves = fields.get("rules", {}), fields.get("moves", [])
    if not isinstance(rules, dict):
        raise Refused("'rules' must be names with values, in curly brackets")
    if not isinstance(moves, list):
        raise Refused("'moves' must be a list, in square brackets")
    if len(moves) > MOST_MOVES:
        raise Refused("it has over 100,000 moves")
    return Game.start(
        patience(fields["game"]).of(typed=rules.items()),
        deal_number(fields["deal"]),
        map(str, moves),
    )


def _parsed(data: bytes) -> dict[str, Any]:
    if len(data) > MOST_BYTES:
        raise Refused("it is larger than 2 MiB, too large for a game file")
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise Refused("it is not text in UTF-8 or UTF-16") from None
    # Mail and web pages turn spaces into ones that JSON does not know.
    text = _unfenced(text.replace("\N{NO-BREAK SPACE}", " "))
    if not text.strip():
        raise Refused("it is empty")
    too_deep = Refused("it is nested deeper than a game file is")
    try:
        # Numbers stay text, so that one in quotes is no different and a huge one costs nothing.
        fields = json.loads(text, object_pairs_hook=_folded, parse_int=str, parse_float=_whole)
    except RecursionError:
        raise too_deep from None
    except json.JSONDecodeError as error:
        raise Refused(
            "it is not JSON: line {line}, column {column}: {reason}",
            line=error.lineno,
            column=error.colno,
            reason=error.msg,
        ) from None
    if any(isinstance(leaf, dict | list) for part in _parts(fields) for leaf in _parts(part)):
        raise too_deep
    if not isinstance(fields, dict):
        raise Refused("it is JSON, but no game file: that has names and values in curly brackets")
    return fields


def _unfenced(text: str) -> str:
    """Without a Markdown code fence around the whole. The lines keep their numbers."""
    opening = re.match(r"(\s*)(?:`{3,}|~{3,})[ \t]*\w*", text)
    if opening is None:
        return text
    return opening[1] + text[opening.end() :].rstrip().rstrip("`~")


def _parts(value: object) -> list[object]:
    if isinstance(value, dict):
        return list(value.values())
    return value if isinstance(value, list) else []


def _whole(number: str) -> str:
    return number.removesuffix(".0")


def _folded(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = {}
    for typed, value in pairs:
        key = typed.strip().lower()
        if key in fields:
            raise Refused("'{key}' is given twice", key=quoted(key))
        fields[key] = value
    return fields


def _check_format(typed: object) -> None:
    word = str(typed).strip().lstrip("0")
    if not word.isdecimal():
        raise Refused("the format must be a whole number, not '{value}'", value=quoted(typed))
    if word != str(FORMAT):
        raise Refused(
            "its format, {value}, is newer than this program: please update", value=quoted(word)
        )
