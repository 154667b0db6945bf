"""Start, memory, frames and idle load: python -m tests.benchmarks.window [start] [--beside FOLDER]

With `start`, it measures only the first two. FOLDER holds the source of another release.
"""

import compileall
import os
import subprocess
import sys
import tempfile
import time
from statistics import median, quantiles

import psutil

from tests.benchmarks.starts import BARE, FURNISHED, OURS, compare
from tests.desktop.screen import running, x_server
from tests.helpers import ROOT

# A frame is all that the window does for one picture: painting and handing it to the screen.
FRAMES = """
import time
from PySide6.QtCore import QEvent, QTimer
from pardon_qt.__main__ import main
from pardon_qt.ui.window import Window
def event(window, event, handle=Window.event):
    begun, used = time.perf_counter(), time.thread_time()
    handled = handle(window, event)
    if event.type() is QEvent.Type.UpdateRequest and window.view.table_scene.flights.busy:
        print(time.perf_counter() - begun, time.thread_time() - used)
    return handled
def come_forward(window):
    window.showFullScreen()
    for n in range(1, 13):
        QTimer.singleShot(1300 * n, window.model.session.new_game)
    QTimer.singleShot(17000, window.close)
Window.event, Window.come_forward = event, come_forward
main()
"""
FIRST = f"""
from pardon_qt.paths import cache_folder
for file in cache_folder().glob("cards-*"):
    file.unlink()
{OURS}"""


def idle_load(environment):
    """The share of one core, with the clock running."""
    with running(sys.executable, "-m", "pardon_qt", cwd=ROOT, env=environment) as window:
        time.sleep(3)
        subprocess.run(["xdotool", "key", *"1234"], env=environment, check=True)
        time.sleep(6)
        process = psutil.Process(window.pid)
        family = [process, *process.children()]
        before = sum(sum(each.cpu_times()[:2]) for each in family)
        time.sleep(20)
        return (sum(sum(each.cpu_times()[:2]) for each in family) - before) / 20


def beside(folder, screen):
    compileall.compile_dir(folder, quiet=1)
    with tempfile.TemporaryDirectory() as home:
        program = f"import sys; sys.path.insert(0, {folder!r}){OURS}"
        ours, other = compare(
            (OURS, screen), (program, screen | {"PARDON_QT_HOME": home}), rounds=31
        )
    print(f"against {folder}: start {ours[0] / other[0]:.2f}, memory {ours[1] / other[1]:.2f}")


def main():
    with tempfile.TemporaryDirectory() as home, x_server("1920x1080") as screen:
        screen |= {"PARDON_QT_HOME": home}
        bare, menus, first, ours = compare(
            *((each, screen) for each in (BARE, FURNISHED, FIRST, OURS)), rounds=21
        )
        print(f"bare with a menu, a toolbar and a status bar: {menus[0] / bare[0]:.2f}")
        print(f"start without the cards of an earlier run: {first[0] / bare[0]:.2f}")
        print(f"start: {ours[0] * 1000:.0f} ms, bare {bare[0] * 1000:.0f}: {ours[0] / bare[0]:.2f}")
        print(f"memory: {ours[1] / 1e6:.0f} MB, bare {bare[1] / 1e6:.0f}: {ours[1] / bare[1]:.2f}")
        if "--beside" in sys.argv:
            beside(sys.argv[-1], screen)
        if "start" in sys.argv:
            return
        environment = os.environ | screen
        lines = subprocess.check_output([sys.executable, "-c", FRAMES], cwd=ROOT, env=environment)
        times = [float(each) * 1000 for each in lines.split()]
        # On a busy machine only the CPU time says much. It leaves out the X server's work.
        for clock, frames in (("wall", times[::2]), ("CPU", times[1::2])):
            slow = quantiles(frames, n=100)[98]
            print(f"frames, {clock} time: median {median(frames):.1f} ms, 99% within {slow:.1f} ms")
        print(f"idle: {idle_load(environment):.2%} of a core")


if __name__ == "__main__":
    main()
