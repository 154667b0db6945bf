"""Carries out what the pointer and the keyboard ask for."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, QPointF, Signal

from ...engine.base import Move
from ...engine.cards import Cards
from ...engine.text import Refused, Text
from ...model.model import Model
from ...model.signals import TypedSignal
from .arrangement import Spot
from .presenter import Intent
from .scene import TableScene
from .steps import Step


class Attention:
    """What the player points at, holds or has chosen. Input changes it, and the marks show it."""

    pointer: QPointF | None = None
    dragged: Spot | None = None
    selected: Spot | None = None
    cursor: Spot | None = None  # the keyboard's
    uses_keys = False  # from a key that the table takes until the next click
    hint: Move | None = None
    steps: Sequence[Step] = ()  # the hint's numbered steps, shown only while `hint` is set
    mistake: Move | None = None
    shaken: Cards = ()  # the cards that the last refusal shook
    named: Cards = ()  # the cards that the last refusal's message names


class Input(QObject):
    attention_changed = Signal()
    cursor_moved = Signal()

    def __init__(self, scene: TableScene, model: Model) -> None:
        super().__init__(scene)
        self.refused = TypedSignal[Text](self)
        self.read_out = TypedSignal[str](self)  # what a reading key says
        self.picked = TypedSignal[Spot](self)
        self.scene, self.attention, self.model = scene, Attention(), model

    def pick(self, spot: Spot) -> Spot:
        return self.scene.presenter.pick(spot, self.scene.arrangement.spots)

    def click(self, spot: Spot | None) -> Intent:
        spot, selected = spot and self.pick(spot), self.attention.selected
        return self.act(spot and self.scene.presenter.click(spot, selected), selected or spot)

    def enter(self, cursor: Spot) -> None:
        spot, selected = self.pick(cursor), self.attention.selected
        self.act(self.scene.presenter.enter(spot, selected), selected or spot)

    def act(self, intent: Intent, culprit: Spot | None) -> Intent:
        """Carries out the intent and returns the outcome. A refusal shakes the culprit's cards."""
        if isinstance(intent, Spot):
            intent = self.pick(intent)
        self.attention.selected = intent if isinstance(intent, Spot) else None
        self.attention.hint = None
        self.attention.named = ()
        if isinstance(intent, Move):
            try:
                self.model.play(intent)
            except Refused as refusal:
                intent = refusal.text
            else:
                return intent
        if isinstance(intent, Text):
            self.attention.shaken = self.scene.presenter.to_shake(culprit) if culprit else ()
            self.attention.named = self.scene.presenter.named_by(intent)
            self.scene.shake(self.attention.shaken)
            self.refused.emit(intent)
        elif isinstance(intent, Spot):
            self.picked.emit(intent)
        self.attention_changed.emit()
        return intent

    def move_cursor(self, spot: Spot) -> None:
        self.attention.cursor, self.attention.named = spot, ()
        self.attention_changed.emit()
        self.cursor_moved.emit()
