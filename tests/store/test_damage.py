import json
import os
import re
from contextlib import closing

import pytest

from pardon_qt.store import checks, files
from pardon_qt.store.history import History
from pardon_qt.store.resilient import ResilientHistory
from pardon_qt.store.salvage import salvage
from tests.helpers import cli, deal
from tests.store.homes import PAGE, contents, fill_format_1, sample, sql, start, told, turn

pytestmark = pytest.mark.usefixtures("qapp")


@pytest.fixture
def file(home):
    History.open(fill_format_1(home / "history.sqlite3", 60)).close()
    return home / "history.sqlite3"


def zero_page(file, number):
    data = bytearray(file.read_bytes())
    data[(number - 1) * PAGE : number * PAGE] = bytes(PAGE)
    file.write_bytes(data)


def look_at_everything(model):
    model.storage.summaries()
    model.storage.recent(0), model.storage.recent(50)
    for name in ("pardon", "canfield"):
        model.session.switch(name)


@pytest.mark.parametrize("version", [1, 2])
def test_a_zeroed_page_costs_only_the_games_on_it(tmp_path, monkeypatch, version):
    whole = fill_format_1(tmp_path / "whole" / "history.sqlite3", 60)
    if version == 2:
        History.open(whole).close()
    (games, tables), data, losses = contents(whole), whole.read_bytes(), 0
    for page in range(1, len(data) // PAGE + 1):
        file = sample(tmp_path / str(page), 1)
        monkeypatch.setenv("PARDON_QT_HOME", str(file.parent))
        file.write_bytes(data)
        zero_page(file, page)
        with start() as model:
            look_at_everything(model)
            message = told(model)
        found, found_tables = contents(file)
        lost = [number for number, row in games.items() if found.get(number, ())[2:] != row[2:]]
        at = (page - 1) * PAGE
        on_page = int.from_bytes(data[at + 3 : at + 5], "big") if data[at] == 13 else 0
        if on_page == len(tables):  # the page of the tables: open games find their way back
            assert {table.game for table in found_tables} == {"pardon", "canfield"}
            continue
        assert len(lost) == on_page
        assert {t.id for t in tables} - set(lost) <= {t.id for t in found_tables}
        if lost:
            assert f"carried over: {len(lost)}. The old file is {file}.kept-1" in message
            assert file.with_name(f"{file.name}.kept-1").read_bytes()[at : at + PAGE] == bytes(PAGE)
        losses += len(lost)
    assert losses == len(games)


@pytest.mark.parametrize("name", ["by_deal", "counted", "by_start", "tables"])
def test_damage_that_a_move_meets_does_not_cost_the_move(file, name):
    games = contents(file)[0]
    zero_page(file, sql(file, "SELECT rootpage FROM sqlite_master WHERE name = ?", name)[0][0])
    with start() as model:
        model.session.start(deal("canfield", 9))
        turn(model, 2)
        assert "carried over: 0." in told(model) and not model.storage.unsaved
    with start() as model:
        assert (model.game.deal, model.game.cursor, told(model)) == (9, 2, "")
    assert contents(file)[0].keys() >= games.keys()


@pytest.mark.parametrize("version", [1, 2])
def test_a_flipped_bit_in_the_schema_costs_nothing(home, version):
    """With EVERY_BIT=1 in the environment, this sweeps each bit, which takes minutes."""
    every = 1 if os.environ.get("EVERY_BIT") else 61
    file = sample(home, version)
    data, whole = file.read_bytes(), contents(file)
    texts = [text.encode() for (text,) in sql(file, "SELECT sql FROM sqlite_master") if text]
    places = [data.index(text) + n for text in texts for n in range(len(text))]
    for bit in range(0, len(places) * 8, every):
        damaged = bytearray(data)
        damaged[places[bit // 8]] ^= 1 << bit % 8
        file.write_bytes(damaged)
        with closing(ResilientHistory(file, lambda news: None)) as store:
            assert store.failure is None, bit
            checks.check_everything(store.history.db)
        assert contents(file) == whole, bit
        for path in home.iterdir():
            path.unlink()


@pytest.mark.parametrize(
    ("change", "lost"),
    [
        ("game = 'canfiels'", 0),
        ("game = CAST(x'63ff' AS TEXT)", 0),
        ("difficulty = 'norlal'", 0),
        ("game = 'x', rules = 'y'", 1),
        ("started = CAST(x'32ff' AS TEXT)", 1),
        ("seconds = 'long'", 1),
        ("win_seconds = x'00'", 1),
        ("win_moves = 'many'", 1),
        ("ended = 'last'", 1),
        ("daily = '2026-02-31'", 1),
        ("moves = x'00'", 1),
    ],
)
def test_a_bad_row_stops_no_statistics(file, change, lost):
    sql(file, f"UPDATE games SET {change} WHERE id = 20")
    before = file.read_bytes()
    assert sum(row["played"] for row in json.loads(cli("stats", "--json").stdout)) == 63 - lost
    assert len(json.loads(cli("history", "--json").stdout)) == 63 - lost
    assert file.read_bytes() == before
    with start() as model:
        look_at_everything(model)
        assert sum(row.played for row in model.storage.summaries()) == 63 - lost
        assert f"carried over: {lost}." in told(model)


def test_statistics_find_a_misspelt_game_however_old(file):
    sql(file, "UPDATE games SET game = 'canfiels' WHERE id = 10")
    with start() as model:
        assert sum(row.played for row in model.storage.summaries()) == 63


@pytest.mark.parametrize("moves", ["'turn KS-F'", "CAST(x'ff' AS TEXT)"])
def test_a_game_that_does_not_replay_is_named_and_kept(file, moves):
    sql(file, f"UPDATE games SET moves = {moves} WHERE game = 'canfield'")
    with start() as model:
        assert "a saved game cannot be read: move" in told(model)
    assert len(json.loads(cli("history", "--json").stdout)) == 63


@pytest.mark.parametrize("damaged", [b"", b"\xaa" * 9000])
def test_a_file_with_nothing_readable_is_mentioned_and_kept(file, damaged):
    file.write_bytes(damaged)
    assert cli("stats").returncode == 2
    with start() as model:
        assert told(model).endswith(f"so a new one begins. The old one is {file}.kept-1")
    assert file.with_name(f"{file.name}.kept-1").read_bytes() == damaged


def test_a_file_that_is_cut_short_does_not_claim_to_know_its_losses(file):
    file.write_bytes(file.read_bytes()[: 9 * PAGE])
    with start() as model:
        assert re.search(r"carried over: \d+ or more", told(model))


def test_long_games_are_carried_over_and_deleted_ones_are_not(file):
    sql(file, "UPDATE games SET aside = printf('%.*c', id * 400, 'x') WHERE id % 2")
    with closing(History.open(file)) as history, history.db:
        history.db.execute("PRAGMA secure_delete = OFF")
        history.db.execute("DELETE FROM games WHERE id > 40")
    found = salvage(file)
    with closing(found.db) as db:
        assert db.execute("SELECT * FROM games").fetchall() == sql(file, "SELECT * FROM games")
    assert found.lost == set()


def test_a_start_does_not_read_more_of_a_longer_history(tmp_path, monkeypatch):
    def connect(*arguments, connect=files.connect, **options):
        db = connect(*arguments, **options)
        db.set_progress_handler(lambda: steps.append(1), 10)
        return db

    monkeypatch.setattr(files, "connect", connect)
    work = []
    for count in (10, 3000):
        steps, home = [], tmp_path / str(count)
        History.open(fill_format_1(home / "history.sqlite3", count)).close()
        monkeypatch.setenv("PARDON_QT_HOME", str(home))
        steps.clear()
        with start():
            work.append(len(steps))
    assert work[1] <= work[0] * 1.1


@pytest.mark.parametrize("change", ["given_away = 'much'", "started = 'once'", "deal = 'one'"])
@pytest.mark.parametrize("first", [0, 1])
def test_a_bad_row_stops_no_list_of_mistakes(file, change, first):
    sql(file, "UPDATE games SET given_away = 0.5, worst_cost = 0.5 WHERE id IN (20, 22)")
    sql(file, f"UPDATE games SET {change} WHERE id = 20")
    with start() as model:
        questions = (
            lambda: model.storage.given_away_trend("canfield", "normal"),
            lambda: model.storage.worst_mistakes("canfield"),
        )
        assert len(questions[first]()) == 1
        assert "carried over: 1." in told(model)


def test_a_winning_line_that_does_not_replay_is_named(file):
    sql(file, "UPDATE games SET winning_line = 'turn KS-F' WHERE id = 20")
    with start() as model:
        assert model.shown.open_study(20) is None
        assert "a saved game cannot be read: move 2" in told(model)
