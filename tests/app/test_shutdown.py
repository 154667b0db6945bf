import os
import shutil
import signal
import subprocess
import sys
from contextlib import closing, contextmanager

import psutil
import pytest
from PySide6.QtCore import qVersion

from pardon_qt.store.recovery.salvage import read
from tests.decks import endless, nested, write_deck
from tests.desktop.screen import running
from tests.helpers import ROOT

# The real program. It makes a move, runs the test's line, and says so once it is idle.
PROGRAM = """
import sys
from PySide6.QtCore import QEvent, QTimer
from PySide6.QtWidgets import QApplication, QDialog
from pardon_qt.__main__ import main
from pardon_qt.ui.desktop.system import System
from pardon_qt.ui.window import Window

def act(window):
    application = QApplication.instance()
    window.model.play(window.model.game.position.moves[0])
    QTimer.singleShot(600, lambda: print("idle", flush=True))
    exec(line)

def build(window, model, build=Window.__init__):
    build(window, model)
    QTimer.singleShot(0, lambda: act(window))

def send_quit():
    QApplication.sendEvent(QApplication.instance(), QEvent(QEvent.Quit))

def ask(window, event):
    print("asked", flush=True)
    event.ignore()

line, sys.argv[1:] = sys.argv[1], ["--deal", "1"]
Window.__init__, Window.closeEvent = build, ask
sys.exit(main())
"""
DIALOG = "QDialog(window).exec()"


@contextmanager
def program(line, **environment):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    command = [sys.executable, "-c", PROGRAM, line]
    with subprocess.Popen(command, cwd=ROOT, env=os.environ | environment, **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


def assert_closed(process, home, status=0):
    output, errors = process.communicate(timeout=20)
    assert not list(home.glob("history.sqlite3-*"))
    assert process.returncode == status
    assert "asked" not in output
    assert "Traceback" not in errors
    with closing(read(home / "history.sqlite3")) as history:
        assert history.record(history.tables()[0].id).game.cursor == 1


@pytest.mark.skipif(sys.platform == "win32", reason="Windows sends no signals to a window")
@pytest.mark.parametrize(("name", "line"), [("SIGHUP", ""), ("SIGINT", ""), ("SIGTERM", DIALOG)])
def test_a_signal_closes_the_history(home, name, line):
    with program(line) as process:
        assert process.stdout.readline() == "idle\n"
        process.send_signal(getattr(signal, name))
        assert_closed(process, home)
    assert "window=" in (home / "settings.ini").read_text()
    assert not (home / "lock").exists()


def test_closing_the_window_closes_the_history(home):
    with program("window.closed.emit()") as process:
        assert_closed(process, home)


def test_the_docks_quit_gets_the_question_about_unsaved_moves():
    with program("System.current = lambda: System.MACOS; send_quit()") as process:
        assert process.stdout.readline() == "asked\n"


def test_the_quit_of_a_session_manager_asks_nothing(home):
    with program(f"QTimer.singleShot(0, send_quit); {DIALOG}") as process:
        assert_closed(process, home)


def test_the_history_is_closed_before_windows_ends_the_process(home):
    """At the end of a session, Qt emits this signal, and its event loop never returns."""
    line = "application.metaObject().invokeMethod(application, 'aboutToQuit')"
    with program(f"{line}; import os; os._exit(0)") as process:
        assert_closed(process, home)


@pytest.mark.skipif(not shutil.which("Xvfb"), reason="needs Xvfb")
@pytest.mark.skipif(qVersion().startswith("6.8."), reason="it ends there as if it were killed")
def test_the_end_of_the_x_server_closes_the_history(home):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
    with running("Xvfb", "-displayfd", 1, **pipes) as server:
        display = f":{server.stdout.readline().strip()}"
        with program("", DISPLAY=display, QT_QPA_PLATFORM="xcb") as process:
            assert process.stdout.readline() == "idle\n"
            server.terminate()
            assert_closed(process, home, status=1)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows sends no signals to a window")
@pytest.mark.parametrize("content", [endless, nested])
def test_a_slow_deck_holds_up_neither_play_nor_the_end(home, content):
    deck = write_deck(home / "slow.svg", content())
    (home / "settings.ini").write_text(f"[options]\ndeck={deck}", "utf-8")
    with program("") as process:
        assert process.stdout.readline() == "idle\n"
        children = psutil.Process(process.pid).children()
        assert children or content is nested  # which may be refused by now
        process.terminate()
        assert_closed(process, home)
    assert not any(child.is_running() for child in children)
