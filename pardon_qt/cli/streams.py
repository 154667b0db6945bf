"""The standard streams, each of which may be closed, full or without a reader."""

import os
import sys
from contextlib import suppress
from io import TextIOWrapper
from typing import TextIO

from ..engine.text import Refused


def read_input(most: int) -> bytes:
    if sys.stdin is None:
        raise Refused("standard input: it is closed")
    try:
        return sys.stdin.buffer.read(most)
    except OSError as error:
        raise Refused("standard input: {reason}", reason=error.strerror or error) from None


def write_output(text: str) -> None:
    if sys.stdout is None:
        raise Refused("standard output: it is closed")
    if isinstance(sys.stdout, TextIOWrapper):  # Not every encoding has curly quotes.
        sys.stdout.reconfigure(errors="replace")
    try:
        _write(sys.stdout, text)
    except BrokenPipeError:  # The reader has had enough, as `head` does.
        pass
    except OSError as error:
        raise Refused("standard output: {reason}", reason=error.strerror or error) from None


def write_error(text: str) -> None:
    if sys.stderr is not None:
        with suppress(OSError):
            _write(sys.stderr, text)


def _write(stream: TextIO, text: str) -> None:
    try:
        stream.write(text)
        stream.flush()
    except OSError:
        # Python flushes once more at its end, and would then complain in its own words.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        raise
