"""The solver's own process. In a thread of the window's, it would make the cards stutter."""

from __future__ import annotations

import os
import sys
import threading
from contextlib import suppress
from queue import SimpleQueue
from typing import NoReturn

from ..budget import Cancelled, cancel
from .protocol import Ask, Reply, decode, encode


def main() -> NoReturn:
    if sys.platform != "win32":
        os.nice(5)
    lines, lock = SimpleQueue[bytes](), threading.Lock()

    def listen() -> None:
        for line in sys.stdin.buffer:
            with lock:
                lines.put(line)
                cancel.set()
        os._exit(0)  # the window is gone, even if it was killed

    threading.Thread(target=listen, daemon=True).start()
    while True:
        line = lines.get()
        with lock:
            if not lines.empty():
                continue
            cancel.clear()
        number, question = decode(line, Ask)
        with suppress(Cancelled):
            for answer in question.answers() if question else ():
                _send(Reply(number, answer))
            _send(Reply(number, done=True))


def _send(reply: Reply) -> None:
    sys.stdout.buffer.write(encode(reply))
    sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()
