"""Each start is costly, so one game goes through several trials."""

import subprocess
import sys

import pytest

from tests.desktop.test_pointer import COVER
from tests.helpers import case, wait_for


@pytest.fixture
def stuck(wayland):
    wayland.start(case("pardon: stuck"))
    wait_for(lambda: wayland["geometry"][2] == 1276)
    wayland.enter()
    return wayland


def still_reshuffles(desktop, *way_out):
    desktop.enter()
    desktop.glide(*way_out)
    desktop.expect(status="playing")


def test_leaving_by_a_side_or_the_bottom_reshuffles(stuck):
    assert "sideways, or press S" in stuck["banner"]
    for way_out in ((60, 600), (1560, 400), (700, 960)):
        still_reshuffles(stuck, *way_out)
        stuck.do("key", "ctrl+z")
        stuck.expect(status="stuck")


@pytest.mark.parametrize("border", ["normal", "csd"])
def test_the_title_bar_and_the_close_button_do_not_reshuffle(stuck, border):
    stuck.ask(f"border {border}")  # with csd, Qt draws them, as it does under GNOME
    title = 60 if border == "normal" else 88
    for x in (600, 1432):
        stuck.enter()
        stuck.glide(x, title)
        stuck.stays(status="stuck")
    still_reshuffles(stuck, 60, 600)


@pytest.mark.soak
def test_a_menu_a_dialog_another_workspace_and_a_cover_do_not_reshuffle(stuck):
    for key in ("alt+g", "F1"):
        stuck.do("key", key)
        stuck.expect(busy=True)
        stuck.glide(60, 600)
        stuck.stays(status="stuck")
        stuck.enter()  # Sway's focus follows the pointer.
        stuck.do("key", "Escape", "Escape")
        stuck.expect(busy=False, active=True)
    stuck.ask("workspace 2")
    stuck.stays(status="stuck", active=False)
    stuck.ask("workspace 1")
    stuck.expect(active=True)
    stuck.glide(176, 500)  # so near the edge that the next move might have left
    cover = stuck.run(sys.executable, "-c", COVER)
    stuck.expect(active=False)
    stuck.stays(status="stuck")
    cover.terminate()
    stuck.expect(active=True)
    stuck.ask("floating disable")
    stuck.expect(banner="No card can move. Choose Reshuffle, or press S.", status="stuck")


def test_a_second_start_brings_the_window_forward(stuck):
    def start_again(*arguments, **token):
        stuck.ask("workspace 2")
        stuck.expect(active=False)
        command = [sys.executable, "-m", "pardon_qt", *arguments]
        subprocess.run(command, env=stuck.environment | token, check=True, timeout=30)
        stuck.expect(active=True, status="stuck")

    start_again(XDG_ACTIVATION_TOKEN=stuck.activation_token())
    assert stuck.workspace() == "1"
    start_again()  # as from a terminal
    assert stuck.workspace() == "2"
    still_reshuffles(stuck, 60, 600)


def test_the_accessory_says_that_it_cannot_stay_on_top(wayland):
    wayland.start(None, "--accessory")
    wayland.expect(banner="On Wayland, only your desktop can keep this table on top.")
