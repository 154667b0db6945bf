"""Which sound is asked for, and what the switch says. tests/desktop/ records the real ones."""

import wave
from array import array

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from pardon_qt.engine.base import Status
from pardon_qt.paths import resource
from pardon_qt.ui.desktop.sound import SOUNDS, Speaker
from scripts import sounds
from tests.helpers import case, deal


@pytest.fixture
def heard(monkeypatch):
    names = []
    monkeypatch.setattr(Speaker, "look_for_a_device", lambda self: None)
    monkeypatch.setattr(Speaker, "play", lambda self, name: names.append(name))
    return names


def switch(player):
    player.menu("View", player.window.menu_actions.sound)


def label(player):
    """As it reads when the menu opens."""
    player.menu("View")
    text = player.window.menu_actions.sound.text()
    player.keys("Esc", "Esc")
    return text


def samples(path):
    with wave.open(str(path)) as file:
        return array("h", file.readframes(file.getnframes()))


def test_the_files_are_the_scripts_and_are_short_and_soft(tmp_path):
    sounds.write(tmp_path)
    assert {file.stem for file in tmp_path.glob("*.wav")} == set(SOUNDS)
    for name in SOUNDS:
        shipped = samples(resource(f"sounds/{name}.wav"))
        pairs = zip(shipped, samples(tmp_path / f"{name}.wav"), strict=True)
        assert max(abs(a - b) for a, b in pairs) <= 1  # systems round a sine differently
        assert 0.05 <= max(map(abs, shipped)) / 32768 <= 0.5
        assert len(shipped) / sounds.RATE < (1.5 if name == "win" else 0.6)
        assert abs(shipped[0]) + abs(shipped[-1]) < 10


def test_sound_is_off_until_chosen_and_the_choice_is_kept(heard, player, home):
    player.start(deal("pardon", 1))
    player.click("2H")
    player.click("AC")
    assert heard == []
    switch(player)
    assert heard == ["move"]
    player.keys("Ctrl+,")
    assert player.dialog.switches["sound"].isChecked()
    player.button("OK")
    player.reopen()
    assert player.window.menu_actions.sound.isChecked()
    assert "sound=true" in (home / "settings.ini").read_text().replace(" ", "")
    switch(player)
    player.click("AC")
    assert heard == ["move"]


def test_chosen_in_options_it_says_if_nothing_can_be_heard(player, qtbot, library):
    library("sys.modules['PySide6.QtMultimedia'] = None")
    player.keys("Ctrl+,")
    player.button("Table")
    player.button("Sound")
    player.button("OK")
    qtbot.waitUntil(lambda: player.message.startswith("There is no sound: "), timeout=20_000)


def test_each_event_has_its_sound(heard, player):
    won = case("pardon: won")
    player.choose(sound=True)
    player.start(deal("pardon", won.deal))
    player.click("AC")
    for move in won.moves:
        player.play(move)
    assert player.game.status is Status.WON
    player.keys("Ctrl+Z")
    moves = ["move" if move.card else "shuffle" for move in won.moves[:-1]]
    assert "shuffle" in moves
    assert heard == ["shuffle", "refusal", *moves, "win", "move"]


def test_a_turn_is_a_turn_even_if_cards_then_go_home(heard, player):
    games = (deal("canfield", number) for number in range(1, 999))
    player.start(next(game for game in games if game.play("turn").position.safe_move()))
    player.choose(sound=True, auto_home=True)
    player.keys("t")
    assert len(player.played) > 1
    assert heard == ["turn"]


def test_old_cards_and_a_deal_in_the_background_make_no_sound(heard, player, monkeypatch):
    player.choose(sound=True)
    player.start(deal("pardon", 1).play("2H"))
    inactive = Qt.ApplicationState.ApplicationInactive
    monkeypatch.setattr(QGuiApplication, "applicationState", lambda: inactive)
    player.start(deal("pardon", 2))
    assert heard == []


# Python runs this at the start of the process that plays the sounds.
LIBRARY = """
import os, sys, types
from unittest.mock import MagicMock
library = sys.modules["PySide6.QtMultimedia"] = types.ModuleType("library")
def fail(name):
    raise ImportError("libpulse.so.0: cannot open shared object file: No such file")
"""


@pytest.fixture
def library(monkeypatch, tmp_path):
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    return lambda line: (tmp_path / "sitecustomize.py").write_text(LIBRARY + line)


@pytest.mark.parametrize(
    ("line", "missing"),
    [
        ("sys.modules['PySide6.QtMultimedia'] = None", "PySide6-Addons"),
        ("library.__path__, library.__getattr__ = [], fail", "libpulse.so.0"),
    ],
)
def test_without_the_library_the_switch_says_why(player, qtbot, library, line, missing):
    library(line)
    player.start(deal("pardon", 1))
    assert label(player) == "&Sound"
    switch(player)
    told = f"There is no sound: {missing} is missing."
    qtbot.waitUntil(lambda: player.message == told, timeout=20_000)
    player.click("2H")
    assert player.played == ["2H"]
    assert label(player) == f"&Sound ({missing} is missing)"


def test_the_switch_follows_a_device_that_comes(player, qtbot, library, tmp_path):
    device = tmp_path / "device"
    library(
        "library.QMediaDevices = MagicMock()\n"
        f"library.QMediaDevices().audioOutputs = lambda: os.path.exists({str(device)!r})"
    )
    player.choose(sound=True)
    qtbot.waitUntil(lambda: label(player) == "&Sound (no audio device was found)", timeout=20_000)
    device.touch()
    qtbot.waitUntil(lambda: label(player) == "&Sound", timeout=20_000)
