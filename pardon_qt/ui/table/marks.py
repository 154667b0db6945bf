"""Decides which marks the table shows."""

from __future__ import annotations

from PySide6.QtCore import QPointF, QRectF

from ...engine.base import Move
from ...engine.cards import Cards
from .attention import Attention
from .layout import Spot
from .pen import MarkPen
from .scene import TableScene


class Marks:
    def __init__(self, scene: TableScene, attention: Attention) -> None:
        self._scene, self._attention = scene, attention
        self._pen = MarkPen(scene)
        self._lifted: Cards = ()

    def draw(self) -> None:
        attention, layout = self._attention, self._scene.layout
        self._pen.clear(layout.card.width())
        pointer = None if attention.dragged else attention.pointer
        pointed = None if pointer is None else layout.spot_at(pointer)
        self._lift(pointed)
        if attention.dragged:
            self._destinations(attention.dragged)
        elif attention.selected:
            self._pen.selected(self._rect(attention.selected))
            self._destinations(attention.selected)
        elif attention.hint is not None and attention.hint in layout.routes:
            self._hint(attention.hint)
        else:
            self._at_rest(pointed or attention.cursor)
        if attention.cursor is not None:
            self._pen.cursor(attention.cursor.rect)

    def _lift(self, pointed: Spot | None) -> None:
        """The cards under the pointer rise a little, unless animation is off."""
        scene = self._scene
        self._lifted = ()
        if pointed is not None and scene.flights.pace:
            self._lifted = scene.presenter.pick(pointed, scene.layout.spots).hand
        for item in scene.cards:
            item.setOffset(self._rise() if item.card in self._lifted else QPointF())

    def _rise(self) -> QPointF:
        return QPointF(0, -round(self._scene.layout.card.width() * 0.04))

    def _rect(self, spot: Spot) -> QRectF:
        lifted = spot.hand and spot.hand[0] in self._lifted
        return spot.rect.translated(self._rise()) if lifted else spot.rect

    def _destinations(self, chosen: Spot) -> None:
        for move, (_, target) in self._scene.layout.routes.items():
            if move.card is not None and self._scene.presenter.drop(chosen, target) == move:
                self._pen.destination(self._rect(target))

    def _hint(self, move: Move) -> None:
        source, target = self._scene.layout.routes[move]
        self._pen.selected(self._rect(source))
        if target is not source:
            self._pen.destination(self._rect(target))
            self._pen.arrow(source.rect, target.rect)

    def _at_rest(self, focus: Spot | None) -> None:
        scene, pen = self._scene, self._pen
        routes = scene.layout.routes.values()
        if scene.presenter.options.mark_movable:
            worth = filter(scene.presenter.worth_marking, scene.layout.routes)
            sources = (scene.layout.routes[move][0] for move in worth)
            for source in {source.key: source for source in sources if source.hand}.values():
                pen.movable(self._rect(source))
        for source, target in routes if scene.presenter.shows_routes else ():
            if focus in (source, target):
                pen.selected(self._rect(source))
                pen.ghost(target.rect, scene.cards[source.hand[0]].pixmap())
                pen.destination(target.rect)
