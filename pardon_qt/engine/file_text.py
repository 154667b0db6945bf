"""From the bytes of a game file to its text and its JSON, as people and their editors write it."""

import json
import re
from typing import Any

from .text import Refused, quoted

MOST_BYTES = 2 * 1024 * 1024
# How many lists and objects a key may hold, one in another. Any other key may hold a list of lists.
DEPTHS = {"format": 1, "game": 1, "deal": 1, "rules": 1, "moves": 1, "layout": 3}


def decoded(data: bytes | str) -> str:
    data = data.encode(errors="replace") if isinstance(data, str) else data
    if len(data) > MOST_BYTES:
        raise Refused("it is larger than 2 MiB, too large for a game file")
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise Refused("it is not text in UTF-8 or UTF-16") from None
    # Mail and web pages turn spaces into ones that JSON does not know.
    return text.replace("\N{NO-BREAK SPACE}", " ")


def parsed(text: str) -> dict[str, Any]:
    """The JSON object, with its keys in lower case."""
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
    if isinstance(fields, list) and fields and isinstance(fields[0], dict):
        raise Refused("it is a list, but a game file holds one game")
    parts = fields.items() if isinstance(fields, dict) else [("", fields)]
    if any(_is_deeper(part, DEPTHS.get(key, 2)) for key, part in parts):
        raise too_deep
    if not isinstance(fields, dict):
        raise Refused("it is JSON, but no game file: that has names and values in curly brackets")
    return fields


def unfenced(text: str) -> tuple[str, str]:
    """What is inside the first Markdown code fence, and what is around it. Lines keep their
    numbers. Without a fence, all is inside.
    """
    found = re.search(r"(?ms)^[ \t]*(?:`{3,}|~{3,})[ \t]*\w*(.*?)(?:`{3,}|~{3,}|\Z)", text)
    if found is None:
        return text, ""
    before, after = text[: found.start()], text[found.end() :]
    return "\n" * before.count("\n") + found[1], before + "\n" * found[1].count("\n") + after


def _is_deeper(value: object, depth: int) -> bool:
    if not isinstance(value, (dict, list)):
        return False
    parts = value.values() if isinstance(value, dict) else value
    return depth == 0 or any(_is_deeper(part, depth - 1) for part in parts)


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
