import importlib
import json
import os
import re
import runpy
import shlex
import shutil
import struct
import subprocess
import sys
from unittest.mock import MagicMock

import pytest
import yaml
from packaging.specifiers import SpecifierSet
from PySide6.QtCore import qVersion, qWarning

from pardon_qt.paths import APP_ID
from tests.helpers import DATA, ROOT, cli, start_window
from tests.soak import soaks


def needs(*tools):
    missing = not all(map(shutil.which, tools)) and not os.environ.get("CI")
    return pytest.mark.skipif(sys.platform != "linux" or missing, reason=f"needs {tools}")


def appstream_faults(file):
    command = ["appstreamcli", "validate", "--no-net", "--format=yaml", file]
    issues = yaml.safe_load(subprocess.run(command, capture_output=True).stdout)["Issues"]
    return {issue["tag"] for issue in issues if issue["severity"] in ("error", "warning")}


@needs("desktop-file-validate", "appstreamcli", "update-mime-database")
def test_the_desktop_entry_is_valid_starts_the_program_and_is_removed(home, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(home))
    assert cli("desktop", "install").returncode == 0
    entry = home / f"applications/{APP_ID}.desktop"
    subprocess.run(["desktop-file-validate", entry], check=True)
    # The source knows no address. AppStream asks for one since version 1.0.
    assert appstream_faults(*home.glob("metainfo/*")) <= {"url-homepage-missing"}
    assert "x-pardon-game:*.pardon" in (home / "mime/globs2").read_text()
    command = shlex.split(entry.read_text().split("Exec=")[1].split(" %f")[0])
    assert b"pardon-qt" in subprocess.check_output([*command, "--version"], cwd=ROOT)
    assert cli("desktop", "remove").returncode == 0
    assert not list(home.rglob("*[pP]ardon*"))


@pytest.mark.parametrize(
    ("missing", "cause"),
    [
        ("icon.png", "icon"),
        ("odds.json", "no hint"),
        *soaks(
            ("translations/it.qm", "'it'"),
            ("rules/de/canfield.md", "canfield.md"),
            ("sounds/win.wav", "'win'"),
            ("daily.json", "daily.json"),
            ("puzzles/pardon.json", "pardon.json"),
        ),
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


@pytest.fixture
def build(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "packaging")
    return importlib.import_module("build")


def mach_o(major, minor):
    """A header, a command that says nothing about versions, and LC_BUILD_VERSION."""
    header = struct.pack("<8I", 0xFEEDFACF, 0, 0, 0, 2, 40, 0, 0)
    version = major << 16 | minor << 8
    return header + struct.pack("<10I", 0x1B, 16, 0, 0, 0x32, 24, 1, version, 26 << 16, 0)


def universal(first, second):
    places = 0, 0, 48, len(first), 0, 0, 0, 48 + len(first), len(second), 0
    return struct.pack(">12I", 0xCAFEBABE, 2, *places) + first + second


@pytest.mark.parametrize(
    ("name", "content", "complaint"),
    [
        ("QtCore", mach_o(12, 1), "newer than 12.0: QtCore"),
        ("QtCore", universal(mach_o(11, 0), mach_o(14, 4)), "newer than 12.0: QtCore"),
        ("libcrypto-3-x64.dll", b"MZ", "OpenSSL"),
        ("libssl.3.dylib", b"", "OpenSSL"),
        ("libavcodec.so.61", b"", "FFmpeg"),
    ],
    ids=["thin", "universal", "libcrypto", "libssl", "libavcodec"],
)
def test_a_bundle_is_refused_for_what_it_must_not_hold(build, tmp_path, name, content, complaint):
    (tmp_path / "Python").write_bytes(universal(mach_o(10, 13), mach_o(12, 0)))
    build.check_contents(tmp_path)
    (tmp_path / "inside").mkdir()
    (tmp_path / "inside" / name).write_bytes(content)
    with pytest.raises(SystemExit, match=complaint):
        build.check_contents(tmp_path)


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege there")
def test_a_bundle_with_a_dangling_link_is_refused(build, tmp_path):
    versions = tmp_path / "QtQml.framework" / "Versions"
    (versions / "A").mkdir(parents=True)
    (versions / "Current").symlink_to("A")
    build.check_contents(tmp_path)
    (versions / "A").rmdir()
    with pytest.raises(SystemExit, match="Current"):
        build.check_contents(tmp_path)


def framework(name):
    """The entries that PyInstaller makes for one of Qt's libraries on macOS."""
    folder = f"PySide6/Qt/lib/{name}.framework"
    return [
        (f"{folder}/Versions/A/{name}", f"/wheel/{folder}/Versions/A/{name}", "BINARY"),
        (f"{folder}/Versions/Current", "A", "SYMLINK"),
        (f"{folder}/{name}", f"Versions/Current/{name}", "SYMLINK"),
        (f"{folder}/Resources", "Versions/Current/Resources", "SYMLINK"),
        (name, f"{folder}/Versions/A/{name}", "SYMLINK"),
    ]


def test_a_framework_is_kept_or_dropped_with_all_its_links(tmp_path, monkeypatch):
    pyinstaller = {name: MagicMock() for name in ("Analysis", "EXE", "PYZ", "COLLECT", "BUNDLE")}
    pyinstaller["Analysis"].return_value.binaries = framework("QtCore") + framework("QtQml")
    places = {"SPECPATH": str(ROOT / "packaging"), "workpath": tmp_path}
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "darwin")
        patch.setattr(sys, "argv", ["", str(ROOT)])
        patch.setattr(sys, "path", [*sys.path])
        runpy.run_path(str(ROOT / "packaging" / "pardon.spec"), pyinstaller | places)
    assert pyinstaller["COLLECT"].call_args.args[1] == framework("QtCore")


@needs("appstreamcli")
def test_the_download_names_its_repository_as_its_homepage(build, tmp_path, monkeypatch):
    source = ROOT / "resources" / "desktop" / f"{APP_ID}.metainfo.xml"
    metainfo = tmp_path / source.name
    shutil.copy(source, metainfo)
    monkeypatch.delenv("GITHUB_REPOSITORY", raising=False)
    build.add_homepage(metainfo)
    assert "<url" not in metainfo.read_text("utf-8")
    monkeypatch.setenv("GITHUB_SERVER_URL", "https://example.org")
    monkeypatch.setenv("GITHUB_REPOSITORY", "some/one")
    build.add_homepage(metainfo)
    assert '"homepage">https://example.org/some/one<' in metainfo.read_text("utf-8")
    assert not appstream_faults(metainfo)


def test_compiling_asks_for_a_newer_setuptools_than_ubuntu_2204_has():
    """mypyc needs 64, and pip keeps an older one unless it is told so."""
    wanted = re.findall(r'"setuptools(.*?)"', (ROOT / "pyproject.toml").read_text("utf-8"))
    assert wanted and not any("59.6.0" in SpecifierSet(versions) for versions in wanted)


def test_a_linux_download_that_is_too_large_is_refused(build, tmp_path, monkeypatch):
    monkeypatch.setattr(build, "BUNDLE", DATA)
    build.linux_archive(tmp_path / "small")
    monkeypatch.setattr(build, "LINUX_LIMIT_MB", 0.001)
    with pytest.raises(SystemExit, match="must stay under"):
        build.linux_archive(tmp_path / "large")


def test_the_notices_name_the_version_of_qt(build):
    assert f"Qt {qVersion()}, with PySide6" in build.notices()


def test_the_signing_command_gets_each_file_and_keeps_its_words(build, monkeypatch, capfd):
    monkeypatch.delenv("WINDOWS_SIGN_COMMAND", raising=False)
    build.windows_sign("unsigned.exe")
    signer = f'"{sys.executable}" -c "import sys; print(*sys.argv[1:], sep=chr(124))"'
    monkeypatch.setenv("WINDOWS_SIGN_COMMAND", rf'{signer} C:\keys "My Name" pass#word')
    build.windows_sign("a b.exe", "c.exe")
    expected = [rf"C:\keys|My Name|pass#word|{file}" for file in ("a b.exe", "c.exe")]
    assert capfd.readouterr().out.splitlines() == expected


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (f'"{sys.executable}" -c "raise SystemExit(1)" secret', "failed"),
        ("no-such-signer secret", "no-such-signer was not found"),
        ('signer "secret', "quotation mark"),
    ],
    ids=["fails", "missing", "unreadable"],
)
def test_failed_signing_stops_the_build_and_tells_no_secret(build, monkeypatch, command, cause):
    monkeypatch.setenv("WINDOWS_SIGN_COMMAND", command)
    with pytest.raises(SystemExit, match=cause) as stop:
        build.windows_sign("a.exe")
    assert "secret" not in str(stop.value)


def test_the_font_warning_of_macos_fails_no_test(qtlog):
    qWarning("Populating font family aliases took 54 ms. Replace uses of missing font family")
    assert [record.ignored for record in qtlog.records] == [True]
