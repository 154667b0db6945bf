import compileall
import os
import re
import signal
import sys
from contextlib import closing

import pytest
from hypothesis import settings

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["LANGUAGE"] = "en"
if sys.platform == "win32":  # the offscreen platform finds no fonts by itself
    os.environ["QT_QPA_FONTDIR"] = f"{os.environ['WINDIR']}/Fonts"
# A run in the background ignores these signals, and the programs that the tests start and then
# interrupt would inherit that. A handler that does nothing is not inherited.
for number in signal.SIGINT, getattr(signal, "SIGHUP", signal.SIGINT):
    if signal.getsignal(number) is signal.SIG_IGN:
        signal.signal(number, lambda *_: None)
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


def pytest_sessionstart(session):
    """The tests start hundreds of programs. Where Python is told to write no bytecode, each would
    compile the same source anew, which is half of a start."""
    if sys.dont_write_bytecode and not hasattr(session.config, "workerinput"):
        for folder in ("pardon_qt", "scripts", "tests"):
            tests = re.compile(r"test_\w+\.py$")  # which pytest compiles in its own way
            compileall.compile_dir(session.config.rootpath / folder, rx=tests, quiet=2)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches a player's files. The name has what trips up careless path handling."""
    folder = tmp_path / "höme #1 100%"
    monkeypatch.setenv("PARDON_QT_HOME", str(folder))
    return folder


@pytest.fixture
def program(qapp):
    from tests.model.program import Program  # so that the lower layers' tests load no model

    with closing(Program()) as program:
        yield program
