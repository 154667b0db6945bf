"""What Orca really speaks. It is one test, because a user can run only one Orca at a time."""

import os
import shutil
import subprocess

import pytest

from pardon_qt.engine import gamefile
from tests.desktop.blind import CanfieldByEar, MontanaByEar, PardonByEar, play_blind, start
from tests.desktop.orca import Orca
from tests.helpers import case, deal


@pytest.mark.soak
def test_a_blind_player_hears_everything_once(desktop):
    if not shutil.which("orca") and not os.environ.get("CI"):
        pytest.skip("needs orca")
    if subprocess.run(["pgrep", "-u", str(os.getuid()), "-x", "orca"]).returncode == 0:
        pytest.skip("Orca is running already, and would not start again")
    desktop.leave()
    walk(desktop, Orca(desktop))


def walk(desktop, orca):
    def open_(game):
        file = desktop.folder / "game.pardon"
        file.write_text(gamefile.dumps(game))
        start(desktop, file)  # a second start hands the file to the first
        orca.hear(f"deal {game.deal}\\. ")
        return game

    game = open_(case("pardon: stuck", back=1))
    assert PardonByEar(orca).table() == game.position.describe()
    orca.press("Right", "ace of clubs, row 1, place 1")
    orca.press("Return", "Aces never move")
    orca.press("Return", "Aces never move")
    orca.press("h", "Hint: (seven|eight) of spades to gap [14], row")
    orca.press("1", "Seven of spades to gap 1.*Gap 3, row 4, place 4, takes nothing.*No card can")
    orca.press("Tab", "Reshuffle (push )?button")
    orca.press("i", "In order: 5 of 52")
    orca.press("space", "Reshuffle. Shuffles left: 1. Gap 1, row 1, place 2, takes the two of")
    orca.press("ctrl+z", "Taken back: reshuffle")
    spoken = " ".join(orca.transcript)
    once = ("Hint: ", "Seven of spades to gap 1", "In order: 5", "Shuffles left: 1", "Taken back")
    assert [spoken.count(words) for words in once] == [1] * len(once)
    assert spoken.count("Aces never move") == 2

    game = open_(deal("canfield", 2))
    assert CanfieldByEar(orca).table() == CanfieldByEar.visible(game.position)
    orca.press("t", "Turn the stock. Waste: ")
    assert "Study table" in orca.press("ctrl+e", "Study table. Canfield, deal 2. The game's line")
    orca.press("Escape", "The study table is closed")

    game, ear = open_(deal("montana", 1)), MontanaByEar(orca)
    assert ear.table() == game.position.describe()
    assert str(ear.play("two of spades to gap 3, row 2, place 1")[0]) == "2S-2"

    play_blind(orca, open_(case("pardon: won", back=2)))
