"""The messages between the window and its own solver process, one to a line.

They are pickled, so this must never read a file or anything else from outside.
"""

from __future__ import annotations

import pickle
from base64 import b64decode, b64encode
from typing import Any, NamedTuple, TypeVar

from .questions import Question

Message = TypeVar("Message")


class Ask(NamedTuple):
    """It ends the work on the question before. Without a question, that is all it does."""

    number: int
    question: Question[Any, Any] | None


class Reply(NamedTuple):
    number: int  # that of the question
    answer: object = None
    done: bool = False  # if so, it holds no answer, and no more will come
    failure: str | None = None  # the traceback, if an exception ended the work


def encode(message: Ask | Reply) -> bytes:
    return b64encode(pickle.dumps(message)) + b"\n"


def decode(line: bytes, kind: type[Message]) -> Message:
    message = pickle.loads(b64decode(line))
    assert isinstance(message, kind)
    return message
