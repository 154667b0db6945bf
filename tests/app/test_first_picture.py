"""What a start does before its first picture. tests/benchmarks/window.py gives the time."""

import json
import subprocess
import sys

import pytest

from tests.helpers import ROOT

# PySide6 makes each class when it is first used, and only then is it among its module's variables.
PROGRAM = """
import json, sys
from collections import Counter
from pardon_qt.__main__ import load_app, main
load_app()
from PySide6 import QtCore, QtWidgets
from pardon_qt.app.single_instance import SingleInstance
from pardon_qt.ui.table.view import TableView
calls = Counter()
def count(frame, event, _):
    calls[frame.f_code.co_name] += event == "call"
def paint(view, event):
    sys.setprofile(None)
    classes = [*vars(QtCore), *vars(QtWidgets)]
    print(json.dumps({"modules": [*sys.modules], "classes": classes, "calls": calls}))
    QtCore.QCoreApplication.exit()
TableView.paintEvent = paint
SingleInstance.listen = lambda _: None  # Its timer may beat the picture on a busy machine.
sys.setprofile(count)
main()
"""
LATE_MODULES = """
    PySide6.QtMultimedia PySide6.QtNetwork resvg_py pickle tqdm
    pardon_qt.app.self_test pardon_qt.cli pardon_qt.ui.games.teaching
    pardon_qt.solver.registry pardon_qt.solver.pardon pardon_qt.solver.canfield
    pardon_qt.solver.review pardon_qt.solver.puzzles pardon_qt.solver.worker.protocol
    pardon_qt.ui.art.svg_deck pardon_qt.ui.dialogs.base pardon_qt.ui.panels.review
    pardon_qt.ui.games.canfield pardon_qt.ui.games.pardon.lessons pardon_qt.ui.dialogs.unsaved
    pardon_qt.ui.games.montana pardon_qt.solver.montana
"""
LATE_CLASSES = "QDialog QFormLayout QProcess QSystemTrayIcon QTemporaryFile QUrl"


def first_picture():
    output = subprocess.check_output([sys.executable, "-c", PROGRAM], cwd=ROOT, timeout=60)
    return json.loads(output.splitlines()[0])


@pytest.fixture(scope="module")
def starts(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PARDON_QT_HOME", str(tmp_path_factory.mktemp("home")))
        return first_picture(), first_picture()


def test_what_the_first_picture_does_not_need_is_not_loaded(starts):
    for start in starts:
        assert {"pardon_qt.ui.window", "QMainWindow"} <= {*start["modules"], *start["classes"]}
        assert not set(LATE_MODULES.split()) & set(start["modules"])
        assert not set(LATE_CLASSES.split()) & set(start["classes"])


def test_only_the_first_start_draws_the_cards(starts):
    assert [start["calls"].get("paint_card", 0) for start in starts] == [52, 0]
    assert "pardon_qt.ui.art.faces" not in starts[1]["modules"]


def test_nothing_is_done_over_before_the_first_picture(starts):
    calls = starts[1]["calls"]
    assert (calls["arrange"], calls["_runs"], calls.get("retranslate", 0)) == (1, 1, 0)
