import shutil
import subprocess
import sys
from contextlib import closing
from itertools import count
from pathlib import Path

import pytest

from pardon_qt.store import files, statistics
from pardon_qt.store.recovery.backup import backup_of
from pardon_qt.store.recovery.resilient import ResilientHistory
from tests.helpers import DATA, ROOT, answer, case
from tests.store.homes import (
    contents,
    fill_format_1,
    full_disk,
    sample,
    sql,
    start,
    told,
    turn,
)

pytestmark = pytest.mark.usefixtures("qapp")
OLD_GAMES = "SELECT * FROM games"

# The process ends without any cleaning up, before its nth SQL statement or change to a folder.
KILLED = """
import os, pathlib, signal, sqlite3, sys
from pardon_qt.store.recovery.resilient import ResilientHistory
left = int(sys.argv[2])
def step(*_):
    global left
    left -= 1
    if left == 0:
        os.kill(os.getpid(), getattr(signal, "SIGKILL", signal.SIGTERM))
def connect(name, connect=sqlite3.connect, **options):
    db = connect(name, **options)
    if name != ":memory:":
        db.set_trace_callback(step)
    return db
sqlite3.connect = connect
sys.addaudithook(lambda event, _: event in ("os.rename", "os.remove") and step())
ResilientHistory(pathlib.Path(sys.argv[1])).close()
"""


def killed_at_each_step(folder, prepare, stride=1):
    for step in count(1, stride):
        (folder / str(step)).mkdir()
        file = folder / str(step) / "history.sqlite3"
        prepare(file)
        command = [sys.executable, "-S", "-c", KILLED, file, str(step)]
        child = subprocess.run(command, cwd=ROOT, capture_output=True)
        assert not child.stderr
        if child.returncode == 0:
            assert step > 10
            return
        yield file


def leave_a_wal(file, statement):
    script = (
        "import os, sqlite3, sys; db = sqlite3.connect(sys.argv[1]);"
        "db.execute(sys.argv[2]); db.commit(); os._exit(0)"
    )
    subprocess.run([sys.executable, "-S", "-c", script, file, statement], check=True)
    assert files.has_wal(file)


def test_the_sample_of_format_1_opens_whole_and_a_copy_is_kept(home):
    file = sample(home, 1)
    before = sql(file, OLD_GAMES)
    with start() as model:
        assert model.game == case("canfield: a whole pile moved").seek(27)
        assert (model.session.record.seconds, told(model)) == (42, "")
        model.session.switch("pardon")
        assert model.game == case("pardon: won")
    rows = answer("stats")
    assert [(r["played"], r["won"], r["lost"]) for r in rows] == [(2, 1, 1), (1, 0, 0)]
    assert sql(f"{file}.format-1", OLD_GAMES) == before
    assert sql(f"{file}.format-1", "PRAGMA user_version") == [(1,)]


@pytest.mark.parametrize("version", [2, 3])
def test_the_samples_of_later_formats_open_whole(home, version):
    file = sample(home, version)
    with closing(ResilientHistory(file)) as store:
        records = [store.history.record(entry.id) for entry in statistics.recent(store.history)]
        assert store.news == []
    for mark in ("daily", "reopened", "winning_line", "aside"):
        assert sum(bool(getattr(record, mark)) for record in records) == 1
    assert sum(record.game.layout is not None for record in records) == 1
    as_it_was = Path(f"{file}.format-2") if version == 2 else file
    assert as_it_was.read_bytes() == (DATA / f"history-{version}.sqlite3").read_bytes()


def test_the_figures_of_format_2_are_left_to_be_made_anew(home):
    file = sample(home, 2)
    sql(file, "UPDATE games SET given_away = 0.5, worst_cost = 0.25, worst_mistake = '7 2S 3S'")
    ResilientHistory(file).close()
    assert sql(file, "SELECT DISTINCT figures FROM games") == [(None,)]


def test_the_copy_holds_what_lay_in_the_wal_and_replaces_no_earlier_one(home):
    ResilientHistory(sample(home, 1)).close()
    file = sample(home, 1)
    leave_a_wal(file, "UPDATE games SET seconds = 77")
    ResilientHistory(file).close()
    seconds = "SELECT DISTINCT seconds FROM games"
    assert sql(f"{file}.format-1-2", seconds) == sql(file, seconds) == [(77,)]
    assert sql(f"{file}.format-1", seconds) != [(77,)]


def test_a_daily_deal_in_play_moves_to_the_daily_table(home):
    sql(sample(home, 1), "UPDATE games SET daily = '2026-01-02' WHERE game = 'canfield'")
    with start() as model:
        assert (model.session.table.daily, model.game.cursor) == (True, 27)
        model.session.switch("canfield")
        assert model.session.record.untouched and not model.session.table.daily
        assert model.storage.ask(statistics.summaries)[1].lost == 0


@pytest.mark.soak
def test_a_migration_may_be_killed_at_each_step(home, tmp_path):
    def prepare(file):
        leave_a_wal(sample(file.parent, 1), "UPDATE games SET seconds = 77")

    prepare(home / "history.sqlite3")
    whole, old = contents(home / "history.sqlite3"), sql(home / "history.sqlite3", OLD_GAMES)
    for file in killed_at_each_step(tmp_path, prepare):
        ResilientHistory(file).close()
        assert contents(file) == whole
        assert sorted(path.name for path in file.parent.glob("*.format-1*")) == [
            "history.sqlite3.format-1"
        ]
        assert sql(f"{file}.format-1", OLD_GAMES) == old


@pytest.mark.parametrize("stride", [5, pytest.param(1, marks=pytest.mark.soak)])
def test_a_first_start_that_was_killed_is_no_damage(tmp_path, monkeypatch, stride):
    for file in killed_at_each_step(tmp_path, lambda file: None, stride):
        monkeypatch.setenv("PARDON_QT_HOME", str(file.parent))
        with start() as model:
            assert told(model) == ""


@pytest.mark.soak
def test_mending_may_be_killed_at_each_step(home, tmp_path, monkeypatch):
    def prepare(file):
        shutil.copyfile(sample(file.parent, 3), backup_of(file))
        file.write_bytes(bytes(100) + file.read_bytes()[100:])

    games = contents(sample(home, 3))[0]
    for file in killed_at_each_step(tmp_path, prepare):
        monkeypatch.setenv("PARDON_QT_HOME", str(file.parent))
        with start():
            assert contents(file)[0] == games


@pytest.mark.parametrize("room", [0, 40_000])
def test_on_a_full_disk_the_old_format_is_played_in_memory(home, room):
    file = fill_format_1(home / "history.sqlite3", 200)
    leave_a_wal(file, "UPDATE games SET cursor = 1 WHERE id = (SELECT id FROM tables WHERE shown)")
    before = contents(file)
    with full_disk(room), start() as model:
        assert model.game.cursor == 1
        turn(model)
        assert "not saved" in told(model) and model.storage.unsaved
        assert sum(row.played for row in model.storage.ask(statistics.summaries)) == 203
    assert (contents(file), sql(file, "PRAGMA user_version")) == (before, [(1,)])
    assert not list(home.glob("*.part*"))
