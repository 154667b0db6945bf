"""Every dialog on a screen of 1366×768 at 200%, which needs a process of its own."""

import json
import os
import subprocess
import sys

from tests.helpers import ROOT

PROGRAM = """
import json, sys
from PySide6.QtWidgets import QApplication
from tests.helpers import case
from tests.ui.player import Player

application = QApplication([])
font = application.font()
font.setPointSizeF(11)
application.setFont(font)
player, sizes = Player(None), {}
player.choose(language="de")
player.start(case("pardon: won"))
for name in sys.argv[1:]:
    getattr(player.window.menu_actions, name).trigger()
    player.follow_focus()
    if name == "options":
        player.pick(player.dialog.games["canfield"].difficulty, "Eigene")
        application.processEvents()
    if name == "real_cards":
        player.keys(*"ac 7h 7h")
        application.processEvents()
    sizes[name] = player.dialog.size().toTuple()
    player.dialog.reject()
player.quit()
print(json.dumps([application.primaryScreen().size().toTuple(), sizes]))
"""
DIALOGS = "learn deal_number real_cards statistics calendar options rules keys about wish open save"


def test_every_dialog_fits(tmp_path):
    screen = {"name": "small", "x": 0, "y": 0, "width": 1366, "height": 768, "logicalDpi": 96}
    (tmp_path / "screen.json").write_text(json.dumps({"screens": [screen]}))
    scaled = {"QT_QPA_PLATFORM": "offscreen:configfile=screen.json", "QT_SCALE_FACTOR": "2"}
    output = subprocess.check_output(
        [sys.executable, "-c", PROGRAM, *DIALOGS.split()],
        cwd=tmp_path,
        env=os.environ | scaled | {"PYTHONPATH": str(ROOT)},
    )
    screen_size, sizes = json.loads(output)
    assert screen_size == [683, 384]
    assert {name: size for name, size in sizes.items() if size[0] > 683 or size[1] > 360} == {}
