import sys

import pytest

from tests.helpers import start_window

linux = pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a screen")


def ending(*arguments, **environment):
    process = start_window(*arguments, **environment)
    return process.communicate(timeout=60)[1], process.returncode


@linux
@pytest.mark.parametrize("platform", ["", "xcb"])
def test_without_a_screen_it_says_what_to_do(platform):
    message, status = ending(QT_QPA_PLATFORM=platform, DISPLAY="", WAYLAND_DISPLAY="")
    assert status == 1
    assert "set DISPLAY" in message


@linux
@pytest.mark.parametrize("library", ["libEGL.so.1", "libxcb-cursor.so.0"])
def test_without_a_system_library_it_says_what_to_install(tmp_path, library):
    (tmp_path / library).write_text("not a library")
    message, status = ending(QT_QPA_PLATFORM="xcb", DISPLAY="", LD_LIBRARY_PATH=str(tmp_path))
    assert status == 1
    assert "sudo apt install libegl1" in message


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--deal 0", "not '0'"),
        ("--game spider", "'spider'"),
        ("--game canfield --difficulty expert", "'expert'"),
        ("--difficulty fiendish", "'fiendish'"),
        ("x.pardon --deal 1", "FILE"),
    ],
)
def test_bad_arguments_get_one_line(arguments, cause):
    message, status = ending(*arguments.split())
    assert (status, message.count("\n")) == (2, 1)
    assert cause in message
