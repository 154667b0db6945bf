"""What the window and the drawing process say to each other, one line for each message.

The window sends a `Request`. It gets 53 PNG pictures, unless a `Text` says why there are no more.
"""

import pickle
from base64 import b64decode, b64encode
from typing import NamedTuple

from ..engine.text import Text


class Request(NamedTuple):
    path: str
    pixels: int  # the longer side of a card
    serif: str  # the system's fonts, for text whose own font is missing
    sans_serif: str
    seconds: float = 60
    memory: int = 1_000_000_000


def encode(message: Request | bytes | Text) -> bytes:
    return b64encode(pickle.dumps(message)) + b"\n"


def decode(line: bytes) -> object:
    return pickle.loads(b64decode(line))
