"""Histories for the tests, and ways to make their files fail."""

import os
import shutil
import sqlite3
from contextlib import closing, contextmanager

import pytest

from pardon_qt.app.wiring import build_model
from pardon_qt.engine.canfield import TURN
from pardon_qt.store.record import Record
from pardon_qt.store.recovery.salvage import read
from tests.helpers import DATA, case
from tests.model.fake_solver import FakeSolver

PAGE = 4096
posix_only = pytest.mark.skipif(os.name != "posix", reason="Windows holds on to an open file")


def sample(home, version):
    home.mkdir(exist_ok=True)
    return shutil.copyfile(DATA / f"history-{version}.sqlite3", home / "history.sqlite3")


def fill_format_1(file, count):
    """The release's sample, with `count` more games that have ended."""
    sample(file.parent, 1)
    rows = [
        Record(case(name), started="2025-01-01T12:00:00", counts=True).row()
        for name in ("canfield: won", "pardon: won")
    ]
    with closing(sqlite3.connect(file)) as db, db:
        columns = [column[1] for column in db.execute("PRAGMA table_info(games)")]
        insert = f"INSERT INTO games VALUES ({', '.join(':' + name for name in columns)})"
        for n in range(10, count + 10):
            win = {"win_moves": 101, "win_seconds": 300.5} if n % 3 else {}
            db.execute(insert, rows[n % 2] | {"id": n, "turn": n} | win)
    return file


def sql(file, statement, *values):
    with closing(sqlite3.connect(file)) as db, db:
        return db.execute(statement, values).fetchall()


def contents(file):
    """The games by their ids, and the tables, as today's format has them."""
    with closing(read(file)) as history:
        games = {row[0]: row for row in history.db.execute("SELECT * FROM games")}
        return games, history.tables()


def start():
    return closing(build_model(FakeSolver()))


def told(model):
    return " ".join(map(str, model.problems.unread))


def turn(model, times=1):
    for _ in range(times):
        model.play(TURN)


@contextmanager
def locked(file):
    with closing(sqlite3.connect(file)) as db:
        db.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def full_disk(largest_file=0):
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (largest_file, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
