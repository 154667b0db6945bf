"""Decides whether the pointer has really left the window, from what each system lets one see.

Qt also sends Leave for a menu, a dialog, the title bar, minimising, covering and a change of
workspace. A reshuffle cannot be had again, so in doubt the answer is no.
"""

from collections.abc import Sequence
from enum import Enum, auto
from math import inf
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtGui import QRegion

from .system import System

SETTLE_SECONDS = 0.4  # for the news of a resize, a cover or another workspace to arrive
MOVING_SECONDS = 0.25  # A pointer that has sent no move for longer is at rest.
EDGE = 12  # pixels; a slow pointer is last seen so near the edge
STEPS_AHEAD = 3  # A quick one may be this many of its last steps away.
TITLE_BAR = 40  # pixels; the most that a title bar or the menu bar of macOS takes


class Decision(Enum):
    LEFT = auto()
    STAYED = auto()
    WAIT = auto()


class WayOut(Enum):
    """Where the player can be asked to move the pointer."""

    NONE = auto()
    SIDEWAYS = auto()
    ANYWHERE = auto()


class Sight(NamedTuple):
    """What is to be seen some time after a Leave."""

    time: float
    pointer: QPoint  # on the screen; meaningless on Wayland
    screen: QRect  # the one under the pointer
    on_window: bool = False  # on its frame, or on another window of the program
    shown: bool = True
    active: bool = True
    popup: QRect | None = None  # the frame of an open menu or dialog
    button_held: bool = False


class Leaving:
    def __init__(self, system: System) -> None:
        self._system = system
        self._last: QPoint | None = None
        self._step = QPoint()
        self._moved = self._reshaped = self._began = self._rose = -inf
        self._height_seen = inf
        self._on_a_dialog = self._by_a_side = False

    def entered(self, point: QPoint, time: float) -> None:
        self._last, self._step, self._moved = point, QPoint(), time

    def moved(self, point: QPoint, time: float) -> None:
        """The point is in the window's coordinates."""
        if point != self._last:
            self._step = QPoint() if self._last is None else point - self._last
            self._last, self._moved = point, time

    def reshaped(self, time: float) -> None:
        self._reshaped, self._last = time, None

    def begin(self, size: QSize, time: float) -> None:
        """Qt has sent Leave to a window of this size."""
        self._began, self._height_seen, self._on_a_dialog = time, inf, False
        self._by_a_side = self._crossed_a_side(size)
        self._last = None

    def judge(self, sight: Sight) -> Decision:
        """Ask again after WAIT: no second Leave comes when the pointer goes on from the frame."""
        if not sight.shown:
            return Decision.STAYED
        if self._system is System.WAYLAND:
            return self._judge_without_position(sight)
        if sight.popup is not None:
            self._on_a_dialog = sight.popup.contains(sight.pointer)
            return Decision.WAIT
        # When a dialog closes or the window shrinks under the pointer, the player did not go.
        passive = self._on_a_dialog or sight.time - self._reshaped <= SETTLE_SECONDS
        if passive and not (sight.button_held or sight.on_window):
            return Decision.STAYED
        if self._system is System.MACOS and (decision := self._mind_the_menu_bar(sight)):
            return decision
        return Decision.WAIT if sight.button_held or sight.on_window else Decision.LEFT

    def _mind_the_menu_bar(self, sight: Sight) -> Decision | None:
        """The way there leads out of the window, and Qt does not count its menus as popups."""
        if sight.pointer.y() < sight.screen.top() + TITLE_BAR:
            return Decision.STAYED
        if sight.pointer.y() < self._height_seen:
            self._rose = sight.time
        self._height_seen = sight.pointer.y()
        return Decision.WAIT if sight.time - self._rose < 2 * SETTLE_SECONDS else None

    def _judge_without_position(self, sight: Sight) -> Decision:
        """Wayland tells nobody where the pointer is outside their windows."""
        if not self._by_a_side or sight.popup is not None or self._reshaped >= self._began:
            return Decision.STAYED
        if sight.time - self._began < SETTLE_SECONDS:
            return Decision.WAIT
        # The focus may follow a moving pointer. If one at rest loses it, something came over it.
        moving = self._began - self._moved < MOVING_SECONDS
        return Decision.LEFT if moving or sight.active else Decision.STAYED

    def _crossed_a_side(self, size: QSize) -> bool:
        """Or the bottom. The top does not count, since the title bar and its buttons are there."""
        if self._last is None:
            return False
        x, y, right, down = self._last.x(), self._last.y(), self._step.x(), self._step.y()
        ahead = STEPS_AHEAD if self._began - self._moved < MOVING_SECONDS else 0
        edges = ((x, -right), (size.width() - x, right), (size.height() - y, down))
        return any(
            speed > 0
            and distance <= EDGE + ahead * speed
            and y + down * distance / speed > TITLE_BAR
            for distance, speed in edges
        )


def way_out(system: System, frame: QRect, screens: Sequence[QRect], maximised: bool) -> WayOut:
    """The first screen is the window's. Full screen counts as maximised."""
    if system is System.WAYLAND:  # which does not tell where the window lies
        narrow = frame.width() + 2 * EDGE < screens[0].width()
        return WayOut.SIDEWAYS if narrow and not maximised else WayOut.NONE
    menu_bar = TITLE_BAR if system is System.MACOS else 0
    room = QRegion()
    for screen in screens:
        room += screen.adjusted(0, menu_bar, 0, 0)
    room -= QRegion(frame.adjusted(-EDGE, -EDGE, EDGE, EDGE))
    return WayOut.NONE if room.isEmpty() else WayOut.ANYWHERE
