"""Starts from a desktop's application menu."""

import shlex
import subprocess
import sys

import pytest

from pardon_qt.paths import APP_ID
from tests.desktop.conftest import need
from tests.helpers import cli, wait_for


def test_a_second_start_ends_its_startup_notification(desktop):
    need("xev")
    desktop.start()
    events = desktop.folder / "events"
    with events.open("w") as file:
        desktop.run("xev", "-root", "-event", "property", stdout=file)
    poke = ("xprop", "-root", "-f", "POKE", "8s", "-set", "POKE", "1")
    wait_for(lambda: desktop.run(*poke).wait() or "POKE" in events.read_text())
    desktop.environment["DESKTOP_STARTUP_ID"] = "launcher_TIME1"
    assert desktop.run(sys.executable, "-m", "pardon_qt").wait(20) == 0
    wait_for(lambda: "_NET_STARTUP_INFO_BEGIN" in events.read_text())
    desktop.stays(active=True)


@pytest.mark.skipif(sys.platform != "linux", reason="the entry is for Linux")
def test_the_entry_imports_nothing_from_the_working_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    assert cli("desktop", "install").returncode == 0
    for name in ("random", "types", "argparse"):
        (tmp_path / f"{name}.py").write_text("raise SystemExit('a stray file ran')")
    entry = (tmp_path / f"applications/{APP_ID}.desktop").read_text()
    command = shlex.split(entry.split("Exec=")[1].split(" %f")[0])
    assert b"pardon-qt" in subprocess.check_output([*command, "--version"], cwd=tmp_path)
