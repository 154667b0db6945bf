import hashlib
import json
from datetime import date, datetime, timedelta

import pytest

from pardon_qt.api import Verdict, solve
from pardon_qt.model import clock
from pardon_qt.model.dealer import daily_game
from pardon_qt.paths import resource


def test_the_daily_deals_never_change():
    deals = json.loads(resource("daily.json").read_bytes())
    assert hashlib.sha256(repr(deals).encode()).hexdigest()[:16] == "65f14bc450172e6d"
    assert daily_game("pardon", date(2027, 1, 1)).deal == 1994078


@pytest.mark.parametrize("name", ["pardon", "canfield"])
def test_daily_deals_can_be_won_at_normal(name):
    for day in range(0, 4000, 400):
        game = daily_game(name, date(2027, 1, 1) + timedelta(day))
        assert game.rules.difficulty == "normal"
        assert solve(game.position, shorten=False).verdict is Verdict.WINNABLE


def test_winning_the_daily_deal_starts_a_streak_and_asking_again_does_not_restart(player):
    player.keys("Ctrl+T")
    assert player.game == daily_game("pardon", date.today())
    assert "Daily deal" in player.figures
    for number, move in enumerate(solve(player.game.position).moves):
        player.keys("Ctrl+T")
        assert player.game.cursor == number
        player.play(move)
    player.keys("Ctrl+I")
    assert player.dialog.daily.text() == "Daily deals won in a row: Pardon! 1, Canfield 0"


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


def test_a_daily_deal_that_was_left_is_taken_up_again(player):
    player.keys("Ctrl+T")
    player.play(player.game.position.moves[0])
    game, number = player.game, player.session.record.id
    player.keys("Ctrl+N", "Ctrl+T")
    assert (player.game, player.session.record.id) == (game, number)
