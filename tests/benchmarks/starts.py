"""Times a start, from the command to the end of the first painted table."""

import compileall
import os
import subprocess
import sys
import time
from statistics import median

import psutil

from tests.helpers import ROOT

_REPORT = """
def paint(view, event, paint=View.paintEvent):
    paint(view, event)
    if view.width() > 1000:
        print(flush=True)
View.paintEvent = paint
"""
BARE = f"""
from PySide6.QtWidgets import QApplication, QGraphicsScene, QGraphicsView, QMainWindow
class View(QGraphicsView): pass
{_REPORT}
application = QApplication([])
window = QMainWindow()
window.setCentralWidget(View(QGraphicsScene(window)))
window.resize(1280, 800)
window.show()
application.exec()
"""
# The least that any window with text and input pays: fonts, and PySide6's enums of `Qt`.
FURNISHED = BARE.replace(
    "window.show()",
    """from PySide6.QtCore import Qt
window.menuBar().addMenu("Game")
window.addToolBar("Tools").addAction("New game")
window.statusBar().showMessage("Moves: 0")
window.show()""",
)
OURS = f"""
import gc
from pardon_qt.__main__ import load_app, main
gc.disable()  # as main() does first
load_app()
from pardon_qt.ui.table.view import TableView as View
{_REPORT}
main()
"""


def start(program, environment):
    """Seconds until the first picture, and resident bytes a little later."""
    begun = time.perf_counter()
    command = [sys.executable, "-c", program]
    with subprocess.Popen(
        command, cwd=ROOT, env=os.environ | environment, stdout=subprocess.PIPE
    ) as process:
        assert process.stdout.readline()
        seconds = time.perf_counter() - begun
        time.sleep(0.5)
        memory = psutil.Process(process.pid).memory_info().rss
        process.terminate()
    return seconds, memory


def compare(*starts, rounds=15):
    """The median seconds and bytes of each (program, environment). They take turns."""
    compileall.compile_dir(ROOT / "pardon_qt", quiet=1)  # as an installation does
    results = [[start(*each) for each in starts] for _ in range(rounds + 1)][1:]
    return [tuple(map(median, zip(*runs, strict=True))) for runs in zip(*results, strict=True)]
