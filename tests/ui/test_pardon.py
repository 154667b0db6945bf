import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from pardon_qt.engine.base import Status
from pardon_qt.ui.table.arrangement import Sign
from tests.helpers import card, case, deal
from tests.ui.player import LEFT


def test_a_game_is_won_with_the_mouse(player):
    """Only its end. tests/desktop plays the whole of it with a real pointer."""
    won = case("pardon: won")
    player.start(deal("pardon", won.deal))
    for move in won.moves[:-15]:
        player.model.play(move)
    for move in won.moves[-15:]:
        player.play(move)
    assert player.game.status is Status.WON
    assert "wish" in player.banner
    player.settle()


def test_a_click_on_a_gap_fetches_its_card(player):
    player.start(deal("pardon", 1))
    player.click(("place", 15))
    assert player.played == ["2H"]


def test_number_keys_count_dead_gaps_too(player):
    player.start(deal("pardon", 1))
    player.keys("2")
    assert player.message == "A gap behind a gap takes nothing."
    player.keys("3")
    assert player.played == ["2H"]


def test_live_and_dead_gaps_and_runs_look_different(player):
    player.start(case("pardon: a gap behind a gap"))
    arrangement = player.scene.arrangement
    assert [slot.sign for slot in arrangement.slots] == [Sign.LIVE, Sign.DEAD, Sign.LIVE, Sign.LIVE]
    assert arrangement.runs[1] == player.spot("AH").rect | player.spot("2H").rect
    assert arrangement.labels[0].text == "Shuffles left: 2"


def test_no_move_crosses_the_end_of_a_row(player):
    player.start(case("pardon: a gap in a row's last place"))
    player.click("9C")  # the 8C ends the first row
    assert player.message == "There is no gap behind the eight of clubs."
    player.click(("place", 55))
    assert player.played[6:] == ["JH"]


@pytest.mark.parametrize(("name", "reason"), [("AC", "Aces never move"), ("KS", "queen of spades")])
def test_an_illegal_click_shakes_says_why_and_makes_no_undo_step(player, qtbot, name, reason):
    player.start(deal("pardon", 1))
    player.click(name)
    item = player.scene.cards[card(name)]
    qtbot.waitUntil(lambda: item.pos() != item.placement.at)
    assert reason in player.message
    assert not player.window.menu_actions.undo.isEnabled()
    player.settle()


def test_a_double_click_is_one_move(player):
    player.start(deal("pardon", 1))
    player.double_click("2H")  # leaves a gap that takes the 3D
    assert player.played == ["2H"]


def test_a_double_click_that_is_refused_leaves_its_reason(player):
    player.start(deal("pardon", 1))
    player.double_click("QD")
    assert "no gap behind the jack of diamonds" in player.message


@pytest.mark.parametrize("slip", [3, 14])
def test_a_click_that_slips_is_a_click(player, slip):
    player.start(deal("pardon", 1))
    player.drag("2H", player.point("2H") + QPoint(slip, 0))
    assert player.played == ["2H"]


def test_a_card_is_dragged_to_its_gap_only(player):
    player.start(deal("pardon", 1))
    player.drag("2H", ("place", 50))
    assert (player.played, player.message) == ([], "This gap takes the jack of clubs.")
    player.drag("2H", ("place", 15))
    assert player.played == ["2H"]
    player.settle()


def test_only_a_stuck_game_is_reshuffled_and_undo_gives_the_same_cards(player):
    player.start(case("pardon: stuck", back=1))
    player.keys("s")
    assert "not over" in player.message
    player.click("7S")
    assert "No card can move" in player.banner
    player.keys("s")
    shuffled = player.game.position
    assert (shuffled, player.banner) == (case("pardon: the first reshuffle").position, "")
    player.button("Undo")
    player.button("Reshuffle")
    assert player.game.position == shuffled
    player.settle()


def test_a_lost_game_offers_the_next_steps(player):
    lost = player.start(case("pardon: lost after three shuffles"))
    assert "lost" in player.banner
    player.button("Restart", player.window.banner)
    assert player.game.position == deal("pardon", 1).position
    player.button("Redo")
    assert (player.game.moves, player.game.cursor) == (lost.moves, lost.cursor)


def test_a_double_click_does_not_press_a_button_that_comes_up_under_it(player):
    player.window.resize(1280, 480)
    player.qtbot.wait(10)
    player.start(case("pardon: stuck"))
    button = player.window.banner.buttons[0]
    QTest.mouseDClick(button, LEFT)  # on a widget, this is only the second half
    QTest.mouseRelease(button, LEFT)
    assert player.game.status is Status.STUCK
