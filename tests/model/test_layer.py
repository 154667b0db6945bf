import subprocess
import sys

from tests.helpers import ROOT


def test_the_model_needs_no_part_of_qt_but_its_core():
    program = "import sys, pardon_qt.app.wiring; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True).split()
    assert [name for name in loaded if name.startswith("PySide6.Qt")] == ["PySide6.QtCore"]
