"""The solver's own process. In a thread of the window's, it would make the cards stutter.

Each line of its input is a question, which ends the work on the one before. Each line of its
output is an answer with its question's number; the number alone says that no more will come.
"""

from __future__ import annotations

import os
import sys
import threading
from contextlib import suppress
from queue import SimpleQueue
from typing import NoReturn

from ..wire import decode, encode
from . import questions
from .base import Cancelled, cancel


def main() -> NoReturn:
    if sys.platform != "win32":
        os.nice(5)
    lines, turn = SimpleQueue[bytes](), threading.Lock()

    def listen() -> None:
        for line in sys.stdin.buffer:
            with turn:
                lines.put(line)
                cancel.set()
        os._exit(0)  # the window is gone, even if it was killed

    threading.Thread(target=listen, daemon=True).start()
    while True:
        line = lines.get()
        with turn:
            if not lines.empty():
                continue
            cancel.clear()
        number, name, subject = decode(line)
        with suppress(Cancelled):
            for answer in getattr(questions, name)(subject) if name else ():
                _say(number, answer)
            _say(number)


def _say(*message: object) -> None:
    sys.stdout.buffer.write(encode(message))
    sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()
