import gc
import os
import shutil
from contextlib import closing
from types import SimpleNamespace

import pytest

from pardon_qt.store import files, schema, statistics
from pardon_qt.store.figures import judged_games, skill_trend
from pardon_qt.store.history import History
from pardon_qt.store.record import Figures
from pardon_qt.store.recovery.backup import backup_of
from pardon_qt.store.recovery.resilient import ResilientHistory
from pardon_qt.store.recovery.salvage import salvage
from tests.helpers import answer, any_move, cli, deal
from tests.store.homes import PAGE, contents, fill_format_1, sample, sql, start, told, turn

pytestmark = pytest.mark.usefixtures("qapp")


@pytest.fixture
def file(home):
    ResilientHistory(fill_format_1(home / "history.sqlite3", 60)).close()
    return home / "history.sqlite3"


def zero_page(file, number):
    data = bytearray(file.read_bytes())
    data[(number - 1) * PAGE : number * PAGE] = bytes(PAGE)
    file.write_bytes(data)


def look_at_everything(model):
    model.storage.ask(statistics.summaries)
    model.storage.ask(statistics.recent, 0), model.storage.ask(statistics.recent, 50)
    for name in ("pardon", "canfield"):
        model.session.switch(name)


def with_each_page_zeroed(whole, monkeypatch, backup):
    """Starts on each such file. Gives the page, the lost games, the tables and the message."""
    games, data = contents(whole)[0], whole.read_bytes()
    for page in range(1, len(data) // PAGE + 1):
        file = sample(whole.parent / str(page), 1)
        monkeypatch.setenv("PARDON_QT_HOME", str(file.parent))
        file.write_bytes(data)
        if backup:
            shutil.copyfile(backup_of(whole), backup_of(file))
        zero_page(file, page)
        with start() as model:
            look_at_everything(model)
            message = told(model)
        if message:
            assert f"The old file is {file}.kept-1" in message
            kept = file.with_name(f"{file.name}.kept-1").read_bytes()
            assert kept[(page - 1) * PAGE : page * PAGE] == bytes(PAGE)
        found, tables = contents(file)
        lost = [number for number, row in games.items() if found.get(number, ())[2:] != row[2:]]
        yield page, lost, tables, message


def test_with_its_backup_no_zeroed_page_costs_a_game_or_a_table(file, monkeypatch):
    on_tables = {table.id for table in contents(file)[1]}
    for page, lost, tables, _ in with_each_page_zeroed(file, monkeypatch, backup=True):
        assert (lost, {table.id for table in tables}) == ([], on_tables), page


@pytest.mark.parametrize("version", [1, 3])
def test_without_a_backup_a_zeroed_page_costs_only_the_games_on_it(tmp_path, monkeypatch, version):
    whole = fill_format_1(tmp_path / "whole" / "history.sqlite3", 60)
    if version == 3:
        ResilientHistory(whole).close()
    (games, tables), data, losses = contents(whole), whole.read_bytes(), 0
    for page, lost, found_tables, message in with_each_page_zeroed(whole, monkeypatch, False):
        at = (page - 1) * PAGE
        on_page = int.from_bytes(data[at + 3 : at + 5], "big") if data[at] == 13 else 0
        if page <= 2:  # These hold the schema and the root of the games, and need the backup.
            assert "may be missing" in message or f"carried over: {len(games)}." in message
        elif page in (3, 5) and on_page:  # The tables or the mark: open games find their way back.
            assert {table.game for table in found_tables} == {"pardon", "canfield"}
        else:
            assert len(lost) == on_page
            assert {t.id for t in tables} - set(lost) <= {t.id for t in found_tables}
            assert not lost or f"carried over: {len(lost)}." in message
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


def test_a_flipped_bit_in_the_schema_costs_nothing(home):
    """With EVERY_BIT=1 in the environment, this sweeps each bit, which takes minutes."""
    every = 1 if os.environ.get("EVERY_BIT") else 199
    file = sample(home, 3)
    data, whole = file.read_bytes(), contents(file)
    texts = [text.encode() for (text,) in sql(file, "SELECT sql FROM sqlite_master") if text]
    places = [data.index(text) + n for text in texts for n in range(len(text))]
    for bit in range(0, len(places) * 8, every):
        damaged = bytearray(data)
        damaged[places[bit // 8]] ^= 1 << bit % 8
        file.write_bytes(damaged)
        backup_of(file).write_bytes(data)
        with closing(ResilientHistory(file)) as store:
            assert store.failure is None, bit
            schema.check_everything(store.history.db, file)
        assert contents(file) == whole, bit
        for path in home.iterdir():
            path.unlink()


@pytest.mark.parametrize("lost", [0, 1])
@pytest.mark.parametrize(
    "change",
    [
        "started = CAST(x'32ff' AS TEXT)",
        "seconds = 'long'",
        "win_seconds = x'00'",
        "win_moves = 'many'",
        "ended = 'last'",
        "daily = '2026-02-31'",
        "moves = x'00'",
    ],
)
def test_a_bad_row_stops_no_statistics_and_comes_from_the_backup(file, change, lost):
    sql(file, f"UPDATE games SET {change} WHERE id = 20")
    if lost:
        backup_of(file).unlink()
    before = file.read_bytes()
    assert sum(row["played"] for row in answer("stats")) == 63 - lost
    assert len(answer("history")) == 63 - lost
    assert file.read_bytes() == before
    with start() as model:
        look_at_everything(model)
        assert sum(row.played for row in model.storage.ask(statistics.summaries)) == 63 - lost
        assert ("carried over: 1." if lost else "may be missing") in told(model)


def test_damage_that_only_the_backup_meets_is_mended_and_spoils_no_backup(file, qtbot):
    sql(file, "UPDATE games SET seconds = 'long' WHERE id = 20")
    with start() as model:
        turn(model)
        assert told(model) == ""
        model.storage.flush()
        qtbot.waitUntil(lambda: model.storage.ask(History.next_id) and "was damaged" in told(model))
    assert len(contents(file)[0]) == 63


def test_the_backup_follows_the_history_but_no_move_makes_it(file):
    with start() as model:
        before = backup_of(file).read_bytes()
        turn(model, 3)
        assert backup_of(file).read_bytes() == before
    assert backup_of(file).read_bytes() != before and contents(backup_of(file)) == contents(file)


@pytest.mark.parametrize("page", ["the root", "a leaf"])
def test_games_that_a_scan_passes_over_are_not_lost(file, page):
    games, data = sql(file, "SELECT * FROM games"), bytearray(file.read_bytes())
    leaves = [at for at in range(0, len(data), PAGE) if data[at] == 13 and data[at + 4] > 3]
    data[(PAGE if page == "the root" else leaves[0]) + 4] -= 1  # the number of its cells
    file.write_bytes(data)
    with closing(salvage(file).history) as history:
        assert history.db.execute("SELECT * FROM games").fetchall() == games


def test_a_new_history_does_not_overwrite_the_backup_of_the_old_one(file):
    before = backup_of(file).read_bytes()
    file.unlink()
    with start() as model:
        any_move(model)
    assert file.with_name(f"{file.name}.backup.kept-1").read_bytes() == before


def test_no_garbage_is_collected_in_the_thread_of_the_backup(file, monkeypatch):
    collecting = []
    monkeypatch.setattr(schema, "check_everything", lambda *_: collecting.append(gc.isenabled()))
    with start() as model:
        turn(model)
    assert (collecting, gc.isenabled()) == ([False], True)


def test_a_reset_takes_the_backup_along(file):
    with start() as model:
        model.session.reset_statistics()
        assert not backup_of(file).exists()


def test_a_nearly_full_disk_gets_no_backup(file, monkeypatch):
    backup_of(file).unlink()
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=3_000_000))
    with start() as model:
        turn(model)
    assert list(file.parent.glob("*backup*")) == []


@pytest.mark.parametrize("moves", ["'turn KS-F'", "CAST(x'ff' AS TEXT)"])
def test_a_game_that_does_not_replay_is_named_and_kept(file, moves):
    sql(file, f"UPDATE games SET moves = {moves} WHERE game = 'canfield'")
    with start() as model:
        assert "a saved game cannot be read: move" in told(model)
    assert len(answer("history")) == 63


@pytest.mark.parametrize("damaged", [b"", b"\xaa" * 9000])
def test_a_file_with_nothing_readable_is_mentioned_and_kept(file, damaged):
    file.write_bytes(damaged)
    backup_of(file).unlink()
    assert cli("stats").returncode == 2
    with start() as model:
        assert told(model).endswith(f"may be missing. The old file is {file}.kept-1")
    assert file.with_name(f"{file.name}.kept-1").read_bytes() == damaged


def test_a_file_that_is_cut_short_does_not_claim_to_know_its_losses(file):
    file.write_bytes(file.read_bytes()[: 9 * PAGE])
    with start() as model:
        assert "may be missing" in told(model)
        assert len(contents(file)[0]) >= 63


def test_long_games_are_carried_over_and_deleted_ones_are_not(file):
    sql(file, "UPDATE games SET aside = printf('%.*c', id * 400, 'x') WHERE id % 2")
    sql(file, "DELETE FROM games WHERE id > 40")
    games = sql(file, "SELECT * FROM games")
    zero_page(file, sql(file, "SELECT rootpage FROM sqlite_master WHERE name = 'tables'")[0][0])
    history, lost, _ = salvage(file)
    with closing(history):
        assert (history.db.execute("SELECT * FROM games").fetchall(), lost) == (games, set())


def test_a_start_does_not_read_more_of_a_longer_history(tmp_path, monkeypatch):
    def connect(*arguments, connect=files.connect, **options):
        db = connect(*arguments, **options)
        db.set_progress_handler(lambda: steps.append(1), 10)
        return db

    monkeypatch.setattr(files, "connect", connect)
    work = []
    for count in (10, 3000):
        steps, home = [], tmp_path / str(count)
        ResilientHistory(fill_format_1(home / "history.sqlite3", count)).close()
        monkeypatch.setenv("PARDON_QT_HOME", str(home))
        steps.clear()
        with start():
            work.append(len(steps))
    assert work[1] <= work[0] * 1.1


@pytest.mark.parametrize("change", ["figures = x'00'", "started = 'once'", "deal = 'one'"])
@pytest.mark.parametrize("first", [0, 1])
def test_a_bad_row_stops_no_list_of_mistakes(file, change, first):
    sql(file, "UPDATE games SET figures = ? WHERE id IN (20, 22)", Figures(50).written())
    backup_of(file).unlink()
    sql(file, f"UPDATE games SET {change} WHERE id = 20")
    with start() as model:
        questions = (
            lambda: model.storage.ask(skill_trend, "canfield", "normal"),
            lambda: model.storage.ask(judged_games, "canfield"),
        )
        assert len(questions[first]()) == 1
        assert "carried over: 1." in told(model)


def test_a_winning_line_that_does_not_replay_is_named(file):
    sql(file, "UPDATE games SET winning_line = 'turn KS-F' WHERE id = 20")
    with start() as model:
        assert model.shown.open_study(20) is None
        assert "a saved game cannot be read: move 2" in told(model)
