"""The decision alone, for each system. The window is 800×600, on a screen of 1600×1000."""

import pytest
from PySide6.QtCore import QPoint, QRect, QSize

from pardon_qt.ui.desktop.leaving import Decision, Leaving, Sight, WayOut, way_out
from pardon_qt.ui.desktop.system import System

SCREEN, SIZE = QRect(0, 0, 1600, 1000), QSize(800, 600)
WITH_POSITION = [System.X11, System.WINDOWS, System.MACOS]
BESIDE = (100, 500)


def decision(leaving, *path, **sight):
    """Looks at each point of the path in turn, and then for two seconds at its end."""
    for number, point in enumerate([*path, *[path[-1]] * 20], 1):
        found = leaving.judge(Sight(10 + number / 10, QPoint(*point), SCREEN, **sight))
        if found is not Decision.WAIT:
            break
    return found


def after_leave(system, *trail, rest=0.01):
    leaving = Leaving(system)
    for point in trail:
        leaving.moved(QPoint(*point), 10 - rest)
    leaving.begin(SIZE, 10)
    return leaving


@pytest.mark.parametrize("system", WITH_POSITION)
@pytest.mark.parametrize(
    ("sight", "expected"),
    [
        ({}, Decision.LEFT),
        ({"on_window": True}, Decision.WAIT),
        ({"button_held": True}, Decision.WAIT),
        ({"popup": QRect(500, 500, 9, 9)}, Decision.WAIT),
        ({"shown": False}, Decision.STAYED),
    ],
)
def test_the_position_decides_where_it_is_known(system, sight, expected):
    assert decision(after_leave(system), BESIDE, **sight) is expected


@pytest.mark.parametrize("system", WITH_POSITION)
def test_a_dialog_that_closes_under_the_pointer_does_not_count(system):
    leaving = after_leave(system)
    decision(leaving, BESIDE, popup=QRect(0, 400, 300, 300))
    assert decision(leaving, BESIDE) is Decision.STAYED


@pytest.mark.parametrize("system", System)
def test_a_window_that_shrinks_under_the_pointer_does_not_count(system):
    leaving = after_leave(system, (30, 300), (10, 300))
    leaving.reshaped(10.05)
    assert decision(leaving, BESIDE) is Decision.STAYED


@pytest.mark.parametrize("system", WITH_POSITION)
def test_only_macos_has_a_menu_bar_to_reach_for(system):
    slowly_up = [(100, y) for y in range(400, 0, -20)]
    expected = Decision.STAYED if system is System.MACOS else Decision.LEFT
    assert decision(after_leave(system), *slowly_up) is expected
    assert decision(after_leave(system), *slowly_up[:10]) is Decision.LEFT


@pytest.mark.parametrize(
    ("trail", "rest", "sight", "left"),
    [
        ([(30, 300), (10, 300)], 0.01, {}, True),
        ([(600, 300), (700, 300)], 0.01, {}, True),  # a flick
        ([(400, 598), (400, 599)], 5, {}, True),  # creeping out
        ([(30, 300), (10, 300)], 0.01, {"active": False}, True),  # the focus follows the pointer
        ([(30, 300), (10, 300)], 5, {"active": False}, False),  # covered
        ([(600, 300), (700, 300)], 5, {}, False),  # at rest after a flick
        ([(30, 300), (10, 300)], 0.01, {"shown": False}, False),
        ([(30, 300), (10, 300)], 0.01, {"popup": QRect(0, 0, 9, 9)}, False),
        ([(400, 30), (400, 10)], 0.01, {}, False),  # to the title bar
        ([(760, 50), (780, 20)], 0.01, {}, False),  # to the close button
        ([(400, 300), (410, 300)], 0.01, {}, False),
        ([(2, 300), (8, 300)], 0.01, {}, False),  # coming in
        ([], 0.01, {}, False),
    ],
)
def test_on_wayland_the_last_moves_decide(trail, rest, sight, left):
    leaving = after_leave(System.WAYLAND, *trail, rest=rest)
    assert decision(leaving, (0, 0), **sight) is (Decision.LEFT if left else Decision.STAYED)


def test_on_wayland_the_decision_waits_for_news_of_another_workspace():
    leaving = after_leave(System.WAYLAND, (30, 300), (10, 300))
    assert leaving.judge(Sight(10.1, QPoint(), SCREEN)) is Decision.WAIT


@pytest.mark.parametrize(
    ("system", "frame", "screens", "maximised", "expected"),
    [
        (System.X11, SCREEN, 1, True, WayOut.NONE),
        (System.X11, SCREEN, 2, True, WayOut.ANYWHERE),
        (System.WINDOWS, QRect(0, 0, 1600, 952), 1, True, WayOut.ANYWHERE),  # to the taskbar
        (System.MACOS, QRect(0, 37, 1600, 963), 1, True, WayOut.NONE),
        (System.WAYLAND, QRect(0, 0, 800, 1000), 1, False, WayOut.SIDEWAYS),
        (System.WAYLAND, QRect(0, 0, 1596, 970), 1, False, WayOut.NONE),  # the only tile
        (System.WAYLAND, QRect(0, 0, 1500, 970), 1, True, WayOut.NONE),
    ],
)
def test_the_way_out_needs_room(system, frame, screens, maximised, expected):
    row = [SCREEN.translated(1600 * number, 0) for number in range(screens)]
    assert way_out(system, frame, row, maximised) is expected
