"""Describes the view to screen readers, which cannot see the items of a scene.

Qt takes None for "no such child", though PySide6 does not declare that.
"""

from __future__ import annotations

from itertools import groupby

from PySide6.QtCore import QObject, QPointF, QRect
from PySide6.QtGui import QAccessible, QAccessibleEvent, QAccessibleInterface, QAccessibleObject
from PySide6.QtWidgets import QAccessibleWidget, QWidget

from ..desktop.speech import PASSES_DESCRIPTIONS, passing_description
from ..words import tr
from .arrangement import Spot
from .view import TableView

# A spot is known by its heap and its index in that heap. A screen reader's focus therefore
# stays where it is when the cards of other heaps come and go.
_Address = tuple[tuple[str, int], int]


class AccessibleView(QObject):
    """Keeps a QObject for each spot of the view, because Qt's accessibility needs one."""

    def __init__(self, view: TableView) -> None:
        super().__init__(view)
        self.view = view
        view.setProperty(PASSES_DESCRIPTIONS, True)
        self._objects: dict[_Address, _SpotObject] = {}
        self._focus: _SpotObject | None = None
        QAccessible.installFactory(_interface)
        view.input.cursor_moved.connect(self.report_focus)

    def spots(self) -> dict[_Address, Spot]:
        heaps = groupby(self.view.table_scene.arrangement.spots, key=lambda spot: spot.heap)
        return {(heap, n): spot for heap, spots in heaps for n, spot in enumerate(spots)}

    def widgets(self) -> list[QWidget]:
        return [w for w in self.view.children() if isinstance(w, QWidget) and w.accessibleName()]

    def object_at(self, address: _Address) -> _SpotObject:
        if address not in self._objects:
            self._objects[address] = _SpotObject(self, address)
        return self._objects[address]

    def under_cursor(self) -> _SpotObject | None:
        cursor = self.view.attention.cursor if self.view.hasFocus() else None
        return next((self.object_at(a) for a, spot in self.spots().items() if spot == cursor), None)

    def report_focus(self) -> None:
        if QAccessible.isActive() and self.view.hasFocus():
            self._focus = self.under_cursor()
            if self._focus is not None:
                self._focus.report_name()
                _report(self._focus, QAccessible.Event.Focus)

    def refresh(self) -> None:
        """Reports only the focused spot's new name. Reporting all silences Orca for seconds."""
        _report(self.view, QAccessible.Event.ObjectReorder)
        focus = self.under_cursor()
        if focus is not None:
            focus.report_name()
        if self.view.hasFocus() and focus is not self._focus:
            # The card under the cursor has gone, or a click has put the cursor away.
            self._focus = focus
            _report(focus or self.view, QAccessible.Event.Focus)


class _SpotObject(QObject):
    def __init__(self, accessible: AccessibleView, address: _Address) -> None:
        super().__init__(accessible)
        self.accessible, self._address = accessible, address
        self._reported_name = self.name()

    def spot(self) -> Spot | None:
        return self.accessible.spots().get(self._address)

    def name(self) -> str:
        spot = self.spot()
        return self.accessible.view.table_scene.presenter.describer.name(spot) if spot else ""

    def report_name(self) -> None:
        old, self._reported_name = self._reported_name, self.name()
        if old != self._reported_name:
            _report(self, QAccessible.Event.NameChanged)


def _report(thing: QObject, event: QAccessible.Event) -> None:
    QAccessible.updateAccessibility(QAccessibleEvent(thing, event))


def _interface(_name: str, thing: QObject) -> QAccessibleInterface | None:
    if isinstance(thing, TableView) and (accessible := thing.findChild(AccessibleView)):
        return _ViewInterface(accessible)
    return _SpotInterface(thing) if isinstance(thing, _SpotObject) else None


class _ViewInterface(QAccessibleWidget):
    """Its children are the spots, then the banner."""

    def __init__(self, accessible: AccessibleView) -> None:
        super().__init__(accessible.view, QAccessible.Role.Grouping)
        self._accessible = accessible

    def _children(self) -> list[QAccessibleInterface]:
        spots = map(self._accessible.object_at, self._accessible.spots())
        things = [*spots, *self._accessible.widgets()]
        return [QAccessible.queryAccessibleInterface(thing) for thing in things]

    def text(self, kind: QAccessible.Text) -> str:
        if kind is QAccessible.Text.Description:
            return passing_description()
        return tr("Card table") if kind is QAccessible.Text.Name else ""

    def focusChild(self) -> QAccessibleInterface | None:  # type: ignore[override]
        """VoiceOver and UI Automation call this to find the focus. AT-SPI gets an event instead."""
        if (spot := self._accessible.under_cursor()) is not None:
            return QAccessible.queryAccessibleInterface(spot)
        return super().focusChild()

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
    """It has no QAccessibleActionInterface, since PySide6 ignores that or crashes on it."""

    def __init__(self, owner: _SpotObject) -> None:
        super().__init__(owner)
        self._owner, self._view = owner, owner.accessible.view

    def text(self, kind: QAccessible.Text) -> str:
        if kind is QAccessible.Text.Description:
            return passing_description()
        return self._owner.name() if kind is QAccessible.Text.Name else ""

    def role(self) -> QAccessible.Role:
        return QAccessible.Role.Button

    def state(self) -> QAccessible.State:
        state, spot = QAccessible.State(), self._owner.spot()
        state.invisible = spot is None
        state.focusable = state.selectable = True
        state.focused = self._owner is self._owner.accessible.under_cursor()
        state.selected = spot is not None and spot == self._view.attention.selected
        return state

    def rect(self) -> QRect:
        if (spot := self._owner.spot()) is None:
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
