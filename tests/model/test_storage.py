import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from pardon_qt.app.wiring import build_model
from pardon_qt.engine.canfield import TURN
from tests.helpers import DATA, case, cli, deal


@pytest.fixture
def file(home, qapp):
    home.mkdir()
    return shutil.copyfile(DATA / "history-1.sqlite3", home / "history.sqlite3")


def change(file, statement):
    with closing(sqlite3.connect(file)) as db, db:
        db.execute(statement)


def play_a_move():
    """What the player was told, in a session with one move."""
    with closing(build_model()) as model:
        session = model.session
        session.start(deal("canfield", 1))
        session.play(TURN)
        return " ".join(map(str, model.problems.unread))


def saved_moves():
    return json.loads(cli("show", "--saved", "canfield", "--json").stdout)["moves"]


def test_the_sample_of_version_1_opens_whole(file):
    with closing(build_model()) as model:
        session = model.session
        assert session.game == case("canfield: a whole pile moved").seek(27)
        assert (session.record.seconds, model.problems.unread) == (42, [])
        session.switch("pardon")
        assert session.game == case("pardon: won")
    rows = json.loads(cli("stats", "--json").stdout)
    assert [(r["played"], r["won"], r["lost"]) for r in rows] == [(2, 1, 1), (1, 0, 0)]


@pytest.mark.parametrize("start", [0, 200, 4096])
def test_a_damaged_history_is_kept_and_a_new_one_begins(file, start):
    damaged = file.read_bytes()[:start].ljust(file.stat().st_size, b"\xaa")
    file.write_bytes(damaged)
    assert cli("stats").returncode == 2
    assert (
        play_a_move()
        == f"the history was damaged, so a new one begins. The old one is {file}.kept-1"
    )
    assert file.with_name("history.sqlite3.kept-1").read_bytes() == damaged
    assert saved_moves() == ["turn"]


def test_a_newer_history_is_left_alone(file):
    change(file, "PRAGMA user_version = 2")
    before = file.read_bytes()
    assert "newer version" in play_a_move()
    assert "newer version" in cli("stats").stderr
    assert file.read_bytes() == before


def test_a_game_that_does_not_replay_is_named_and_kept(file):
    change(file, "UPDATE games SET moves = 'turn KS-F' WHERE game = 'canfield'")
    assert "move 2, KS-F" in play_a_move()
    with closing(sqlite3.connect(file)) as db:
        assert db.execute("SELECT 1 FROM games WHERE moves = 'turn KS-F'").fetchall()


def test_moves_made_on_a_full_disk_are_saved_when_there_is_room_again(file):
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    with closing(build_model()) as model:
        session = model.session
        session.start(deal("canfield", 5))
        resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
        try:
            session.play(TURN)
            session.start(deal("canfield", 6))
            session.play(TURN)
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        (problem,) = model.problems.unread
        assert "cannot be saved" in str(problem)
        session.play(TURN)
        assert saved_moves() == ["turn", "turn"]
        assert json.loads(cli("stats", "--json").stdout)[1]["played"] == 3


def test_a_home_that_cannot_be_made_does_not_stop_play(home, qapp):
    home.write_text("a file")
    assert "not saved this time" in play_a_move()
