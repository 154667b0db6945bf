"""A real X server with a window manager, and a real pointer."""

import json
import os
import subprocess
import sys
import time
from contextlib import contextmanager

from pardon_qt.engine import gamefile
from tests.helpers import ROOT, wait_for

TOOLS = ("Xvfb", "openbox", "xdotool", "xprop", "trayer")


@contextmanager
def running(*command, **options):
    with subprocess.Popen(list(map(str, command)), **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def bare_x_server(size="1600x1000"):
    xvfb = ("Xvfb", "-displayfd", 1, "-noreset", "-screen", 0, f"{size}x24")
    with running(*xvfb, stdout=subprocess.PIPE, text=True, stderr=subprocess.DEVNULL) as server:
        yield {"DISPLAY": f":{server.stdout.readline().strip()}", "QT_QPA_PLATFORM": "xcb"}


@contextmanager
def x_server(size="1600x1000"):
    """Yields the environment of a new screen."""
    quiet = {"stderr": subprocess.DEVNULL}
    ask = ["xprop", "-root", "_NET_SUPPORTING_WM_CHECK"]
    with bare_x_server(size) as screen:
        environment = os.environ | screen
        with running("openbox", env=environment, stdout=subprocess.DEVNULL, **quiet):
            wait_for(lambda: b"window id" in subprocess.check_output(ask, env=environment))
            yield screen


class Desktop:
    OUTSIDE = (1595, 995)

    def __init__(self, screen, folder, stack):
        self.environment = os.environ | screen | {"PROBE_REPORT": str(folder / "report.json")}
        self.folder, self.stack = folder, stack

    def run(self, *command, **options):
        return self.stack.enter_context(
            running(*command, env=self.environment, cwd=ROOT, **options)
        )

    def start(self, game=None, *arguments):
        self.point(*self.OUTSIDE)
        if game is not None:
            (self.folder / "game.pardon").write_text(gamefile.dumps(game))
            arguments = (self.folder / "game.pardon", *arguments)
        (self.folder / "report.json").unlink(missing_ok=True)
        self.process = self.run(sys.executable, "-m", "tests.desktop.probe", *arguments)
        wait_for((self.folder / "report.json").exists)
        self.expect(active=True)

    def __getitem__(self, key):
        return json.loads((self.folder / "report.json").read_text())[key]

    def do(self, *words):
        command = ["xdotool", *map(str, words)]
        return subprocess.check_output(command, env=self.environment, text=True, timeout=20)

    def point(self, x, y):
        self.do("mousemove", x, y)

    def enter(self):
        x, y, width, height = self["geometry"]
        self.point(x + width // 2, y + height // 2)
        time.sleep(0.2)

    def leave(self):
        self.point(*self.OUTSIDE)

    def expect(self, **state):
        wait_for(lambda: all(self[key] == value for key, value in state.items()))

    def stays(self, **state):
        time.sleep(0.6)
        assert {key: self[key] for key in state} == state
