import sys
import time

import pytest

from pardon_qt.engine.canfield import TURN
from pardon_qt.engine.grid import SHUFFLE
from tests.helpers import case, wait_for
from tests.soak import soaks

COVER = """
from PySide6.QtWidgets import QApplication, QWidget
application = QApplication([])
cover = QWidget(windowTitle="cover")
cover.showFullScreen()
application.exec()
"""


@pytest.mark.parametrize(
    "name",
    ["pardon: won", *soaks("canfield: won", "montana: won", "montana: won with gaps at random")],
)
@pytest.mark.soak
def test_a_game_is_won_with_a_real_pointer(desktop, name):
    won = case(name)
    desktop.start(
        None, "--game", won.rules.game, "--deal", won.deal, "--difficulty", won.rules.difficulty
    )
    last = None
    for number, move in enumerate(won.moves, 1):
        if move == SHUFFLE:
            desktop.leave()
        elif won.rules.game == "montana" and move.to:
            source, target = desktop["routes"][str(move)]
            desktop.do("mousemove", *source, "sleep", 0.45, "mousedown", 1)
            desktop.do("mousemove", *target, "sleep", 0.05, "mouseup", 1)
        else:
            for point in desktop["routes"][str(move)][: 2 if move.to and move != TURN else 1]:
                if point == last and move != TURN:
                    time.sleep(0.45)  # or it would be a double click
                desktop.do("mousemove", *point, "click", "--delay", 0, 1)
                last = point
        desktop.expect(cursor=number)
    assert desktop["status"] == "won"


@pytest.fixture
def stuck(desktop):
    desktop.start(case("pardon: stuck"))
    desktop.enter()
    return desktop


@pytest.mark.parametrize("key", ["alt+g", "F1"])
def test_a_menu_or_a_dialog_is_no_leaving(stuck, key):
    stuck.do("key", key)
    stuck.expect(busy=True)
    stuck.stays(status="stuck")
    stuck.leave()
    stuck.stays(status="stuck")
    stuck.enter()
    stuck.do("key", "Escape")
    stuck.expect(busy=False)
    stuck.stays(status="stuck")


def test_a_tooltip_and_the_title_bar_are_no_leaving_but_going_on_from_there_is(stuck):
    x, y, *_ = stuck["geometry"]
    stuck.point(x + 40, y + 45)
    time.sleep(0.8)
    stuck.stays(status="stuck")
    stuck.point(x + 300, y - 8)
    stuck.stays(status="stuck")
    stuck.leave()
    stuck.expect(status="playing")


def test_a_dialog_that_closes_under_the_pointer_is_no_leaving(stuck):
    stuck.do("windowsize", stuck["id"], 500, 330, "key", "ctrl+i")
    stuck.expect(busy=True)
    time.sleep(0.4)
    stuck.do("getactivewindow", "mousemove", "--window", "%1", 780, 660, "sleep", 0.4)
    stuck.do("key", "Escape")
    stuck.expect(busy=False)
    stuck.stays(status="stuck")


def test_being_covered_is_no_leaving(stuck):
    stuck.run(sys.executable, "-c", COVER)
    stuck.expect(active=False)
    stuck.stays(status="stuck")


def test_minimising_is_no_leaving(stuck):
    stuck.do("windowminimize", "--sync", stuck["id"])
    stuck.stays(status="stuck")
    stuck.leave()
    stuck.do("windowactivate", "--sync", stuck["id"])
    stuck.stays(status="stuck")


def test_with_the_pointer_outside_keys_bring_no_reshuffle_until_it_came_and_left(desktop):
    desktop.start(case("pardon: stuck", back=1))
    desktop.do("key", "1", "2", "3", "4")
    desktop.expect(status="stuck")
    desktop.do("key", "alt+g")
    desktop.expect(busy=True)
    desktop.do("key", "Escape")
    desktop.expect(busy=False, active=True)
    desktop.do("sleep", 0.3, "key", "Escape")  # the first one leaves the menu bar chosen
    desktop.stays(status="stuck")
    desktop.do("key", "s", "1")
    desktop.expect(cursor=12)
    desktop.do("key", "ctrl+z", "ctrl+z")
    desktop.stays(status="stuck")
    desktop.enter()
    desktop.leave()
    wait_for(lambda: desktop["status"] == "playing")
    assert (desktop["cursor"], desktop["recorded"]) == (11, 12)


def test_a_window_that_shrinks_under_the_pointer_is_no_leaving(desktop):
    desktop.start(case("pardon: stuck"))
    desktop.enter()
    desktop.do("key", "F11")
    desktop.expect(geometry=[0, 0, 1600, 1000])
    desktop.point(20, 500)
    desktop.stays(status="stuck")
    desktop.do("key", "F11")
    wait_for(lambda: desktop["geometry"][0] > 20)
    desktop.stays(status="stuck")
