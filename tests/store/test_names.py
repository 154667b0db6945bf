"""What a release does not know, it keeps untouched and out of view."""

import json
import os
import subprocess
import sys
import time
from datetime import datetime

import pytest

from pardon_qt.store import counting, statistics
from pardon_qt.store.figures import judged_games, next_to_review
from pardon_qt.store.merits import losses_up_to
from pardon_qt.store.record import JUDGE, Figures, Record
from tests.helpers import ROOT, answer, deal
from tests.store.homes import sample, sql, start, told, turn

pytestmark = pytest.mark.usefixtures("qapp")
LATER = [
    "game = 'yukon'",
    "game = CAST(x'63ff' AS TEXT)",
    "difficulty = 'vegas'",
    """difficulty = 'custom', rules = '{"draw": 3, "building": "suit"}'""",
    """difficulty = 'custom', rules = '{"draw": 2}'""",
]


@pytest.mark.parametrize("on_its_table", [False, True])
@pytest.mark.parametrize("change", LATER)
def test_a_game_of_a_later_release_is_kept_and_not_shown(home, change, on_its_table):
    with start() as model:
        model.session.start(deal("canfield", 5))
        turn(model)
        number = model.session.record.id
        if not on_its_table:
            model.session.new_game()
    file = home / "history.sqlite3"
    figures = Figures(50).written()
    sql(file, f"UPDATE games SET {change}, figures = ? WHERE id = ?", figures, number)
    sql(file, "INSERT INTO tables VALUES ('yukon', 0, ?, NULL, NULL, 99)", number)
    columns = "hex(game), difficulty, rules, moves, ended, open, counts, figures"
    stored = (
        f"SELECT {columns} FROM games WHERE id = {number}",
        "SELECT * FROM tables WHERE shown = 99",
    )
    before = [sql(file, query) for query in stored]
    assert answer("stats") == answer("history") == []
    with start() as model:
        ask = model.storage.ask
        assert ask(statistics.summaries) == ask(statistics.recent) == []
        assert (ask(judged_games, "canfield"), ask(next_to_review)) == ([], None)
        model.session.switch("canfield")
        model.session.undo()
        assert model.session.record.untouched
        turn(model)
        model.session.reset_statistics()
        assert told(model) == ""
    assert [sql(file, query) for query in stored] == before
    assert not list(home.glob("*kept*"))


def test_a_custom_result_stays_custom_when_its_rules_have_become_a_preset(home):
    file = sample(home, 3)
    sql(file, "UPDATE games SET difficulty = 'custom' WHERE started NOT NULL")
    with start() as model:
        for entry in model.storage.ask(statistics.recent):
            model.session.find_for_study(entry.id)
    assert sql(file, "SELECT DISTINCT difficulty FROM games WHERE started NOT NULL") == [
        ("custom",)
    ]


def test_custom_games_by_the_classic_rules_are_counted_apart_from_classic_ones(home):
    with start() as model:
        for number in (5, 6):
            model.session.start(deal("canfield", number, spaces="waste"))
            turn(model)
    sql(home / "history.sqlite3", "UPDATE games SET difficulty = 'custom' WHERE started NOT NULL")
    with start() as model:
        turn(model)
        assert model.storage.ask(losses_up_to, model.session.record, 9).length == 2
        model.session.start(deal("canfield", 7, "classic"))
        turn(model)
        rows = model.storage.ask(statistics.summaries)
    assert [(row.difficulty, row.played) for row in rows] == [("classic", 1), ("custom", 2)]


@pytest.mark.parametrize(
    ("judge", "shown"), [(JUDGE, True), (JUDGE - 1, False), (JUDGE + 1, False)]
)
def test_only_the_figures_of_this_judge_are_shown_and_all_are_kept(judge, shown):
    stored = json.dumps(json.loads(Figures(50).written()) | {"judge": judge, "elegance": 7})
    record = Record.from_row(Record(deal("pardon", 1), stored_figures=stored).row())
    assert (record.figures, record.row()["figures"]) == (Figures(50) if shown else None, stored)


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="Windows cannot change a process's zone")
@pytest.mark.parametrize(("zone", "minutes"), [("IST-5:30", 330), ("PST8", -480)])
def test_a_start_has_its_utc_offset(monkeypatch, zone, minutes):
    record = Record(deal("pardon", 1))
    with monkeypatch.context() as patch:
        patch.setenv("TZ", zone)
        time.tzset()
        counting.begin(record, datetime(2027, 1, 2, 3, 4, 5, 6), played_before=False)
    time.tzset()
    again = Record.from_row(record.row())
    assert (again.started, again.utc_offset) == ("2027-01-02T03:04:05", minutes)


@pytest.mark.soak
@pytest.mark.skipif(os.name != "posix", reason="it needs tar")
@pytest.mark.parametrize("release", ["ab1efd8", "ab82e76"])
def test_an_earlier_release_leaves_the_history_and_the_settings_alone(home, tmp_path, release):
    archive = subprocess.run(["git", "archive", release], cwd=ROOT, capture_output=True)
    if archive.returncode:
        pytest.skip("this clone does not have that release")
    subprocess.run(["tar", "-x"], cwd=tmp_path, input=archive.stdout, check=True)
    with start() as model:
        model.session.start(deal("canfield", 5))
        turn(model)
        model.settings.note_solved("pardon-12-4")
    before = {file: file.read_bytes() for file in home.iterdir()}
    # Once its window stands, the program is closed as a player closes it, so that it saves.
    program = (
        "from PySide6.QtCore import QTimer; from pardon_qt.ui.window import Window;"
        "from pardon_qt.__main__ import main; build = Window.__init__;"
        "Window.__init__ = lambda w, *a: (build(w, *a), QTimer.singleShot(500, w.close))[0];"
        f"import pardon_qt; assert pardon_qt.__file__.startswith({str(tmp_path)!r}); exit(main())"
    )
    subprocess.run([sys.executable, "-c", program], cwd=tmp_path, check=True, timeout=60)
    assert {file: file.read_bytes() for file in before} == before
    assert not list(home.glob("*kept*"))
