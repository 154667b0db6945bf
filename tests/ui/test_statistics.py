import json
import time
from datetime import datetime, timedelta

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QLineEdit

from pardon_qt.app.application import obey
from pardon_qt.app.arguments import Request
from pardon_qt.model.play import clock
from pardon_qt.solver.worker.questions import HowSkilfulWasIt
from pardon_qt.store import statistics
from pardon_qt.ui.widgets.time_chart import ticks
from tests.helpers import case, cli, deal
from tests.model.test_reviewer import findings
from tests.ui.player import play_until_lost

WON = case("pardon: won")


def stats():
    (row,) = json.loads(cli("stats", "--json").stdout) or [{}]
    return row


def counts(*keys):
    row = stats()
    return tuple(row.get(key, 0) for key in keys or ("played", "won", "lost"))


def win(player):
    player.start(deal("pardon", WON.deal))
    finish(player)


def finish(player):
    player.rush(WON.moves[player.game.cursor : -1])
    player.play(WON.moves[-1])


def begin(player, number=1):
    player.start(deal("pardon", number))
    player.play(player.game.position.moves[0])


def test_an_untouched_deal_counts_for_nothing(player):
    player.button("New game")
    player.button("New game")
    assert stats() == {}
    assert player.model.storage.store.history.db.execute(
        "SELECT count(*) FROM games"
    ).fetchone() == (1,)


def test_only_another_deal_of_the_same_game_loses_it(player):
    begin(player)
    player.button("Restart")
    player.button("Canfield")
    player.button("New game")
    player.reopen()
    assert counts() == (1, 0, 0)
    player.button("Pardon!")
    player.button("New game")
    assert counts() == (1, 0, 1)
    assert player.message == "You have left deal 1; Undo brings it back."


def test_a_game_is_won_once(player):
    win(player)
    player.button("Undo")
    player.play(WON.moves[-1])
    player.button("Undo")
    player.button("New game")
    assert counts("played", "won", "lost", "unaided", "fewest_moves") == (1, 1, 0, 1, 101)


@pytest.mark.parametrize("aid", ["Undo", "Restart"])
def test_a_win_with_an_aid_is_not_unaided(player, aid):
    player.start(deal("pardon", WON.deal))
    player.play(WON.moves[0])
    player.button(aid)
    player.reopen()
    finish(player)
    assert counts("won", "unaided") == (1, 0)


def test_a_game_that_came_with_moves_counts_for_nothing(player):
    player.start(case("pardon: won", back=1))
    finish(player)
    assert stats() == {}


def test_streaks_follow_the_order_of_play_and_a_repeated_deal_sets_no_best(player):
    begin(player, WON.deal)
    player.button("New game")
    win(player)
    win(player)
    begin(player)
    assert counts("current_streak", "best_streak", "best_seconds") == (2, 2, None)
    player.button("New game")
    assert counts("current_streak", "best_streak", "win_rate") == (0, 2, 0.5)


def test_a_left_game_is_taken_up_again_or_played_afresh(player):
    begin(player)
    left = player.game
    player.button("New game")
    player.keys("Ctrl+I")
    player.button("Take up")
    assert (player.game, counts()) == (left, (1, 0, 1))
    player.button("New game")
    player.keys("Ctrl+I")
    player.button("Play again")
    assert player.game == deal("pardon", 1)


def test_the_dialog_shows_exports_and_after_a_confirmation_resets(player, tmp_path):
    begin(player)
    win(player)
    player.keys("Ctrl+I")
    row = player.dialog.lists.totals.topLevelItem(0)
    assert [row.text(n) for n in range(6)] == ["Pardon!", "Normal", "2", "1", "1", "50%"]
    assert [point.value for point in player.dialog.charts.trend.points] == [0, 0.5]
    player.button("Export as CSV…")
    player.dialog.findChild(QLineEdit).setText(str(tmp_path / "out"))
    player.button("Save")
    assert (tmp_path / "out.csv").read_text() == cli("stats", "--csv").stdout
    player.button("Reset…")
    player.button("Cancel")
    assert counts() == (2, 1, 1)
    player.button("Reset…")
    player.button("Delete")
    player.button("Close")
    player.reopen()
    assert (stats(), player.game) == ({}, WON)


def test_the_clock_runs_from_the_first_move_while_in_view_and_not_in_sleep(player, monkeypatch):
    now = [0.0]
    monkeypatch.setattr("pardon_qt.model.play.clock.monotonic", lambda: now[0])

    def seconds_after(passing, then=lambda: player.play(player.game.position.moves[0])):
        now[0] += passing
        then()
        return player.session.record.seconds

    player.start(deal("pardon", 1))
    assert seconds_after(2) == 0
    monkeypatch.setattr(time, "time", lambda: 1e9)
    assert seconds_after(2) == 2
    assert seconds_after(3600) == 2
    assert seconds_after(1, player.window.showMinimized) == 3
    player.qtbot.wait(20)
    assert seconds_after(2, player.window.showNormal) == 3
    player.qtbot.wait(20)
    assert seconds_after(1, player.reopen) == 4
    assert player.window.status.figures.text().endswith("0:04")


def test_pasting_the_game_in_progress_loses_nothing(player):
    begin(player)
    player.play(player.game.position.moves[0])
    player.keys("Ctrl+Z", "Ctrl+C", "Ctrl+V")
    assert (counts(), player.game.cursor, len(player.game.moves)) == ((1, 0, 0), 1, 2)


def test_a_deal_played_from_its_start_counts_after_a_file_of_it(player):
    player.start(case("pardon: won", back=90))
    win(player)
    assert counts() == (1, 1, 0)


def test_asking_for_the_deal_in_progress_resumes_it(player):
    obey(Request(game="canfield", deal=7, difficulty="hard"), player.window)
    player.keys("t")
    obey(Request(game="canfield", deal=7), player.window)
    assert (player.game.rules.difficulty, player.played) == ("hard", ["turn"])


def test_the_overview_opens_on_the_game_at_hand_and_speaks_its_figures(player):
    win(player)
    player.start(deal("pardon", 1, "hard"))
    player.play(player.game.position.moves[0])
    player.keys("Ctrl+I")
    headline, charts = player.dialog.headline, player.dialog.charts
    assert headline.hasFocus()
    assert headline.accessibleName().startswith("Pardon!, Hard. Win rate: –, 1 played; Won: 0")
    player.button("Normal")
    assert headline.accessibleName().startswith("Pardon!, Normal. Win rate: 100%, 1 played; Won: 1")
    assert not charts.invitation.isVisible()
    headline.setFocus()
    player.keys("Tab", "Right")
    assert (headline.won.value.text(), charts.invitation.isVisible()) == ("0", True)
    player.button("All figures")
    assert (player.dialog.lists.totals.isVisible(), player.dialog.lists.recent.isVisible()) == (
        True,
        False,
    )


def test_the_list_follows_the_game_and_figures_arrive_while_it_is_open(fake_solver, player):
    player.start(deal("canfield", 7))
    player.keys("t")
    begin(player, 5)
    placed = player.game.position.placed
    player.button("New game")
    player.model.reviewer._soon.setInterval(0)
    player.keys("Ctrl+I")
    dialog = player.dialog

    def rows():
        items = map(
            dialog.lists.recent.topLevelItem, range(dialog.lists.recent.topLevelItemCount())
        )
        return [[item.text(n) for n in (1, 4, 5)] for item in items]

    assert (rows(), dialog.habit.isVisible()) == ([["5", "–", str(placed)]], False)
    player.wait(lambda: isinstance(player.model.solver.question, HowSkilfulWasIt))
    player.model.solver.answer(findings("way", skill=100))
    assert rows() == [["5", "100 (Excellent)", str(placed)]]
    assert "100 (Excellent)" in dialog.charts.skill_sheet.accessibleName()
    assert dialog.habit.button.accessibleName().startswith("Your weak habit: Clear the way.")
    player.button("Canfield")
    assert ([row[0] for row in rows()], dialog.habit.isVisible()) == (["7"], False)
    player.button("Pardon!")
    player.button("Practise it")
    assert player.dialog is None
    assert "Clear the way" in player.banner


def test_a_loss_is_as_close_as_it_ever_came_and_an_unreadable_one_is_left_out(player):
    begin(player, 102)
    begin(player, 103)
    early = player.game.position.placed
    player.start(deal("pardon", WON.deal))
    player.rush(WON.moves[:-1])
    player.button("Restart")
    begin(player, 104)
    with player.model.storage.store.history.db as db:
        db.execute("UPDATE games SET moves = 'nonsense' WHERE deal = 102")
    player.keys("Ctrl+I")
    assert player.dialog.charts.losses.placed == [early, 51]
    assert "51 of 52" in player.dialog.charts.loss_sheet.accessibleName()
    assert statistics.last_losses(player.model.storage.store.history, "pardon", "normal", 1) == [51]


def test_the_chart_runs_forward_in_time_even_if_the_clock_did_not(player, monkeypatch):
    for day in (9, 2, 5, 6):
        monkeypatch.setattr(clock, "now", lambda day=day: datetime(2027, 1, day))
        begin(player, day)
    player.keys("Ctrl+I")
    assert [point.time.day for point in player.dialog.charts.trend.points] == [2, 5, 9]


def test_a_damaged_date_in_the_chart_is_reported_as_damage(player):
    begin(player)
    begin(player, 2)
    with player.model.storage.store.history.db as db:
        db.execute("UPDATE games SET started = 'never' WHERE deal = 1")
    player.model.storage.ask(statistics.trend, "pardon", "normal")
    assert "damaged" in player.banner + player.message


@pytest.mark.parametrize(
    ("days", "labels"),
    [(0, ["Nov 20"]), (6, ["Nov 21", "Nov 23", "Nov 25"]), (120, ["Dec", "2027", "Feb", "Mar"])],
)
def test_the_time_axis_suits_its_span(player, days, labels):
    start = datetime(2026, 11, 20, 9, 41, 7)
    assert [label for _, label in ticks(start, start + timedelta(days), 5)] == labels


@pytest.mark.parametrize(("system", "rate"), [("de_DE", '"0,5"'), ("de_CH", '"0.5"')])
def test_the_export_follows_the_systems_region(player, tmp_path, monkeypatch, system, rate):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(system))
    begin(player)
    win(player)
    player.keys("Ctrl+I")
    player.button("Export as CSV…")
    player.dialog.findChild(QLineEdit).setText(str(tmp_path / "out"))
    player.button("Save")
    headings, row = (line.split(";") for line in (tmp_path / "out.csv").read_text().splitlines())
    assert dict(zip(headings, row, strict=True))["win_rate"] == rate


@pytest.mark.parametrize("table", ["Ctrl+1", "Ctrl+2"])
def test_a_game_with_no_move_left_is_not_called_in_play(player, table):
    play_until_lost(player, 26)
    player.keys(table)
    player.keys("Ctrl+I")
    player.button("Pardon!")
    assert player.dialog.lists.recent.topLevelItem(0).text(3) == "no move left"
    assert player.dialog.lists.totals.topLevelItem(0).text(5) == "–"  # No game has ended.
    assert counts() == (1, 0, 0)
