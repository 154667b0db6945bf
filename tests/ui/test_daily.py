import hashlib
import json
from datetime import date, datetime, timedelta

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from pardon_qt.api import Status, Verdict, solve
from pardon_qt.model.play import clock
from pardon_qt.paths import resource
from pardon_qt.store.daily import daily_game
from pardon_qt.store.statistics import Day, DayState
from pardon_qt.ui.widgets.month import DayCard
from tests.helpers import case, wander
from tests.soak import soaks


def test_the_daily_deals_never_change():
    deals = json.loads(resource("daily.json").read_bytes())
    assert (
        hashlib.sha256(repr(deals.pop("montana")).encode()).hexdigest()[:16] == "4c8c6e88bc354080"
    )
    assert hashlib.sha256(repr(deals).encode()).hexdigest()[:16] == "65f14bc450172e6d"
    assert daily_game("pardon", date(2027, 1, 1)).deal == 1994078


@pytest.mark.parametrize("name", ["pardon", "canfield", "montana"])
@pytest.mark.parametrize("day", [0, 400, *soaks(*range(800, 4000, 400))])
def test_daily_deals_can_be_won_at_normal(name, day):
    game = daily_game(name, date(2027, 1, 1) + timedelta(day))
    assert game.rules.difficulty == "normal"
    assert solve(game.position, shorten=False).verdict is Verdict.WINNABLE


def test_winning_the_daily_deal_starts_a_streak_and_asking_again_does_not_restart(player):
    player.choose(speed="off")
    player.keys("Ctrl+T")
    assert player.game == daily_game("pardon", date.today())
    assert "Daily deal" in player.figures
    for number, move in enumerate(solve(player.game.position, shorten=False).moves):
        if number % 30 == 1:
            player.keys("Ctrl+T")
            assert player.game.cursor == number
            player.play(move)
        else:
            player.model.play(move)
    player.keys("Ctrl+I")
    assert player.dialog.headline.daily.value.text() == "1"


def test_the_daily_table_shows_its_date_and_says_when_a_newer_deal_is_due(player, monkeypatch):
    def a_day_begins(day):
        monkeypatch.setattr(clock, "now", lambda: datetime(2027, 1, day))
        player.reopen()

    a_day_begins(1)
    player.keys("Ctrl+T")
    a_day_begins(2)
    assert player.game == daily_game("pardon", date(2027, 1, 2))
    player.play(player.game.position.moves[0])
    a_day_begins(3)
    assert "Daily deal of January 2" in player.window.windowTitle()
    assert "a newer one is waiting" in player.figures
    player.button("Daily deal", player.window.banner)
    assert player.figures.startswith("Daily deal of January 3  ·")


def test_a_player_of_other_rules_is_told_that_the_daily_deal_is_at_normal(player):
    player.keys("Ctrl+3", "Ctrl+T")
    assert player.message == ""
    player.model.settings.rules["montana"] = player.game.rules.of("addiction")
    player.model.settings.save()
    player.keys("Ctrl+3")
    assert player.message == ""
    player.keys("Ctrl+T")
    assert "its difficulty is Normal" in player.message
    player.reopen()
    assert "its difficulty is Normal" in player.message


def test_a_daily_deal_that_was_left_is_taken_up_again(player):
    player.keys("Ctrl+T")
    player.play(player.game.position.moves[0])
    game, number = player.game, player.session.record.id
    player.keys("Ctrl+N", "Ctrl+T")
    assert (player.game, player.session.record.id) == (game, number)


@pytest.fixture
def today_is(monkeypatch):
    """Sets the day of January 2027. Every daily deal is one whose solution is known."""
    won = case("pardon: won")
    monkeypatch.setattr(
        "pardon_qt.model.play.session.daily_game", lambda name, day: won.seek(0).without_redo()
    )
    return lambda day: monkeypatch.setattr(clock, "now", lambda: datetime(2027, 1, day))


def open_calendar(player):
    player.choose(language="en")
    player.keys("Ctrl+Shift+T")
    return player.dialog


def win(player):
    player.rush(case("pardon: won").moves)


def spoken():
    return QApplication.focusWidget().accessibleName()


def test_the_calendar_speaks_each_day_and_a_late_win_mends_no_streak(player, today_is):
    for day, play in ((1, win), (2, None), (4, win), (5, None)):
        today_is(day)
        player.keys("Ctrl+T")
        play(player) if play else player.play(player.game.position.moves[0])
    open_calendar(player)
    player.keys("Left", "Left")
    assert spoken() == "Sunday, January 3, 2027: not played"
    player.keys("Return")
    assert (player.dialog, player.session.record.daily) == (None, date(2027, 1, 3))
    win(player)
    calendar = open_calendar(player)
    assert (calendar.streak.value.text(), calendar.won.value.text()) == ("1", "3 of 5")
    assert [card.day.day for card in calendar.month.cards if card.in_streak] == [4]
    assert spoken().startswith("Today, Tuesday, January 5, 2027: in play")
    for state in ("won in", "won later", "lost", "won in", "not played"):
        player.keys("Left")
        assert spoken().partition(": ")[2].startswith(state)
    assert calendar.title.text() == "December 2026"


def test_no_key_or_click_reaches_a_day_to_come(player, today_is):
    today_is(20)
    calendar = open_calendar(player)
    for key in ("Right", "Down", "PgDown", "End"):
        player.keys(key)
        assert spoken() == "Today, Wednesday, January 20, 2027: waiting for you"
    tomorrow = next(card for card in calendar.month.cards if card.day == date(2027, 1, 21))
    QTest.mouseDClick(tomorrow, Qt.MouseButton.LeftButton)
    assert (player.dialog, calendar.later.isEnabled()) == (calendar, False)
    player.keys("PgUp", "Home", "Up")
    assert spoken() == "Tuesday, November 24, 2026: not played"
    for _ in range(9):
        if QApplication.focusWidget().text() != "Close":
            player.keys("Tab")
    player.keys("Return")
    assert (player.dialog, player.session.record.daily) == (None, None)


def test_a_past_day_of_the_other_game_is_played_with_the_mouse(player, monkeypatch):
    monkeypatch.setattr(clock, "now", lambda: datetime(2027, 3, 31))
    calendar, day = open_calendar(player), date(2027, 2, 3)
    player.button("Canfield")
    QTest.mouseClick(calendar.earlier, Qt.MouseButton.LeftButton)
    card = next(card for card in calendar.month.cards if card.day == day)
    QTest.mouseClick(card, Qt.MouseButton.LeftButton)
    assert calendar.state.text() == "Not played. A late win mends no streak."
    player.button("Play this deal")
    assert (player.game, player.session.record.daily) == (daily_game("canfield", day), day)


def test_the_calendar_does_not_call_a_day_with_no_move_left_in_play(player, monkeypatch):
    monkeypatch.setattr(clock, "now", lambda: datetime(2027, 1, 5))
    player.keys("Ctrl+T")
    player.rush(wander(player.game, 1, 400).moves)
    assert player.game.status is Status.LOST
    open_calendar(player)
    assert spoken().endswith(": no move left")
    player.button("Show")
    assert player.session.record.daily == clock.today()


def test_a_won_day_that_has_become_tomorrow_is_still_a_light_card(qtbot):
    today, card = date(2027, 1, 5), DayCard(date(2027, 1, 5))
    qtbot.addWidget(card)
    card.resize(80, 80)
    faces = []
    for day in (today, today + timedelta(1)):
        card.present(day, Day(DayState.WON, 90, 60), in_streak=False)
        faces.append(card.grab().toImage().pixelColor(20, 60))
        assert "won in 1:00" in card.accessibleName()
    assert faces[0] == faces[1]
