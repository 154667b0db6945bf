"""The table for screen readers, which cannot see scene items.

Qt takes None for "no such child", though PySide6 does not declare that.
"""

from __future__ import annotations

from PySide6.QtCore import QObject, QPointF, QRect
from PySide6.QtGui import (
    QAccessible,
    QAccessibleEvent,
    QAccessibleInterface,
    QAccessibleObject,
)
from PySide6.QtWidgets import QAccessibleWidget, QWidget

from ...model.change import Change
from ..speech import announce
from ..words import game_name, sentence, tr
from .layout import Spot
from .view import TableView


class Narrator(QObject):
    """Says what happens on a table, and gives each of its spots an object to be known by."""

    def __init__(self, view: TableView) -> None:
        super().__init__(view)
        self.view = view
        self._spots: list[_SpotObject] = []
        self._before = view.model.game
        QAccessible.installFactory(_interface)
        view.input.cursor_moved.connect(self._focus)
        view.input.picked.connect(self._picked)

    def interface(self, index: int) -> QAccessibleInterface:
        while len(self._spots) <= index:
            self._spots.append(_SpotObject(self, len(self._spots)))
        return QAccessible.queryAccessibleInterface(self._spots[index])

    def _focus(self) -> None:
        if QAccessible.isActive() and (spot := self.view.attention.cursor):
            interface = self.interface(self.view.table_scene.layout.spots.index(spot))
            QAccessible.updateAccessibility(
                QAccessibleEvent(interface.object(), QAccessible.Event.Focus)
            )

    def _picked(self, spot: Spot) -> None:
        announce(
            self.view, tr("Selected: {spot}", spot=self.view.table_scene.presenter.words.name(spot))
        )

    def tell(self, change: Change) -> None:
        before, game, presenter = (
            self._before,
            self.view.model.game,
            self.view.table_scene.presenter,
        )
        self._before = game
        if not QAccessible.isActive() or change is Change.NOTICE:
            return
        # Readers keep the names and the children that they once asked for.
        news = [(self.view, QAccessible.Event.ObjectReorder)]
        for changed, kind in [*news, *((s, QAccessible.Event.NameChanged) for s in self._spots)]:
            QAccessible.updateAccessibility(QAccessibleEvent(changed, kind))
        if change in (Change.DEAL, Change.TABLE):
            studying = self.view.model.shown.study is not None
            words = [tr("Study table") if studying else "", game_name(game)]
        elif change is Change.SEEK:
            words = [tr("Now at move {number}", number=game.cursor)]
        else:
            made = zip(game.positions[before.cursor :], game.played[before.cursor :], strict=False)
            words = [
                type(presenter)(position, presenter.options).in_words(move)
                for position, move in made
            ]
            words = [*words[:3], presenter.words.aftermath(before.position)]
        announce(self.view, " ".join(sentence(part) for part in words if part))


class _SpotObject(QObject):
    def __init__(self, narrator: Narrator, index: int) -> None:
        super().__init__(narrator)
        self.view, self.index = narrator.view, index


def _interface(_name: str, thing: QObject) -> QAccessibleInterface | None:
    if isinstance(thing, TableView) and (narrator := thing.findChild(Narrator)):
        return _TableInterface(narrator)
    return _SpotInterface(thing) if isinstance(thing, _SpotObject) else None


class _TableInterface(QAccessibleWidget):
    """Its children are the spots, then the banner."""

    def __init__(self, narrator: Narrator) -> None:
        super().__init__(narrator.view, QAccessible.Role.Grouping)
        self._narrator, self._view = narrator, narrator.view

    def _children(self) -> list[QAccessibleInterface]:
        widgets = [
            w for w in self._view.children() if isinstance(w, QWidget) and w.accessibleName()
        ]
        spots = map(self._narrator.interface, range(len(self._view.table_scene.layout.spots)))
        return [*spots, *map(QAccessible.queryAccessibleInterface, widgets)]

    def text(self, kind: QAccessible.Text) -> str:
        return tr("Card table") if kind is QAccessible.Text.Name else ""

    def childCount(self) -> int:
        return len(self._children())

    def child(self, index: int) -> QAccessibleInterface | None:  # type: ignore[override]
        children = self._children()
        return children[index] if 0 <= index < len(children) else None

    def indexOfChild(self, child: QAccessibleInterface) -> int:
        objects = [each.object() for each in self._children()]
        return objects.index(child.object()) if child.object() in objects else -1

    def childAt(self, x: int, y: int) -> QAccessibleInterface | None:  # type: ignore[override]
        return next((c for c in self._children()[::-1] if c.rect().contains(x, y)), None)


class _SpotInterface(QAccessibleObject):
    """With a QAccessibleActionInterface, PySide6 exposes nothing more, or crashes."""

    def __init__(self, owner: _SpotObject) -> None:
        super().__init__(owner)
        self._view, self._index = owner.view, owner.index

    def _spot(self) -> Spot | None:
        return next(iter(self._view.table_scene.layout.spots[self._index :]), None)

    def text(self, kind: QAccessible.Text) -> str:
        spot = self._spot()
        return (
            self._view.table_scene.presenter.words.name(spot)
            if spot and kind is QAccessible.Text.Name
            else ""
        )

    def role(self) -> QAccessible.Role:
        return QAccessible.Role.Button

    def state(self) -> QAccessible.State:
        state, spot = QAccessible.State(), self._spot()
        state.invisible = spot is None
        state.focusable = state.selectable = True
        state.focused = spot is not None and spot == self._view.attention.cursor
        state.selected = spot is not None and spot == self._view.attention.selected
        return state

    def rect(self) -> QRect:
        if (spot := self._spot()) is None:
            return QRect()
        return spot.rect.translated(self._view.viewport().mapToGlobal(QPointF())).toRect()

    def parent(self) -> QAccessibleInterface:
        return QAccessible.queryAccessibleInterface(self._view)

    def childCount(self) -> int:
        return 0

    def child(self, index: int) -> QAccessibleInterface | None:  # type: ignore[override]
        return None

    def indexOfChild(self, child: QAccessibleInterface) -> int:
        return -1
