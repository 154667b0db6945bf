"""Montana's twos in the window. What it shares with Pardon! is tested there."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from pardon_qt.engine import gamefile
from pardon_qt.engine.base import Status
from pardon_qt.ui.games.montana.lessons import lessons
from pardon_qt.ui.table.pen import MarkPen
from tests.helpers import case, deal
from tests.ui.player import LEFT, RIGHT

# The two of clubs begins a run, the two of hearts stands alone, and two first places are open.
TABLE = """Montana
 .  9H  5C  8H  QH  7C  5H  KH  3H  9S  2S  6D  QS
2C  3C  QD  QC  5S  3D  4H  8S  KS  JH 10S  8C   .
 .  6C  2D  4C  4S  9C  KD  4D  JC  7D  JD  6H  JS
2H  KC  7S  6S  7H  9D 10C   . 10D  8D  3S 10H  5D
"""
TOP, THIRD = ("place", 0), ("place", 26)


@pytest.fixture
def twos(player):
    player.choose(speed="off")
    player.start(gamefile.loads(TABLE))
    return player


@pytest.mark.parametrize("button", [LEFT, RIGHT])
def test_a_click_on_a_two_takes_the_topmost_open_place(twos, button):
    twos.click("2D", button)
    twos.click("2S", button)
    twos.click("2S", button)
    assert twos.played == ["2D-1", "2S-3"]
    assert twos.message == "A two goes into an open first place."


def test_a_click_on_a_first_place_marks_loose_twos_and_the_next_click_chooses(twos, monkeypatch):
    marked = set()
    monkeypatch.setattr(MarkPen, "destination", lambda _, rect: marked.add(rect.getRect()))
    twos.click(THIRD)
    marked.clear()
    twos.view.input.attention_changed.emit()
    spots = [twos.spot(f"2{suit}") for suit in "CHSD"]
    assert marked == {spot.rect.getRect() for spot in spots if spot.number % 13} != set()
    assert twos.message.startswith("Click a two, or press 1 for clubs")
    twos.click("2S")
    assert twos.played == ["2S-3"]


def test_a_chosen_place_is_dropped_by_a_second_click_or_another_move(twos):
    twos.click(THIRD)
    twos.click(THIRD)
    assert twos.view.attention.selected is None
    twos.click(THIRD)
    twos.click("JC")
    twos.click("2S")
    assert twos.played == ["JC", "2S-1"]


def test_a_drag_chooses_the_place_and_only_a_two_goes_there(twos):
    twos.drag("4S", TOP)
    assert twos.message == "A first place takes a two."
    twos.drag("2S", THIRD)
    twos.drag("2C", TOP)
    assert twos.played == ["2S-3", "2C-1"]


def test_no_slip_of_the_mouse_tears_a_two_from_its_run(twos):
    twos.click("2C")
    assert twos.message.startswith("This two begins a run")
    twos.click("2C", RIGHT)
    twos.double_click("2C")
    twos.click(THIRD)
    twos.click("2C")
    a_little = QPoint(0, round(0.4 * twos.scene.arrangement.card.height()))
    twos.drag("2C", twos.point("2C") + a_little)  # It then overlaps the open place below.
    assert twos.played == []
    twos.click("2H")
    assert twos.played == ["2H-1"]


@pytest.mark.parametrize(("key", "two"), [("1", "2C"), ("2", "2H"), ("3", "2S"), ("4", "2D")])
def test_a_second_digit_chooses_the_two(twos, key, two):
    twos.keys("1", "Esc", "3", key)
    assert twos.played == [f"{two}-3"]


def test_the_cursor_moves_a_two_from_its_run_only_to_a_chosen_place(twos):
    twos.keys("Down", "Down", "Return")
    assert twos.played == []
    twos.keys("Down", "PgDown")
    assert twos.message == "A first place takes a two."
    twos.keys("Return", "Up", "Return")
    assert twos.played == ["2C-3"]


def test_the_table_is_read_without_aces(twos):
    for key, words in {
        "5": "Row 1: gap 1, nine of hearts, ",
        "6": "Row 2: in order up to the three of clubs, queen of diamonds, ",
        "g": "Gap 1, row 1, place 1, takes any two. Gap 2, row 2, place 13, takes the nine of",
        "m": "Two of clubs to gap 1, row 1, place 1. ",
        "i": "In order: 3 of 48. Shuffles left: 2.",
    }.items():
        twos.keys(key)
        assert twos.message.startswith(words)
    twos.keys("Down", "Down", "PgDown")
    assert twos.message == "The suit ends with the two of clubs."


def test_looking_ahead_knows_that_a_first_place_is_never_dead(twos):
    def outlook(name):
        return twos.scene.presenter.outlook(twos.spot(name), twos.scene.arrangement.spots)

    assert outlook("2H") == (None, twos.spot("3H"), None, ())
    assert outlook("3S").goal == twos.spot("6D")
    assert twos.scene.arrangement.needed == [twos.spot("4C"), twos.spot("3H")]


def test_the_aces_leave_and_come_back(player):
    for key in ("Ctrl+3", "Ctrl+1", "Ctrl+3"):
        player.keys(key)
        player.settle()
    assert player.game.rules.game == "montana"


def test_a_game_is_finished_and_a_lost_one_counts_to_48(player):
    player.choose(speed="off")
    player.start(case("montana: won", back=1))
    player.button("Finish")
    assert player.game.status is Status.WON
    assert "cards placed" not in player.banner
    lost = player.start(case("montana: lost"))
    assert f"cards placed: {lost.position.placed} of 48" in player.banner


def test_a_narrow_toolbar_names_one_game_and_offers_the_others(player):
    bar = player.window.toolbar
    assert not bar.chooser.isVisible()
    player.window.resize(480, 340)
    player.wait(bar.chooser.isVisible)
    assert bar.sizeHint().width() <= bar.width()
    player.keys("Ctrl+2")
    player.button("Canfield ▾")
    menu = QApplication.activePopupWidget()
    QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(menu.actions()[-1]).center())
    assert bar.chooser.text() == "Montana ▾"


def test_the_first_start_says_what_each_game_is(player):
    lines = player.banner.splitlines()
    assert [line.split()[0] for line in lines] == ["Pardon!:", "Canfield:", "Montana"]
    player.keys("Ctrl+3")
    assert player.banner.startswith("Put each row in order, from any two")
    assert "Addiction" in player.banner
    player.start(deal("montana", 1))
    player.play("2C-2")
    player.keys("Ctrl+1")
    assert player.banner.startswith("Put each row in order, from its ace")


def test_the_lesson_on_shifting_marks_the_two_that_should_shift(player):
    course = lessons()[2]
    for index, expected in enumerate((["2C-4", "2H-4"], ["2H-2", "2S-2"])):
        player.model.shown.practise(course, index)
        marked = filter(player.scene.presenter.worth_marking, player.game.position.moves)
        assert list(map(str, marked)) == expected
