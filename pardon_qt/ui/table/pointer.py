"""Turns presses, moves and releases of the pointer into clicks and drags."""

from __future__ import annotations

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication

from ...engine.base import Move
from ...engine.text import Text
from .cards import Leg
from .input import Input
from .layout import Spot
from .presenter import Intent
from .scene import FLIGHT_MS


class _Press(NamedTuple):
    spot: Spot
    at: QPointF


class _Click(NamedTuple):
    spot: Spot
    outcome: Intent


class Pointer:
    def __init__(self, input_: Input) -> None:
        self._input, self._scene, self._attention = input_, input_.scene, input_.attention
        self._press: _Press | None = None
        self._last_click: _Click | None = None

    def press(self, event: QMouseEvent) -> None:
        self.forget()
        self._attention.cursor = None
        spot = self._scene.layout.spot_at(event.position())
        if event.buttons() != event.button():  # a second button calls a drag off
            self._input.attention_changed.emit()
        elif event.button() is Qt.MouseButton.RightButton:
            outcome = self._input.act(spot and self._scene.presenter.obvious(spot), spot)
            self._last_click = spot and _Click(spot, outcome)
        elif event.button() is Qt.MouseButton.LeftButton:
            if spot is None:
                self._input.click(None)
            else:
                self._press = _Press(self._input.pick(spot), event.position())

    def double_click(self, event: QMouseEvent) -> None:
        spot, first = self._scene.layout.spot_at(event.position()), self._last_click
        if spot is None or first is None or spot.heap != first.spot.heap:
            return  # the first half went elsewhere, as to a banner that has gone since
        if spot.repeats:
            self.press(event)
        elif isinstance(first.outcome, Text):
            self._input.refused.emit(first.outcome)  # any press wipes the status bar
        elif not isinstance(first.outcome, Move) and event.button() is Qt.MouseButton.LeftButton:
            self._input.act(self._scene.presenter.obvious(spot), spot)

    def move(self, event: QMouseEvent) -> None:
        before, self._attention.pointer = self._attention.pointer, event.position()
        spot_at = self._scene.layout.spot_at
        if self._press is not None and self._press.spot.hand:
            self._drag(self._press.spot, event.position() - self._press.at)
        elif before is None or spot_at(before) is not spot_at(event.position()):
            self._input.attention_changed.emit()

    def release(self, event: QMouseEvent) -> None:
        if self._press is None or event.button() is not Qt.MouseButton.LeftButton:
            return
        (spot, start), dragged = self._press, self._attention.dragged
        way = event.position() - start
        self.let_go()
        # An unsteady hand drags a little when it means to click.
        if not dragged or way.manhattanLength() < self._scene.layout.card.width() / 4:
            self._last_click = _Click(spot, self._input.click(spot))
        else:
            self._input.act(self._drop(spot, way), None)

    def leave(self) -> None:
        self._attention.pointer = None
        self._input.attention_changed.emit()

    def let_go(self) -> None:
        """Calls a press off. Dragged cards fly back."""
        if dragged := self._attention.dragged:
            for item in (self._scene.cards[card] for card in dragged.hand):
                self._scene.flights.send(item, Leg(item.placement, FLIGHT_MS))
        self._press = self._attention.dragged = None

    def forget(self) -> None:
        """Calls a press off, and lets no double click build on the last click."""
        self.let_go()
        self._last_click = None

    def _drag(self, spot: Spot, way: QPointF) -> None:
        far_enough = way.manhattanLength() >= QApplication.startDragDistance()
        if far_enough and not self._attention.dragged:
            self._attention.dragged = spot
            self._input.attention_changed.emit()
        for card in spot.hand if self._attention.dragged else ():
            item = self._scene.cards[card]
            self._scene.flights.catch(item)
            item.turn(face_up=True)
            item.take_off()
            item.setPos(item.placement.at + way)

    def _drop(self, source: Spot, way: QPointF) -> Intent:
        """The legal move to the spot that the card overlaps most, or else what it tried."""
        layout = self._scene.layout
        held = QRectF(source.rect.topLeft() + way, layout.card)

        def overlap(spot: Spot) -> float:
            common = held & (spot.reach or spot.rect)
            return common.width() * common.height()

        touched = sorted(filter(overlap, layout.spots), key=overlap, reverse=True)
        own = [spot for spot in touched if spot.heap == source.heap]
        intents = [self._scene.presenter.drop(source, spot) for spot in touched if spot not in own]
        legal = [i for i in intents if isinstance(i, Move) and i in layout.routes]
        if not legal and own and own[0] is touched[0]:
            return None
        return next(iter(legal + intents), None)
