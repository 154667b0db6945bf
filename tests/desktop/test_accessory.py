import subprocess

import pytest

from pardon_qt.app.arguments import Request
from tests.helpers import case, wait_for


def on_top(desktop):
    command = ["xprop", "-id", str(desktop["id"]), "_NET_WM_STATE"]
    return b"ABOVE" in subprocess.run(command, env=desktop.environment, capture_output=True).stdout


def test_the_accessory_stays_on_top_with_the_same_game_and_its_own_size(desktop):
    desktop.start(case("pardon: stuck", back=1), "--accessory")
    wait_for(lambda: on_top(desktop))
    desktop.do("windowsize", desktop["id"], 480, 360)
    for size in ([480, 360], [1280, 800], [480, 360]):
        wait_for(lambda size=size: desktop["geometry"][2:] == size and desktop["active"])
        wait_for(lambda size=size: on_top(desktop) == (size[0] == 480))
        desktop.stays(cursor=9, active=True)
        desktop.do("key", "F9")


@pytest.mark.soak
def test_the_tray_icon_hides_it_shows_it_and_leads_back(desktop):
    desktop.run("trayer", "--edge", "top", "--align", "left", "--widthtype", "pixel", "--width", 30)
    desktop.do("search", "--sync", "--onlyvisible", "--name", "panel")
    desktop.start(None, "--accessory")
    for active in (False, True, False):
        desktop.stays(active=not active)
        desktop.do("mousemove", 12, 12, "click", 1)
        desktop.expect(active=active)
    desktop.stays(active=False)  # A menu that is opened just as the window goes may not stay.
    desktop.do("click", 3, "sleep", 0.5, "key", "Down", "Down", "Return")  # Large window
    desktop.expect(active=True)


@pytest.mark.parametrize(
    ("program", "small"),
    [
        ("/a/PARDON10.ACC", True),
        ("C:\\p.acc.EXE", True),
        ("a.acc/pardon-qt", False),
        ("acc", False),
    ],
)
def test_a_program_renamed_to_acc_is_an_accessory(program, small):
    assert Request.parse(program, []).accessory is small
