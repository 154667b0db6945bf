import subprocess

import pytest

from tests.helpers import deal

T, R, ONE, Z = 28, 27, 10, 52  # the places of these keys on a US keyboard


@pytest.mark.parametrize(("layout", "undo"), [("ru", Z), ("fr", 25)])
def test_the_keys_work_where_their_caps_lie(desktop, layout, undo):
    def choose(name):
        subprocess.run(["setxkbmap", name], env=desktop.environment, check=True)

    def press(*codes):
        """xdotool would take the name of a key for a sign, and find a way to type that."""
        desktop.do("keydown", *codes, "keyup", *reversed(codes))

    control = 37
    desktop.do("key", "shift")  # X gives xdotool's keyboard a fresh layout at its first key
    choose(layout)
    desktop.stack.callback(choose, "us")
    desktop.start(deal("canfield", 1))
    for codes, cursor in [([T], 1), ([R], 1), ([ONE], 2), ([control, undo], 1)]:
        press(*codes)
        desktop.expect(cursor=cursor)
    press(control, ONE)
    desktop.expect(cursor=0)
