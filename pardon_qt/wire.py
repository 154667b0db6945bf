"""A message as one line, between the window and its own solver process. Never for files."""

import pickle
from base64 import b64decode, b64encode
from typing import Any


def encode(message: object) -> bytes:
    return b64encode(pickle.dumps(message)) + b"\n"


def decode(line: bytes) -> Any:
    return pickle.loads(b64decode(line))
