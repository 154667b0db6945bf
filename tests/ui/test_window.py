import pytest
from PySide6.QtCore import QPoint

from tests.helpers import case, deal

INTERRUPTIONS = {
    "turn": lambda player: player.keys("t"),
    "undo": lambda player: player.keys("Ctrl+Z"),
    "new game": lambda player: player.keys("Ctrl+N"),
    "switch": lambda player: player.keys("Ctrl+1"),
    "resize": lambda player: player.window.resize(700, 500),
    "escape": lambda player: player.keys("Esc"),
}


@pytest.mark.parametrize("interruption", INTERRUPTIONS)
def test_no_card_is_stranded_by_an_interruption_in_flight_or_in_the_hand(player, interruption):
    player.choose(speed="fast")
    player.session.start(deal("canfield", 1))
    player.keys("t")
    player.qtbot.wait(60)
    assert player.scene.flights.busy
    player.hold("8C", QPoint(200, 400))
    INTERRUPTIONS[interruption](player)
    player.settle()
    player.release(QPoint(200, 400))
    player.settle()


def test_switching_keeps_each_table(player):
    pardon, canfield = player.start(case("pardon: stuck")), player.start(case("canfield: lost"))
    player.button("Pardon!")
    assert player.game == pardon
    assert player.window.windowTitle() == "Pardon!, deal 1"
    player.button("Canfield")
    assert player.game == canfield
    assert player.window.windowTitle() == "Canfield, deal 1 – Pardon!"


def test_undo_takes_back_the_winning_move(player):
    player.start(case("pardon: won"))
    player.button("Undo")
    assert player.game.position == case("pardon: won", back=1).position
    assert player.banner == "This game is as good as won."


def test_a_deal_is_chosen_by_number(player):
    player.keys("Ctrl+D")
    player.keys("0", "Return")
    assert player.dialog is not None
    player.keys("4", "2", "Return")
    assert (player.dialog, player.game.deal) == (None, 42)


@pytest.mark.parametrize(("game", "word"), [("pardon", "gap"), ("canfield", "reserve")])
def test_the_rules_page_ends_in_continue_game(player, game, word):
    player.start(deal(game, 1))
    player.keys("F1")
    assert word in player.dialog.text.toPlainText()
    player.button("Continue game")
    assert player.dialog is None


def test_a_wish_is_made_and_kept_nowhere(player, home):
    player.start(case("pardon: won"))
    player.button("Make a wish…")
    player.keys(*"unicorn")
    player.button("Let it fly")
    player.button("Close")
    assert player.dialog is None
    assert not any(b"unicorn" in file.read_bytes() for file in home.glob("*") if file.is_file())


@pytest.mark.parametrize("size", [(480, 360), (1280, 800), (1900, 500), (600, 1000)])
@pytest.mark.parametrize("name", ["pardon: stuck", "canfield: lost"])
def test_all_cards_are_in_view_and_clear_of_the_banner(player, name, size):
    player.window.resize(*size)
    player.qtbot.wait(10)
    player.start(case(name))
    for spot in player.scene.arrangement.spots:
        assert player.view.sceneRect().contains(spot.rect)
        assert spot.rect.bottom() <= player.window.banner.y()


def test_a_card_in_the_hand_goes_back_when_a_press_elsewhere_takes_the_pointer(player):
    player.start(deal("pardon", 1))
    player.hold("9S", "5C")
    player.click(player.window.toolbar.geometry().center())
    player.settle()


def test_full_screen_is_ticked_and_esc_ends_it(player):
    player.keys("F11")
    assert player.window.menu_actions.full_screen.isChecked()
    player.keys("Esc")
    assert not (player.window.isFullScreen() or player.window.menu_actions.full_screen.isChecked())


def test_the_study_tables_own_actions_show_only_there(player):
    actions = player.window.menu_actions
    own = actions.play_or_pause, actions.own_line, actions.play_on, actions.own_game
    player.keys("Ctrl+L")
    assert all(action.isVisible() for action in own)
    player.button("Back to my game")
    assert not any(action.isVisible() for action in own)


def test_the_text_around_the_table_grows_in_a_large_window_and_shrinks_again(player):
    window = player.window

    def heights_at(*size):
        window.resize(*size)
        player.follow_focus()
        button = window.toolbar.widgetForAction(window.menu_actions.new)
        parts = window.menuBar(), button, window.status.figures, window.banner.buttons[0]
        return [part.fontMetrics().height() for part in parts]

    usual, large = heights_at(1280, 800), heights_at(1920, 1080)
    assert all(after > 1.15 * before for before, after in zip(usual, large, strict=True))
    assert heights_at(1280, 800) == usual
