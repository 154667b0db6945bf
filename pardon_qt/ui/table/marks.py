"""Decides which marks the scene shows."""

from itertools import takewhile

from PySide6.QtCore import QPointF, QRectF

from ...engine.base import Move
from ...engine.cards import Card, Cards
from .arrangement import Spot
from .input import Attention
from .pen import MarkPen
from .scene import TableScene


class Marks:
    def __init__(self, scene: TableScene, attention: Attention) -> None:
        self._scene, self._attention = scene, attention
        self._pen = MarkPen(scene)
        self._lifted: Cards = ()
        self._flying: set[Card] = set()

    def draw(self) -> None:
        attention, arrangement = self._attention, self._scene.arrangement
        self._pen.clear(arrangement.card.width())
        pointer = None if attention.dragged else attention.pointer
        pointed = None if pointer is None else arrangement.spot_at(pointer)
        self._lift(pointed)
        # A card that only shakes keeps its marks.
        in_the_air = {item.card for item in self._scene.cards if item in self._scene.flights}
        self._flying = in_the_air - set(attention.shaken)
        self._runs()
        for rect, key in arrangement.keys if attention.uses_keys else ():
            self._pen.key(rect, key)
        if attention.dragged:
            self._destinations(attention.dragged)
            for spot in self._scene.presenter.outlook(attention.dragged, arrangement.spots).dead:
                self._pen.dead(spot.rect)
        elif attention.selected:
            self._pen.selected(self._rect(attention.selected))
            self._destinations(attention.selected)
        elif attention.hint in arrangement.routes or attention.mistake in arrangement.routes:
            if attention.mistake in arrangement.routes:
                self._mistake(attention.mistake)
            if attention.hint in arrangement.routes:
                self._hint(attention.hint)
                self._steps()
        else:
            self._at_rest(pointed or attention.cursor)
        if attention.cursor is not None:
            self._pen.cursor(attention.cursor.rect)

    def _landed(self, spot: Spot) -> bool:
        """Cards in flight get no marks. The view draws the marks again when all have landed."""
        return self._flying.isdisjoint(spot.hand)

    def _runs(self) -> None:
        arrangement = self._scene.arrangement
        for whole in arrangement.runs:
            inside = (spot for spot in arrangement.spots if whole.contains(spot.rect))
            if run := list(takewhile(self._landed, inside)):
                self._pen.run(run[0].rect | run[-1].rect)

    def _lift(self, pointed: Spot | None) -> None:
        """The cards under the pointer rise a little, unless animation is off."""
        scene = self._scene
        self._lifted = ()
        if pointed is not None and scene.flights.pace:
            self._lifted = scene.presenter.pick(pointed, scene.arrangement.spots).hand
        for item in scene.cards:
            item.setOffset(self._rise() if item.card in self._lifted else QPointF())

    def _rise(self) -> QPointF:
        return QPointF(0, -round(self._scene.arrangement.card.width() * 0.04))

    def _rect(self, spot: Spot) -> QRectF:
        lifted = spot.hand and spot.hand[0] in self._lifted
        return spot.rect.translated(self._rise()) if lifted else spot.rect

    def _destinations(self, chosen: Spot) -> None:
        """Where chosen cards can go or, for a chosen place, the cards that can go there."""
        for move, (source, target) in self._scene.arrangement.routes.items():
            if not chosen.hand:
                if target == chosen and not self._scene.arrangement.in_a_run(source):
                    self._pen.destination(self._rect(source))
            elif move.card is not None and self._scene.presenter.drop(chosen, target) == move:
                self._pen.destination(self._rect(target))

    def _mistake(self, move: Move) -> None:
        source, target = self._scene.arrangement.routes[move]
        if self._landed(source) and self._landed(target):
            self._pen.mistake(self._rect(source), None if target is source else target.rect)

    def _hint(self, move: Move) -> None:
        source, target = self._scene.arrangement.routes[move]
        if not (self._landed(source) and self._landed(target)):
            return
        self._pen.selected(self._rect(source))
        if target is not source:
            self._pen.destination(self._rect(target))
            self._pen.arrow(source.rect, target.rect)

    def _steps(self) -> None:
        """Numbers the hint's steps. A card that is still covered is named where it will appear."""
        scene, numbered = self._scene, list[QPointF]()
        room, courts = scene.sceneRect().size(), scene.deck.courts
        for step in self._attention.steps:
            then = scene.presenter.at(step.positions[0]).arrange(room, scene.covered)
            if step.move not in then.routes:  # a reshuffle
                continue
            source, target = then.routes[step.move]
            in_view = [s for s in scene.arrangement.spots if s.hand[:1] == (step.move.card,)]
            source, covered = (in_view[0], None) if in_view else (source, step.move.card)
            if not self._landed(source):
                continue
            if step.move.card is not None and step.move.to and numbered:
                self._pen.arrow(source.rect, target.rect, later=True)
            middle = source.rect.center()
            self._pen.number(middle, step.number, numbered.count(middle), covered, courts)
            numbered.append(middle)

    def _at_rest(self, focus: Spot | None) -> None:
        scene, pen = self._scene, self._pen
        routes = {m: way for m, way in scene.arrangement.routes.items() if self._landed(way[0])}
        if scene.presenter.options.mark_movable:
            sources = (routes[move][0] for move in filter(scene.presenter.worth_marking, routes))
            for source in {source.key: source for source in sources if source.hand}.values():
                pen.movable(self._rect(source))
        for source, target in routes.values() if scene.presenter.shows_routes else ():
            if focus in (source, target):
                if not scene.arrangement.in_a_run(source):
                    pen.selected(self._rect(source))
                pen.destination(target.rect)
        for spot in filter(self._landed, scene.arrangement.needed):
            pen.needed(self._rect(spot))
        if focus is not None and self._landed(focus):
            self._look_ahead(focus)
        self._point_to_the_named(focus)

    def _look_ahead(self, focus: Spot) -> None:
        arrangement = self._scene.arrangement
        lower, higher, goal, dead = self._scene.presenter.outlook(focus, arrangement.spots)
        for spot in (lower, higher):
            if spot is not None and self._landed(spot) and not arrangement.in_a_run(spot):
                self._pen.neighbour(self._rect(spot), higher=spot is higher)
        if goal is not None and self._landed(goal):
            # The card in the way may be the next higher one, which has a tag already.
            self._pen.goal(goal.rect, focus.hand[0], self._scene.deck, raised=goal is higher)
        for spot in filter(self._landed, dead):
            self._pen.dead(self._rect(spot))

    def _point_to_the_named(self, focus: Spot | None) -> None:
        """Rings the card that a refusal names. An arrow leads there until the pointer moves on."""
        attention, spots = self._attention, self._scene.arrangement.spots
        for spot in spots if attention.named else ():
            if spot.hand == attention.named and self._landed(spot):
                if not self._scene.arrangement.in_a_run(spot):
                    self._pen.named(self._rect(spot))
                start = next((s for s in spots if s.hand and s.hand == attention.shaken), None)
                if start is not None and start is not spot and focus in (None, start):
                    self._pen.arrow_to_the_named(start.rect, spot.rect)
