"""A pipe in the place of a file: the window refuses it, and the command line reads it."""

import os
import subprocess
import sys

import pytest
from PySide6.QtCore import QMimeData, QUrl
from PySide6.QtWidgets import QLineEdit

from pardon_qt.app.application import obey
from pardon_qt.app.arguments import Request
from tests.desktop.screen import running
from tests.helpers import DATA, cli

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="it has no pipes in folders")
REFUSAL = "it is a pipe or a device, not a file"


@pytest.fixture
def pipe(tmp_path):
    """It has a writer, so that a window that does read it fails its test and does not hang."""
    os.mkfifo(pipe := tmp_path / "pipe.pardon")
    with running("cp", DATA / "format-1.pardon", pipe, stderr=subprocess.DEVNULL):
        yield pipe


def by_argument(player, path):
    obey(Request.parse("pardon-qt", [str(path)]), player.window)


def by_dialog(player, path):
    player.keys("Ctrl+O")
    player.dialog.findChild(QLineEdit).setText(str(path))
    player.button("Open")


def by_drop(player, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    player.drop(data)


@pytest.mark.parametrize("way", [by_argument, by_dialog, by_drop])
def test_the_window_refuses_a_pipe(player, pipe, way):
    way(player, pipe)
    assert REFUSAL in player.banner + player.message


@pytest.mark.parametrize(("path", "cause"), [(os.devnull, REFUSAL), (DATA, "Is a directory")])
def test_the_window_refuses_a_device_and_a_folder(player, path, cause):
    by_argument(player, path)
    assert cause in player.banner + player.message


def test_a_pipe_in_the_place_of_the_settings_is_left_alone(player, pipe, home):
    player.quit()
    pipe.with_name("link").hardlink_to(pipe)
    pipe.with_name("link").replace(home / "settings.ini")
    player.open()
    player.choose(felt="blue")
    assert REFUSAL in player.banner + player.message
    assert (home / "settings.ini").is_fifo()


def test_the_command_line_reads_a_pipe(pipe):
    assert "Canfield" in cli("show", pipe).stdout
