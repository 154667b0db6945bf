import json
from datetime import datetime, time

import pytest
from PySide6.QtWidgets import QLineEdit, QWidget

from pardon_qt.engine import gamefile
from pardon_qt.engine.base import Status
from pardon_qt.model.play.storage import Storage
from pardon_qt.model.settings import options
from pardon_qt.solver.answers import TurningPoint
from pardon_qt.store.statistics import summaries
from tests.helpers import case, cli, deal
from tests.model.known_deals import DAYS, botched, solved

pytestmark = pytest.mark.usefixtures("fake_solver")


def lose(player):
    """Deal 1 can be won, and is played badly."""
    rules = player.start(deal("pardon", 1)).rules
    for move in botched(rules, 1).moves:
        player.model.play(move)
    assert player.game.status is Status.LOST


def ask_for_a_solution(player):
    player.keys("Ctrl+L")
    moves = solved(player.game.rules, 1).moves
    player.model.solver.answer(TurningPoint(0, 1, moves, foresight=False))


def results(player):
    return [(row.played, row.won, row.lost) for row in player.model.storage.ask(summaries)]


def studying(player):
    return "Study" in player.window.windowTitle()


@pytest.fixture
def quick(monkeypatch):
    monkeypatch.setitem(options.SOLUTION_MOVE_MS, "normal", 15)


@pytest.mark.parametrize("key", ["Ctrl+E", "Ctrl+L", "Ctrl+B"])
def test_the_study_table_opens_at_once_and_esc_returns_to_the_very_position(player, key):
    player.start(case("pardon: stuck"))
    player.keys("Ctrl+Z", "Ctrl+Z")
    game = player.game
    player.keys(key)
    assert studying(player)
    assert not player.window.toolbar.isVisible()
    player.keys("Ctrl+R")
    player.play(player.game.position.moves[-1])
    player.keys("Esc")
    assert (studying(player), player.game) == (False, game)
    player.settle()


def test_a_solution_is_paused_stepped_and_played_out_and_changes_no_game(player, quick):
    lose(player)
    lost = player.game
    ask_for_a_solution(player)
    player.wait(lambda: player.figures.startswith("A solution"))
    player.keys("Esc")
    cursor = player.game.cursor
    player.qtbot.wait(100)
    assert (studying(player), player.game.cursor) == (True, cursor)
    player.button("Redo")
    assert player.game.cursor == cursor + 1
    player.button("Play or pause")
    player.wait(lambda: player.banner == "That is how this game is won.")
    assert not player.window.menu_actions.play_on.isEnabled()
    player.button("Back to my game", player.window.banner)
    assert player.game == lost
    player.keys("F2")
    assert results(player) == [(1, 0, 1)]


def test_a_solution_of_an_untouched_deal_is_no_loss(player, quick):
    player.start(deal("pardon", 1))
    ask_for_a_solution(player)
    player.wait(lambda: player.game.cursor > 2)
    player.keys("Esc", "Esc", "F2")
    assert (studying(player), results(player)) == (False, [])


def test_playing_on_in_a_solution_sets_the_line_aside_and_wins_nothing(player, quick):
    lose(player)
    lost = player.played
    ask_for_a_solution(player)
    player.wait(lambda: player.game.status is Status.WON)
    last = player.game.moves[-1]
    player.keys("Ctrl+Z", "Ctrl+Return")
    assert not studying(player)
    assert "cannot count as a win" in player.message
    player.play(last)
    assert "no win" in player.banner
    (entry,) = json.loads(cli("history", "--json").stdout)
    assert (entry["outcome"], entry["lines"]) == ("open", [player.played, lost])


def test_esc_ends_the_innermost_thing(player):
    player.start(deal("canfield", 1))
    player.keys("t", "F11", "Ctrl+E")
    player.click("8C")
    for state in [(False, True, True), (False, False, True), (False, False, False)]:
        player.keys("Esc")
        selected = player.view.attention.selected is not None
        assert (selected, studying(player), player.window.isFullScreen()) == state


def test_undo_takes_a_new_game_back(player):
    player.start(deal("canfield", 1))
    player.keys("t", "F2", "F2")
    player.reopen()
    player.button("Undo")
    assert (player.played, results(player)) == (["turn"], [(1, 0, 0)])
    player.settle()


def test_a_game_that_is_taken_up_warns_of_what_a_move_gives_up(player):
    for number in (1, 2):
        player.start(deal("canfield", number))
        player.keys("t")
    player.keys("Ctrl+I")
    player.dialog.lists.recent.setCurrentItem(player.dialog.lists.recent.topLevelItem(1))
    player.button("Take up")
    assert player.banner == "A move here gives up your game in progress, deal 2."
    player.button("Back to my game")
    assert (player.game.deal, results(player)) == (2, [(2, 0, 1)])


def test_the_clock_stands_in_study_under_a_dialog_and_behind_another_window(player, monkeypatch):
    now, other = [0.0], QWidget()
    monkeypatch.setattr("pardon_qt.model.play.clock.monotonic", lambda: now[0])

    def go_elsewhere():
        other.show()
        other.activateWindow()
        player.wait(other.isActiveWindow)

    player.start(deal("canfield", 1))
    player.keys("t")
    for away in (lambda: player.keys("Ctrl+E"), lambda: player.keys("F1"), go_elsewhere):
        before = player.session.record.seconds
        now[0] += 1
        away()
        now[0] += 2
        other.hide()
        player.follow_focus()
        player.keys("Esc", "t")
        assert player.session.record.seconds == before + 1


def test_quitting_with_unsaved_moves_says_so_and_offers_a_file(player, monkeypatch, tmp_path):
    game = player.start(case("pardon: stuck"))
    monkeypatch.setattr(Storage, "unsaved", True)
    player.keys("Ctrl+Q")
    assert "could not be saved" in player.dialog.text()
    player.button("Cancel")
    player.keys("Ctrl+E", "Ctrl+R", "Ctrl+Q")
    player.button("Save as a game file…")
    player.wait(lambda: player.dialog)
    player.dialog.findChild(QLineEdit).setText(str(tmp_path / "rescued"))
    player.dialog.accept()
    assert not player.window.isVisible()
    assert gamefile.load(tmp_path / "rescued.pardon") == game


def test_a_won_daily_deal_leads_back_to_the_game_that_waits(player, monkeypatch):
    noon = datetime.combine(DAYS[1], time(12))
    monkeypatch.setattr("pardon_qt.model.play.clock.now", lambda: noon)
    player.start(deal("pardon", 1))
    player.keys("1", "Ctrl+T")
    for move in solved(player.game.rules, player.game.deal).moves:
        player.model.play(move)
    player.button("Back to my game", player.window.banner)
    assert (player.game.deal, results(player)) == (1, [(2, 1, 0)])


def test_a_try_goes_into_the_next_round_with_the_review_open(player):
    player.start(case("pardon: stuck"))
    player.keys("Ctrl+E")
    player.button("Reshuffle")
    assert (player.game.position.round, player.session.game.position.round) == (2, 1)
