import json
import os
import subprocess
import sys

import pytest

from pardon_qt.engine import gamefile
from pardon_qt.ui.words import say
from tests.helpers import ROOT, case, deal

PYTHON = "/usr/bin/python3"


def read(desktop, game, keys):
    found = subprocess.run([PYTHON, "-c", "import gi; gi.require_version('Atspi', '2.0')"])
    if found.returncode and not os.environ.get("CI"):
        pytest.skip("needs python3-pyatspi")
    file = desktop.folder / "game.pardon"
    file.write_text(gamefile.dumps(game))
    reader = ["dbus-run-session", "--", PYTHON, ROOT / "tests/desktop/reader.py"]
    output = subprocess.check_output(
        [*reader, sys.executable, "-m", "pardon_qt", file],
        env=desktop.environment | {"KEYS": keys, "XDG_RUNTIME_DIR": str(desktop.folder)},
        cwd=ROOT,
        text=True,
        timeout=60,
    )
    return json.loads(next(line for line in output.splitlines() if line.startswith("{")))


def test_pardon_is_read_out(desktop):
    told = read(desktop, case("pardon: stuck", back=1), "Right Right Return 1 s")
    assert len(told["before"]) == 56
    assert min(told["widths"]) > 50
    assert "seven of spades, row 4, place 4, can move" in told["before"]
    assert "gap 1, row 1, place 7, takes the seven of spades" in told["before"]
    assert told["after"][1] == "gap 1, row 1, place 2, takes the two of clubs"
    for words in (
        "focus: three of clubs, row 1, place 2",
        "There is no gap behind the two of clubs.",
        "Seven of spades to gap 1, row 1, place 7.",
        "No card can move. To reshuffle, move the pointer out of the window, or press S.",
        "Reshuffle. Shuffles left: 1.",
    ):
        assert words in " ".join(told["heard"])


def test_canfield_is_read_out_and_hidden_cards_stay_hidden(desktop, qapp):
    game = deal("canfield", 1)
    told = read(desktop, game, "t")
    assert "stock, 34 cards" in told["before"]
    assert "stock, 31 cards" in told["after"]
    assert f"Turn the stock. Waste: {say(game.position.stock[-3])}." in " ".join(told["heard"])
    for hidden in game.position.reserve[:-1] + game.position.stock[:-3]:
        if hidden.rank != game.position.base:  # the ghosts name those
            assert say(hidden) not in json.dumps(told).lower()
