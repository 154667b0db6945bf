import json
import os
import shlex
import shutil
import subprocess
import sys

import pytest

from pardon_qt.paths import APP_ID
from tests.helpers import DATA, ROOT, cli, start_window


def needs(*tools):
    missing = not all(map(shutil.which, tools)) and not os.environ.get("CI")
    return pytest.mark.skipif(sys.platform != "linux" or missing, reason=f"needs {tools}")


@needs("desktop-file-validate", "appstreamcli", "update-mime-database")
def test_the_desktop_entry_is_valid_starts_the_program_and_is_removed(home, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(home))
    assert cli("desktop", "install").returncode == 0
    entry = home / f"applications/{APP_ID}.desktop"
    subprocess.run(["desktop-file-validate", entry], check=True)
    subprocess.run(["appstreamcli", "validate", "--no-net", *home.glob("metainfo/*")], check=True)
    assert "x-pardon-game:*.pardon" in (home / "mime/globs2").read_text()
    command = shlex.split(entry.read_text().split("Exec=")[1].split(" %f")[0])
    assert b"pardon-qt" in subprocess.check_output([*command, "--version"], cwd=ROOT)
    assert cli("desktop", "remove").returncode == 0
    assert not list(home.rglob("*[pP]ardon*"))


@pytest.mark.parametrize(
    ("missing", "cause"),
    [
        ("icon.png", "icon"),
        ("translations/it.qm", "'it'"),
        ("rules/de/canfield.md", "canfield.md"),
        ("odds.json", "no hint"),
        ("daily.json", "daily.json"),
    ],
)
def test_the_self_test_fails_without_a_resource(tmp_path, home, missing, cause):
    for folder in ("pardon_qt", "resources"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    (tmp_path / "resources" / missing).unlink()
    command = [sys.executable, "-m", "pardon_qt", "--self-test", home]
    assert subprocess.run(command, cwd=tmp_path, timeout=60).returncode == 1
    assert cause in json.loads((home / "report.json").read_text())["fault"]


def test_the_self_test_stays_out_of_a_players_home(home):
    home.mkdir()
    (home / "settings.ini").touch()
    message = start_window("--self-test", home).communicate(timeout=60)[1]
    assert "needs an empty folder" in message
    assert [file.name for file in home.iterdir()] == ["settings.ini"]


FINDER = """
import sys
from PySide6.QtGui import QFileOpenEvent
from pardon_qt.app import application as app, arguments
def execute(application):
    application.sendEvent(application, QFileOpenEvent(sys.argv[1]))
app.Application.exec = execute
app.run(arguments.Request(), "")
"""


def test_a_document_opens_as_macos_hands_it_over():
    subprocess.run([sys.executable, "-c", FINDER, DATA / "format-1.pardon"], cwd=ROOT, check=True)
    assert json.loads(cli("show", "--saved", "canfield", "--json").stdout)["moves"] == ["turn"] * 2
