"""Turns presses, moves and releases of the pointer into clicks and drags."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication

from ...engine.base import Move
from ...engine.text import Text
from ..desktop.system import by_touch
from .arrangement import Spot
from .cards import Leg
from .input import Input
from .presenter import Intent
from .scene import FLIGHT_MS

HOLD_MS = 450  # a touch that is held this long points at a card without playing it


class _Press(NamedTuple):
    spot: Spot
    at: QPointF
    by_touch: bool


class _Click(NamedTuple):
    spot: Spot
    outcome: Intent


class Pointer:
    def __init__(self, input_: Input) -> None:
        self._input, self._scene, self._attention = input_, input_.scene, input_.attention
        self._press: _Press | None = None
        self._last_click: _Click | None = None
        self._hold = QTimer(input_, singleShot=True)
        self._hold.timeout.connect(self._only_look)

    def press(self, event: QMouseEvent) -> None:
        self.forget()
        self._attention.cursor, self._attention.uses_keys = None, False
        spot = self._scene.arrangement.spot_at(event.position())
        if event.buttons() != event.button():  # a second button calls a drag off
            self._input.attention_changed.emit()
        elif event.button() is Qt.MouseButton.RightButton and not by_touch(event):
            # Windows makes a right click of a held finger, which must not play.
            outcome = self._input.act(spot and self._scene.presenter.obvious(spot), spot)
            self._last_click = spot and _Click(spot, outcome)
        elif event.button() is Qt.MouseButton.LeftButton:
            if spot is None:
                self._input.click(None)
            else:
                self._press = _Press(self._input.pick(spot), event.position(), by_touch(event))
                if by_touch(event):
                    self._hold.start(HOLD_MS)

    def double_click(self, event: QMouseEvent) -> None:
        spot, first = self._scene.arrangement.spot_at(event.position()), self._last_click
        if spot is None or first is None or spot.heap != first.spot.heap:
            return  # the first click went elsewhere, such as to a banner that has closed
        if spot.repeats:
            self.press(event)
        elif isinstance(first.outcome, Text):
            self._input.refused.emit(first.outcome)  # the second press has cleared the status bar
        elif not isinstance(first.outcome, Move) and event.button() is Qt.MouseButton.LeftButton:
            self._input.act(self._scene.presenter.obvious(spot), spot)

    def move(self, event: QMouseEvent) -> None:
        before, self._attention.pointer = self._attention.pointer, event.position()
        spot_at = self._scene.arrangement.spot_at
        if self._press is not None and self._press.spot.hand:
            self._drag(self._press.spot, event.position() - self._press.at)
        elif before is None or spot_at(before) is not spot_at(event.position()):
            self._input.attention_changed.emit()

    def release(self, event: QMouseEvent) -> None:
        if self._press is not None and event.button() is Qt.MouseButton.LeftButton:
            self._end_press(self._press, event.position())
        if by_touch(event):  # a finger that is lifted points at nothing
            self.leave()

    def _end_press(self, press: _Press, at: QPointF) -> None:
        arrangement, dragged, way = self._scene.arrangement, self._attention.dragged, at - press.at
        self.let_go()
        # An unsteady hand drags a little when it means to click.
        steady = way.manhattanLength() < arrangement.card.width() / 4
        under = arrangement.spot_at(at)
        still_there = under is not None and under.heap == press.spot.heap
        if steady or (still_there and not dragged):
            self._last_click = _Click(press.spot, self._input.click(press.spot))
        elif dragged:
            intent = self._drop(press.spot, way)
            slid_off = press.by_touch and not (
                isinstance(intent, Move) and intent in arrangement.routes
            )
            self._input.act(None if slid_off else intent, None)

    def leave(self) -> None:
        self._attention.pointer = None
        self._input.attention_changed.emit()

    def let_go(self) -> None:
        """Cancels the press. Dragged cards fly back."""
        if dragged := self._attention.dragged:
            for item in (self._scene.cards[card] for card in dragged.hand):
                self._scene.flights.send(item, Leg(item.placement, FLIGHT_MS))
        self._hold.stop()
        self._press = self._attention.dragged = None

    def forget(self) -> None:
        """Cancels the press, and forgets the last click so that no double click follows from it."""
        self.let_go()
        self._last_click = None

    def _only_look(self) -> None:
        """Makes a held finger hover as a mouse does, so that lifting it plays nothing."""
        if self._press is not None:
            self._attention.pointer, self._press = self._press.at, None
            self._input.attention_changed.emit()

    def _drag(self, spot: Spot, way: QPointF) -> None:
        far_enough = way.manhattanLength() >= QApplication.startDragDistance()
        if far_enough and not self._attention.dragged:
            self._hold.stop()
            self._attention.dragged = spot
            self._input.attention_changed.emit()
        for card in spot.hand if self._attention.dragged else ():
            item = self._scene.cards[card]
            self._scene.flights.catch(item)
            item.turn(face_up=True)
            item.take_off()
            item.setPos(item.placement.at + way)

    def _drop(self, source: Spot, way: QPointF) -> Intent:
        """The legal move to the most overlapped spot. If there is none, the attempt to refuse."""
        arrangement = self._scene.arrangement
        held = QRectF(source.rect.topLeft() + way, arrangement.card)

        def overlap(spot: Spot) -> float:
            common = held & (spot.reach or spot.rect)
            return common.width() * common.height()

        touched = sorted(filter(overlap, arrangement.spots), key=overlap, reverse=True)
        own = [spot for spot in touched if spot.heap == source.heap]
        intents = [self._scene.presenter.drop(source, spot) for spot in touched if spot not in own]
        legal = [i for i in intents if isinstance(i, Move) and i in arrangement.routes]
        mostly_at_home = own and own[0] is touched[0]
        if mostly_at_home and (not legal or self._scene.presenter.is_guarded(source)):
            return None
        return next(iter(legal + intents), None)
