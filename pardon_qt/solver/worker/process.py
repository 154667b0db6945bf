"""The solver's own process. In a thread of the window's, it would make the cards stutter."""

from __future__ import annotations

import os
import signal
import sys
import threading
import traceback
from queue import SimpleQueue
from typing import NoReturn

from ..budget import Cancelled, cancel
from .protocol import Ask, Reply, decode, encode


def main() -> NoReturn:
    if sys.platform != "win32":
        os.nice(5)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the window, which ends this.
    try:
        _serve()
    except BrokenPipeError:  # The window is gone.
        pass
    except Exception:
        traceback.print_exc()
    finally:
        # Python's own shutdown would abort, because the listening thread holds standard input.
        os._exit(1)


def _serve() -> NoReturn:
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
        _answer(decode(line, Ask))


def _answer(ask: Ask) -> None:
    try:
        for answer in ask.question.answers() if ask.question else ():
            _send(Reply(ask.number, answer))
    except Cancelled:
        return
    except Exception:
        _send(Reply(ask.number, done=True, failure=traceback.format_exc()))
    else:
        _send(Reply(ask.number, done=True))


def _send(reply: Reply) -> None:
    sys.stdout.buffer.write(encode(reply))
    sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()
