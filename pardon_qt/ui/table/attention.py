"""What the player points at, holds or has chosen. Input changes it, and the marks show it."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import QPointF

from ...engine.base import Move
from ...engine.cards import Cards
from .arrangement import Spot
from .steps import Step


class Attention:
    pointer: QPointF | None = None
    dragged: Spot | None = None
    selected: Spot | None = None
    cursor: Spot | None = None  # the keyboard's
    hint: Move | None = None
    steps: Sequence[Step] = ()  # they begin with the hint, and show only with it
    mistake: Move | None = None
    shaken: Cards = ()  # by the last refusal
    named: Cards = ()  # by the last refusal
