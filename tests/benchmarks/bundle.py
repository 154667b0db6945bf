"""The Linux bundle's start against the installed wheel's: python -m tests.benchmarks.bundle

Each is timed from the command until its window is on the screen.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from tests.desktop.screen import running, x_server
from tests.helpers import ROOT


def start(program, environment):
    spy = "xprop", "-root", "-spy", "_NET_CLIENT_LIST"
    with running(*spy, env=environment, stdout=subprocess.PIPE) as windows:
        windows.stdout.readline()
        begun = time.perf_counter()
        with running(program, env=environment):
            assert any(b"0x" in line for line in windows.stdout)
            seconds = time.perf_counter() - begun
    time.sleep(0.3)
    return seconds


if __name__ == "__main__":
    programs = Path(sys.executable).with_name("pardon-qt"), ROOT / "dist/pardon-qt/pardon-qt"
    with tempfile.TemporaryDirectory() as home, x_server() as screen:
        environment = os.environ | screen | {"PARDON_QT_HOME": home}
        rounds = [[start(program, environment) for program in programs] for _ in range(16)]
    wheel, bundle = map(median, zip(*rounds[1:], strict=True))
    print(f"wheel {wheel * 1000:.0f} ms, bundle {bundle * 1000:.0f} ms: {bundle / wheel:.2f}")
