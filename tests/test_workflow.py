"""The release workflow's logic, run from its file. packaging/rehearse.py runs the heavy steps."""

import importlib
import sys

import pytest

from tests.helpers import ROOT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the steps run on Linux")
DOWNLOADS = {
    "Linux": "linux-x86_64.tar.xz",
    "Windows": "windows-amd64-setup.exe",
    "macOS on Apple silicon": "macos-arm64.dmg",
    "macOS on Intel": "macos-x86_64.dmg",
}
# The first version of each action whose action.yml declares Node 24.
NODE_24 = {"checkout": 5, "setup-python": 6, "upload-artifact": 6, "download-artifact": 7}


@pytest.fixture
def workflow(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "packaging")
    return importlib.import_module("workflow")


@pytest.fixture
def release(workflow, tmp_path):
    """Runs the release job with the downloads of some systems, and returns its calls of gh."""

    def release(systems, exists=False):
        for system in (*systems, None):
            name = f"pardon-qt-9-{DOWNLOADS[system]}" if system else "passed"
            folder = tmp_path / "artifacts" / (f"download-{system}" if system else "passed-a")
            folder.mkdir(parents=True)
            (folder / name).touch()
        gh = f'echo "$*" >> calls; [ "$2" != view ] || {str(exists).lower()}'
        importlib.import_module("rehearse").program(tmp_path / "gh", gh)
        workflow.Run("release", {}, tmp_path, tmp_path / "artifacts", [tmp_path]).all_steps()
        return (tmp_path / "workspace" / "calls").read_text().splitlines()

    return release


@pytest.mark.parametrize("missing", [None, *DOWNLOADS])
def test_a_release_has_what_was_built_and_names_what_is_missing(release, tmp_path, missing):
    built = [system for system in DOWNLOADS if system != missing]
    last_call = release(built)[-1].split()
    files = sorted(f"pardon-qt-9-{DOWNLOADS[system]}" for system in built)
    assert last_call == [
        "release",
        "create",
        "v0",
        *files,
        "SHA256SUMS",
        "--notes-file",
        "notes.md",
    ]
    assert (tmp_path / "workspace" / "SHA256SUMS").read_text().split()[1::2] == files
    notes = (tmp_path / "workspace" / "notes.md").read_text()
    assert [s for s in DOWNLOADS if f"{s} is missing" in notes] == ([missing] if missing else [])


def test_nothing_is_released_without_any_download(release, workflow):
    with pytest.raises(workflow.Failed, match="sha256sum"):
        release([])


def test_a_second_attempt_completes_the_release(release):
    upload, edit = release(DOWNLOADS, exists=True)[-2:]
    assert upload.startswith("release upload v0") and upload.count("pardon-qt-9") == 4
    assert edit == "release edit v0 --notes-file notes.md"


def test_a_failure_stops_no_other_row_or_job(workflow):
    """Without a status function in its condition, GitHub skips a job after any failure."""
    for job in workflow.JOBS.values():
        assert "needs" not in job or "!cancelled()" in job["if"]
        assert "strategy" not in job or job["strategy"]["fail-fast"] is False


def test_a_download_is_built_only_if_its_own_systems_tests_passed(workflow, tmp_path, monkeypatch):
    def run(job, row, changes):
        folder = tmp_path / str(len(list(tmp_path.iterdir())))
        workflow.Run(job, row, folder, tmp_path / "artifacts", changes=changes).all_steps()

    monkeypatch.setattr(workflow.subprocess, "check_output", lambda *_, **__: "")  # no checkout
    for row in workflow.rows("test"):
        if row["system"] == "windows-latest":
            with pytest.raises(workflow.Failed):
                run("test", row, {"pip install.*": "false"})
        else:
            run("test", row, {"pip install.*|bash .ci/run": "true"})
    build = {"(?s).+": "mkdir -p dist; touch dist/pardon-qt-9"}
    for row in workflow.rows("download"):
        if row["system"] == "windows-latest":
            with pytest.raises(workflow.Failed, match="no artifact"):
                run("download", row, build)
        else:
            run("download", row, build)
    assert len(list(tmp_path.glob("artifacts/download-*"))) == len(DOWNLOADS) - 1


def test_every_action_runs_on_node_24(workflow):
    steps = [step for job in workflow.JOBS.values() for step in job["steps"]]
    for action in {step["uses"] for step in steps if "uses" in step}:
        name, version = action.removeprefix("actions/").split("@v")
        assert int(version) >= NODE_24[name], action
