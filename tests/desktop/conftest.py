import os
import shutil
import sys
from contextlib import ExitStack

import pytest

from tests.desktop.screen import TOOLS, Desktop, x_server


@pytest.fixture(scope="session")
def screen():
    required = os.environ.get("CI") and sys.platform == "linux"
    if not required and not all(map(shutil.which, TOOLS)):
        pytest.skip(f"needs {', '.join(TOOLS)}")
    with x_server() as environment:
        yield environment


@pytest.fixture
def desktop(screen, tmp_path, home):
    with ExitStack() as stack:
        yield Desktop(screen, tmp_path, stack)
