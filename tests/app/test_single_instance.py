import json
import os
import stat
import subprocess
import sys
from pathlib import Path

import pytest

from pardon_qt.app import single_instance
from pardon_qt.app.arguments import Request
from pardon_qt.app.single_instance import SingleInstance
from pardon_qt.engine.text import Refused
from tests.helpers import DATA, ROOT, cli, wait_for

posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows has named pipes")


def saved(game):
    return json.loads(cli("show", "--saved", game, "--json").stdout or "{}")


def test_a_second_start_finds_the_first_whatever_its_temporary_folder(start, tmp_path):
    def folders(name):
        (tmp_path / name).mkdir(mode=0o700)
        return dict.fromkeys(("TMPDIR", "XDG_RUNTIME_DIR"), str(tmp_path / name))

    first = start("--deal", 5, **folders("first"))
    wait_for(lambda: saved("pardon").get("deal") == 5)
    assert start(DATA / "format-1.pardon", **folders("second")).wait(30) == 0
    wait_for(lambda: saved("canfield").get("moves") == ["turn", "turn"])
    assert first.poll() is None


@pytest.fixture
def first(qapp, home):
    """It listens, but answers only while the test lets Qt work."""
    instance = SingleInstance(home / ("long" * 30))
    assert instance.claim(Request())
    instance.listen()
    yield instance
    instance.release()


def hand_over(qtbot, start, home, deal):
    second = start("--deal", deal, PARDON_QT_HOME=str(home / ("long" * 30)))
    qtbot.waitUntil(lambda: second.poll() == 0, timeout=20_000)


@posix
def test_the_network_library_waits_for_a_second_start_and_the_socket_goes_at_the_end(first):
    assert not hasattr(first, "_server")
    first.release()
    assert not Path(first._address).exists()


def test_a_start_that_gave_up_is_not_obeyed_later(first, home, qtbot, start, monkeypatch):
    monkeypatch.setattr(single_instance, "WAIT_SECONDS", 0)
    obeyed = []
    first.requested.connect(obeyed.append)
    with pytest.raises(Refused, match="does not answer"):
        SingleInstance(home / ("long" * 30)).claim(Request(deal=1))
    hand_over(qtbot, start, home, 2)
    assert obeyed == [Request(deal=2)]


@posix
def test_a_window_without_a_lock_is_found_too(first, home, qtbot, start):
    """A disk that was full at its start had no room for one."""
    first._lock.unlock()
    hand_over(qtbot, start, home, 2)


@posix
def test_the_socket_is_private_and_its_path_short_enough_for_macos(first):
    socket = Path(first._address)
    assert len(os.fsencode(socket)) < 104
    folder = socket.parent.stat()
    assert (folder.st_uid, stat.S_IMODE(folder.st_mode) & 0o077) == (os.getuid(), 0)


@pytest.mark.skipif(sys.platform != "linux", reason="systemd is Linux's")
def test_the_socket_is_listed_where_systemd_looks_before_it_cleans(first):
    assert os.fsencode(first._address) in Path("/proc/net/unix").read_bytes().split()


@posix
def test_a_folder_that_others_can_enter_gets_no_socket(qapp, home, tmp_path, monkeypatch):
    monkeypatch.setattr(single_instance, "SOCKETS", tmp_path)
    folder = tmp_path / f"pardon-qt-{os.getuid()}"
    folder.mkdir()
    folder.chmod(0o777)
    instance = SingleInstance(home)
    assert instance.claim(Request())
    instance.listen()
    assert not list(folder.iterdir())
    instance.release()


@pytest.mark.parametrize("lock", ["", f"{os.getpid()}\npython\n\n"], ids=["empty", "reused pid"])
def test_a_stale_lock_does_not_block_a_start(start, home, lock):
    home.mkdir()
    (home / "lock").write_text(lock)
    start("--deal", 5)
    assert wait_for(lambda: saved("pardon").get("deal") == 5)


CLAIM = """
from pardon_qt.app.single_instance import Request, SingleInstance
from pardon_qt.paths import history_file
assert SingleInstance(history_file().parent).claim(Request())
"""


@pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's permissions")
def test_a_read_only_home_with_a_stale_lock_starts(home):
    home.mkdir()
    (home / "lock").write_text("999999999\npython\n\n")
    home.chmod(0o555)
    as_a_user = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    subprocess.run([*as_a_user, sys.executable, "-c", CLAIM], cwd=ROOT, check=True)
