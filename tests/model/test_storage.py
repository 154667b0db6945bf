import json
import os
import shutil
import subprocess
import sys
from contextlib import closing

import pytest

from pardon_qt.model.play import storage
from pardon_qt.store import files, statistics
from pardon_qt.store.recovery.backup import backup_of
from pardon_qt.store.recovery.salvage import read
from pardon_qt.store.recovery.watched import WatchedFile
from tests.helpers import DATA, cli, deal
from tests.store.homes import (
    contents,
    fill_format_1,
    full_disk,
    locked,
    posix_only,
    sample,
    sql,
    start,
    told,
    turn,
)


@pytest.fixture
def file(home, qapp):
    return sample(home, 3)


@pytest.fixture
def playing(file):
    with start() as model:
        model.session.start(deal("canfield", 5))
        turn(model)
        yield model


def saved_moves():
    return len(json.loads(cli("show", "--saved", "canfield", "--json").stdout)["moves"])


def test_a_newer_history_is_left_alone(file):
    sql(file, "PRAGMA user_version = 4")
    before = file.read_bytes()
    with start() as model:
        model.session.start(deal("canfield", 5))
        turn(model)
        assert "newer version" in told(model) and model.storage.unsaved
    assert "newer version" in cli("stats").stderr
    assert file.read_bytes() == before


def test_a_home_that_cannot_be_made_does_not_stop_play(home, qapp):
    home.write_text("a file")
    with start() as model:
        model.session.start(deal("canfield", 5))
        turn(model)
        assert "games are not saved" in told(model)


def test_each_failure_is_told_until_saving_works_again(file, playing):
    with locked(file):
        turn(playing)
        assert "locked" in told(playing) and playing.storage.unsaved
        playing.problems.dismiss()
    turn(playing)
    assert not playing.storage.unsaved
    with locked(file):
        turn(playing, 10)
        assert len(playing.problems.unread) == 1 and playing.storage.unsaved
    playing.storage.retry()
    assert (told(playing), playing.storage.unsaved, saved_moves()) == ("", False, 13)


def test_only_the_first_move_waits_for_a_lock(file, playing):
    statements = []
    playing.storage.store.history.db.set_trace_callback(statements.append)
    with locked(file):
        turn(playing)
        statements.clear()
        turn(playing, 3)
        assert {each for each in statements if "timeout" in each} == {"PRAGMA busy_timeout = 0"}


def test_what_waits_can_be_read_back_and_is_saved_at_the_close(file, playing):
    with locked(file):
        turn(playing)
        playing.session.start(deal("canfield", 6))
        playing.session.start(deal("canfield", 7))
        playing.session.undo()
        assert (playing.game.deal, playing.game.cursor) == (5, 2)
        playing.session.start(deal("canfield", 8))
        turn(playing)
        in_memory = sorted(playing.storage.store.history.db.execute("SELECT * FROM games"))
    playing.close()
    assert sql(file, "SELECT * FROM games") == in_memory
    assert not playing.storage.unsaved


@pytest.mark.parametrize("version", [None, 1, 2, 3])
def test_a_disk_that_was_full_at_the_start_is_tried_again(home, qtbot, monkeypatch, version):
    monkeypatch.setattr(storage, "RETRY_MS", 10)
    before = contents(sample(home, version))[0] if version else {}
    with full_disk():
        model = start().thing
        model.session.start(deal("canfield", 5))
        assert "games are not saved" in told(model) and not model.storage.unsaved
        turn(model, 2)
        assert model.storage.unsaved
    with closing(model):
        qtbot.waitUntil(lambda: not model.storage.unsaved, timeout=20_000)
        assert "games are not saved" not in told(model) and saved_moves() == 2
    assert contents(home / "history.sqlite3")[0].keys() > before.keys()


@pytest.mark.parametrize("moves", [0, 2])
def test_games_played_while_the_file_was_unreadable_harm_no_stored_one(file, monkeypatch, moves):
    def refuse(*_):
        raise PermissionError("no access")

    games, tables = contents(file)
    with monkeypatch.context() as patch:
        patch.setattr(files, "refuse_if_empty", refuse)
        model = start().thing
        for number in (5, 6):
            model.session.start(deal("canfield", number))
            turn(model, moves)
    model.close()
    found, found_tables = contents(file)
    assert found.items() >= games.items() and len(found) == len(games) + moves
    assert saved_moves() == 2 if moves else found_tables == tables


def test_a_reset_that_fails_changes_nothing(file, playing):
    before = playing.storage.ask(statistics.summaries), contents(file)
    with locked(file):
        for _ in range(2):
            playing.session.reset_statistics()
            assert "were not reset" in str(playing.problems.unread[-1])
            playing.problems.dismiss()
    playing.storage.retry()
    assert (playing.storage.ask(statistics.summaries), contents(file)) == before
    assert playing.storage.forget() and playing.storage.ask(statistics.summaries) != before[0]


def test_a_close_leaves_no_wal_and_waits_for_the_drive(file, playing):
    assert playing.storage.store.history.db.execute("PRAGMA checkpoint_fullfsync").fetchone() == (
        1,
    )
    playing.close()
    assert sorted(file.parent.glob("history*")) == [file, backup_of(file)]


def move_over(source, target):
    shutil.copyfile(source, target.with_name("other")).replace(target)


def kept(file, number=1):
    return file.with_name(f"{file.name}.kept-{number}")


def settle(playing, qtbot, file):
    """As after a pause: the moves are in the file, and its backup is made."""
    playing.storage.flush()
    qtbot.waitUntil(backup_of(file).exists)


@posix_only
@pytest.mark.parametrize("then", ["move", "close", "wait"])
@pytest.mark.parametrize("how", [shutil.copyfile, move_over])
@pytest.mark.parametrize("other", ["an older copy", "another history"])
def test_a_replaced_file_is_kept_and_so_are_our_games(
    file, playing, qtbot, tmp_path, how, then, other
):
    source = DATA / "history-3.sqlite3"
    if other == "another history":
        source = fill_format_1(tmp_path / "other" / "history.sqlite3", 50)
    settle(playing, qtbot, file)
    turn(playing)
    games = contents(file)[0]
    how(source, file)
    if then == "wait":
        qtbot.waitUntil(lambda: "took the place" in told(playing))
    turn(playing, then == "move")
    assert then == "close" or f"is kept as {kept(file)}" in told(playing)
    playing.close()
    assert kept(file).read_bytes() == source.read_bytes() and not files.has_wal(kept(file))
    assert (contents(file)[0].keys(), saved_moves()) == (games.keys(), 2 + (then == "move"))
    assert not playing.storage.unsaved


@posix_only
def test_without_a_backup_the_player_hears_that_an_overwritten_file_took_games(file, playing):
    shutil.copyfile(DATA / "history-2.sqlite3", file)
    turn(playing)
    assert told(playing).endswith(f"may be missing. The old file is {kept(file)}")
    assert saved_moves() == 2


@posix_only
def test_on_a_full_disk_our_wal_does_not_spoil_a_file_that_comes_later(file, playing, tmp_path):
    other = fill_format_1(tmp_path / "other" / "history.sqlite3", 50)
    with full_disk():
        file.unlink()
        turn(playing)
        other.replace(file)
        playing.close()
    assert not files.has_wal(file) and playing.storage.unsaved


@posix_only
def test_a_touch_after_a_reader_held_up_the_checkpoint_is_no_replacement(file, playing):
    with closing(read(file)) as reader:
        reader.db.executescript("BEGIN; SELECT * FROM games")
        playing.storage.flush()
    touch(file)
    turn(playing)
    assert (told(playing), saved_moves()) == ("", 2)


@posix_only
def test_a_move_looks_at_the_file_once(playing, monkeypatch):
    looks, look = [], WatchedFile._current_stamp
    monkeypatch.setattr(WatchedFile, "_current_stamp", lambda file: looks.append(1) or look(file))
    turn(playing)
    assert len(looks) == 1


def touch(file):
    os.utime(file, (0, 1e9))


def write_again(file):
    file.write_bytes(file.read_bytes())


@posix_only
@pytest.mark.parametrize("then", ["move", "close", "wait"])
@pytest.mark.parametrize("how", [touch, write_again])
def test_the_same_content_with_a_new_time_loses_no_move(file, playing, qtbot, how, then):
    settle(playing, qtbot, file)
    turn(playing)
    mark = files.mark_of(file)
    how(file)
    if then == "wait":
        qtbot.waitUntil(lambda: files.mark_of(file) not in (mark, None))
    turn(playing, then == "move")
    playing.close()
    assert (told(playing), playing.storage.unsaved) == ("", False)
    with closing(read(file)) as history:
        assert history.record(playing.session.record.id).game.cursor == 2 + (then == "move")


@posix_only
def test_a_touch_loses_neither_the_moves_in_the_wal_nor_those_that_wait(file, playing):
    with locked(file):
        turn(playing)
        touch(file)
        turn(playing)
    playing.storage.retry()
    assert (told(playing), saved_moves()) == ("", 3)


@posix_only
def test_a_touch_before_the_first_move_loses_nothing_that_a_crash_left(
    file, playing, tmp_path, monkeypatch
):
    crashed = shutil.copytree(file.parent, tmp_path / "crashed")
    monkeypatch.setenv("PARDON_QT_HOME", str(crashed))
    with start() as model:
        touch(crashed / file.name)
        turn(model)
        assert (told(model), saved_moves()) == ("", 2)


@posix_only
def test_a_copy_of_the_same_size_is_a_replacement(file, playing, qtbot):
    settle(playing, qtbot, file)
    backup = file.read_bytes()
    turn(playing)
    playing.storage.flush()
    turn(playing)
    assert len(backup) == file.stat().st_size
    file.write_bytes(backup)
    playing.close()
    assert (kept(file).read_bytes(), saved_moves()) == (backup, 3)


@posix_only
def test_a_deleted_file_is_written_anew(file, playing):
    games = contents(file)[0]
    file.unlink()
    turn(playing)
    playing.storage.retry()
    assert told(playing) == f"{file} was moved or deleted, and has been written anew"
    assert (contents(file)[0].keys(), saved_moves()) == (games.keys(), 2)


def move_to_another_disk(source, target):
    shutil.copyfile(source, target)
    source.unlink()


@posix_only
@pytest.mark.parametrize("meanwhile", [0, 2])
@pytest.mark.parametrize("how", [os.replace, move_to_another_disk])
def test_a_file_that_is_moved_away_and_back_loses_no_move(
    file, playing, qtbot, tmp_path, how, meanwhile
):
    left = playing.session.record.id
    settle(playing, qtbot, file)
    playing.session.start(deal("canfield", 6))
    turn(playing)
    how(file, tmp_path / "away")
    qtbot.waitUntil(lambda: "written anew" in told(playing))
    turn(playing, meanwhile)
    games = sorted(playing.storage.store.history.db.execute("SELECT * FROM games"))
    away = (tmp_path / "away").read_bytes()
    how(tmp_path / "away", file)
    playing.storage.retry()
    assert kept(file).read_bytes() == away
    assert "not saved" not in told(playing) and not playing.storage.unsaved
    playing.close()
    assert (saved_moves(), sql(file, "SELECT * FROM games")) == (1 + meanwhile, games)
    assert sql(file, "SELECT moves FROM games WHERE id = ?", left) == [("turn",)]


@posix_only
def test_a_file_that_is_overwritten_where_it_was_moved_is_left_alone(file, playing, tmp_path):
    other = fill_format_1(tmp_path / "other" / "history.sqlite3", 50)
    away = shutil.copyfile(other, file.replace(tmp_path / "away"))
    playing.close()
    assert (away.read_bytes(), saved_moves()) == (other.read_bytes(), 1)


@posix_only
def test_a_history_on_a_disk_that_comes_late_gets_the_games_played_before(home, qapp):
    home.write_text("No folder can be made here.")
    with start() as model:
        model.session.start(deal("canfield", 5))
        turn(model)
        home.unlink()
        games = contents(sample(home, 3))[0]
    found = contents(home / "history.sqlite3")[0]
    assert found.items() >= games.items() and saved_moves() == 1


@pytest.mark.parametrize("statement", ["SELECT * FROM games", "PRAGMA wal_checkpoint(TRUNCATE)"])
def test_another_program_that_reads_is_no_replacement(file, playing, statement):
    script = "import sqlite3, sys; sqlite3.connect(sys.argv[1]).execute(sys.argv[2]).fetchall()"
    subprocess.run([sys.executable, "-c", script, file, statement], check=True)
    file.chmod(0o600)
    turn(playing)
    playing.storage.flush()
    turn(playing)
    assert (told(playing), saved_moves()) == ("", 3)
