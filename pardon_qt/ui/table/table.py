"""The table that a player plays on: pointer, keys, and the marks that answer them."""

from __future__ import annotations

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QApplication

from ...engine.base import Move
from ...engine.cards import Cards
from ...engine.text import Refused, Text
from ...model.session import Change, Session
from .cards import Leg
from .layout import Intent, Spot
from .marks import Marks
from .view import FLIGHT, TableView

_ARROWS = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


class Table(TableView):
    refused = Signal(object)  # a Text
    cursor_moved = Signal()
    picked = Signal(object)  # a Spot

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.selected: Spot | None = None
        self.cursor_spot: Spot | None = None
        self.hint: Move | None = None
        self._pointer: QPointF | None = None
        self._grip: tuple[Spot, QPointF] | None = None  # what the button went down on, and where
        self._dragging = False
        self._last_click: tuple[Spot, Intent] | None = None  # and what came of it
        self._marks = Marks(self.scene())
        self.viewport().setMouseTracking(True)
        self.arranged.connect(self._catch_up)

    def show_hint(self, move: Move | None) -> None:
        self.hint, self.selected = move, None
        self._mark()

    def follow(self, change: Change) -> None:
        self.let_go()
        self.selected = self.hint = self._last_click = None
        super().follow(change)

    def _catch_up(self) -> None:
        """Carries the selection and the cursor over to a new layout."""
        self.let_go()
        self.selected = self.selected and self.plan.nearest(self.selected)
        self.cursor_spot = self.cursor_spot and self.plan.nearest(self.cursor_spot)
        self._mark()

    def _act(self, intent: Intent, culprit: Spot | None) -> Intent:
        """Does what the input asks for, and returns what came of it."""
        if isinstance(intent, Spot):
            intent = self._pick(intent)
        self.selected = intent if isinstance(intent, Spot) else None
        self.hint = None
        if isinstance(intent, Move):
            try:
                self.session.play(intent)
            except Refused as refusal:
                intent = refusal.text
            else:
                return intent
        if isinstance(intent, Text):
            self.shake(self._cards_at(culprit) if culprit else ())
            self.refused.emit(intent)
        elif isinstance(intent, Spot):
            self.picked.emit(intent)
        self._mark()
        return intent

    def _cards_at(self, spot: Spot) -> Cards:
        """What to shake for a spot: its hand, or else the top card there or to its left."""
        corners = spot.rect.topLeft(), self.plan.beside(spot, -1, 0).rect.topLeft()
        here, left = ([c for c, lie in self.plan.lies.items() if lie.at == at] for at in corners)
        return spot.hand or tuple((left if spot.area == "place" else here)[-1:])

    def _pick(self, spot: Spot) -> Spot:
        return self.manner.pick(spot, self.plan.spots)

    def _click(self, spot: Spot | None) -> Intent:
        spot = spot and self._pick(spot)
        return self._act(spot and self.manner.click(spot, self.selected), self.selected or spot)

    # The pointer

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.let_go()
        self.cursor_spot = None
        self._last_click = None
        spot = self.plan.spot_at(event.position())
        if event.buttons() != event.button():  # a second button calls a drag off
            self._mark()
        elif event.button() is Qt.MouseButton.RightButton:
            outcome = self._act(spot and self.manner.obvious(spot), spot)
            self._last_click = spot and (spot, outcome)
        elif event.button() is Qt.MouseButton.LeftButton:
            if spot is None:
                self._click(None)
            else:
                self._grip = self._pick(spot), event.position()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        spot = self.plan.spot_at(event.position())
        if spot is None or self._last_click is None or spot.heap != self._last_click[0].heap:
            return  # the first half went elsewhere, as to a banner that has gone since
        outcome = self._last_click[1]
        if spot.area == "stock":
            self.mousePressEvent(event)
        elif isinstance(outcome, Text):
            self.refused.emit(outcome)  # any press wipes the status bar
        elif not isinstance(outcome, Move) and event.button() is Qt.MouseButton.LeftButton:
            self._act(self.manner.obvious(spot), spot)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        pointed = self._pointed()
        self._pointer = event.position()
        if self._grip is not None and self._grip[0].hand:
            spot, way = self._grip[0], event.position() - self._grip[1]
            if not self._dragging and way.manhattanLength() >= QApplication.startDragDistance():
                self._dragging = True
                self._mark()
            if self._dragging:
                for item in (self.cards[card] for card in spot.hand):
                    self.flights.catch(item)
                    item.turn(face_up=True)
                    item.take_off()
                    item.setPos(item.lie.at + way)
        elif self._pointed() is not pointed:
            self._mark()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._grip is None or event.button() is not Qt.MouseButton.LeftButton:
            return
        (spot, start), dragged = self._grip, self._dragging
        way = event.position() - start
        self.let_go()
        # An unsteady hand drags a little when it means to click.
        if not dragged or way.manhattanLength() < self.plan.card.width() / 4:
            self._last_click = spot, self._click(spot)
        else:
            self._act(self._drop(spot, way), None)

    def _drop(self, source: Spot, way: QPointF) -> Intent:
        """The legal move to the spot that the card overlaps most, or else what it tried."""
        held = QRectF(source.rect.topLeft() + way, self.plan.card)

        def overlap(spot: Spot) -> float:
            common = held & (spot.reach or spot.rect)
            return common.width() * common.height()

        touched = sorted(filter(overlap, self.plan.spots), key=overlap, reverse=True)
        own = [spot for spot in touched if spot.heap == source.heap]
        intents = [self.manner.drop(source, spot) for spot in touched if spot not in own]
        legal = [i for i in intents if isinstance(i, Move) and i in self.plan.routes]
        if not legal and own and own[0] is touched[0]:
            return None
        return next(iter(legal + intents), None)

    def let_go(self) -> None:
        if self._grip is not None and self._dragging:
            for item in (self.cards[card] for card in self._grip[0].hand):
                self.flights.send(item, Leg(item.lie, FLIGHT))
        self._grip, self._dragging = None, False

    def _pointed(self) -> Spot | None:
        return None if self._pointer is None else self.plan.spot_at(self._pointer)

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Leave:
            self._pointer = None
            self._mark()
        return super().viewportEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # the table never scrolls

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.let_go()
        self._mark()
        super().focusOutEvent(event)

    # The keyboard

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, cursor = Qt.Key(event.key()), self.cursor_spot
        commanding = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
        if event.modifiers() & commanding:
            event.ignore()
            return
        if key in _ARROWS or key in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self.let_go()
            self._pointer = None
            if cursor is None:
                self._move_cursor(self.selected or self.plan.spots[0])
            elif key in _ARROWS:
                self._move_cursor(self.plan.beside(cursor, *_ARROWS[key]))
            else:
                self._click(cursor)
        elif key is Qt.Key.Key_Escape:
            self.let_go()
            self._act(None, None)
        elif event.text().isalnum():
            self.let_go()
            intent = self.manner.press(event.text().upper(), self.plan.spots, self.selected)
            self._act(intent, self.selected)
        else:
            event.ignore()

    def _move_cursor(self, spot: Spot) -> None:
        self.cursor_spot = spot
        self._mark()
        self.cursor_moved.emit()

    # The marks

    def _mark(self) -> None:
        marks, plan = self._marks, self.plan
        marks.clear(plan.card.width())
        held = self._grip[0] if self._grip and self._dragging else None
        pointed = None if held else self._pointed()
        lifted = self._pick(pointed).hand if pointed and self.flights.pace else ()
        lift = QPointF(0, -round(plan.card.width() * 0.04))
        for item in self.cards:
            item.setOffset(lift if item.card in lifted else QPointF())

        def rect(spot: Spot) -> QRectF:
            return spot.rect.translated(lift) if spot.hand and spot.hand[0] in lifted else spot.rect

        if chosen := held or self.selected:
            if held is None:
                marks.selected(rect(chosen))
            for move, (_, target) in plan.routes.items():
                if move.card is not None and self.manner.drop(chosen, target) == move:
                    marks.destination(rect(target))
        elif self.hint in plan.routes:
            source, target = plan.routes[self.hint]
            marks.selected(rect(source))
            if target is not source:
                marks.destination(rect(target))
                marks.arrow(source.rect, target.rect)
        else:
            focus = pointed or self.cursor_spot
            sources = {s.key: s for s, _ in plan.routes.values() if s.hand}
            for source in sources.values() if self.session.options.mark_movable else ():
                marks.movable(rect(source))
            for source, target in plan.routes.values() if self.manner.shows_routes else ():
                if focus in (source, target):
                    marks.selected(rect(source))
                    marks.ghost(target.rect, self.cards[source.hand[0]].pixmap())
                    marks.destination(target.rect)
        if self.cursor_spot is not None:
            marks.cursor(self.cursor_spot.rect)
