import os
import shutil
import sys
from contextlib import ExitStack

import pytest

from tests.desktop.screen import TOOLS, Desktop, x_server
from tests.desktop.sway import SwayDesktop, sway


def need(*tools):
    required = os.environ.get("CI") and sys.platform == "linux"
    if not required and not all(map(shutil.which, tools)):
        pytest.skip(f"needs {', '.join(tools)}")


@pytest.fixture(scope="module")
def compositor():
    need("Xvfb", "xdotool", "sway", "swaymsg")
    with sway() as environment:
        yield environment


@pytest.fixture
def wayland(compositor, tmp_path, home):
    with ExitStack() as stack:
        yield SwayDesktop(compositor, tmp_path, stack)


@pytest.fixture(scope="session")
def screen():
    need(*TOOLS)
    with x_server() as environment:
        yield environment


@pytest.fixture
def desktop(screen, tmp_path, home):
    with ExitStack() as stack:
        yield Desktop(screen, tmp_path, stack)
