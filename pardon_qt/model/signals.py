"""A signal whose value mypy can check. PySide6's own `Signal` takes and gives anything."""

from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, Signal

T = TypeVar("T")


class _Sender(QObject):
    sent = Signal(object)


class TypedSignal(Generic[T]):
    """It lives as long as its owner."""

    def __init__(self, owner: QObject) -> None:
        self._sender = _Sender(owner)

    def connect(self, slot: Callable[[T], object]) -> None:
        self._sender.sent.connect(slot)

    def emit(self, value: T) -> None:
        self._sender.sent.emit(value)
