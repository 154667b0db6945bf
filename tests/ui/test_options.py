import pytest
from PySide6.QtCore import Qt

from pardon_qt.engine.base import Status
from pardon_qt.model.settings.options import Options
from pardon_qt.ui.dialogs.deck_box import DeckBox
from tests.decks import write_deck
from tests.helpers import card, case, choose, deal


def choose_difficulty(player, game, name, button="OK"):
    player.button("Options")
    player.pick(player.dialog.games[game].difficulty, name)
    player.button(button)


def test_shift_tab_goes_to_the_open_page_s_button_and_the_arrows_turn_the_page(player):
    player.keys("Ctrl+,", "Shift+Tab", "Right")
    assert player.dialog.choices["felt"].isVisible()
    player.keys("Tab")
    assert player.dialog.choices["felt"].hasFocus()


def test_cancel_changes_nothing(player):
    player.button("Options")
    player.pick(player.dialog.choices["speed"], "Off")
    player.pick(player.dialog.games["pardon"].difficulty, "Hard")
    player.button("Cancel")
    assert (player.model.options, player.game.rules.difficulty) == (Options(), "normal")


def test_every_option_is_kept_and_restored_to_its_default(player, tmp_path):
    player.choose(face="large", deck=write_deck(tmp_path / "deck.svg"))
    player.button("Options")
    for switch in player.dialog.switches.values():
        switch.toggle()
    for choice in player.dialog.choices.values():
        choice.setCurrentIndex(1)
    player.pick(player.dialog.deals, "Winnable")
    player.pick(player.dialog.games["canfield"].difficulty, "Custom")
    player.pick(player.dialog.games["canfield"].single["passes"], "2")
    player.button("OK")
    player.reopen()
    pairs = zip(Options._fields, player.model.options, Options(), strict=True)
    # Gentle deals are the other choice beside winnable ones.
    assert {name for name, now, default in pairs if now == default} == {"gentle_only"}
    assert player.model.settings.rules["canfield"].passes == 2
    player.button("Options")
    player.button("Restore defaults")
    player.button("OK")
    assert player.model.options == Options()
    assert player.model.settings.rules["canfield"].difficulty == "normal"


def test_an_untouched_deal_takes_new_rules_at_once_on_either_table(player):
    player.start(deal("canfield", 1))
    player.start(deal("pardon", 1))
    choose_difficulty(player, "pardon", "Hard")
    choose_difficulty(player, "canfield", "Easy")
    player.reopen()
    assert player.game == deal("pardon", 1, "hard")
    player.button("Canfield")
    assert player.game == deal("canfield", 1, "easy")


@pytest.mark.parametrize(
    ("game", "name", "words"),
    [
        ("canfield", "Classic", "rule of the books"),
        ("canfield", "Casino", "only once through the stock"),
        ("montana", "Addiction", "gaps anywhere"),
    ],
)
def test_a_named_preset_says_what_it_is_and_is_kept(player, game, name, words):
    player.start(deal(game, 1))
    player.button("Options")
    box = player.dialog.games[game].difficulty
    player.pick(box, name)
    assert words in box.currentData(Qt.ItemDataRole.AccessibleDescriptionRole)
    player.button("OK")
    player.reopen()
    assert player.game == deal(game, 1, name)
    assert player.model.settings.rules[game] == player.game.rules


def test_a_game_in_progress_keeps_its_rules_and_a_deal_is_offered(player):
    game = player.start(case("pardon: a gap behind a gap"))
    choose_difficulty(player, "pardon", "Easy")
    assert (player.game, player.banner) == (game, "The new rules apply from the next deal.")
    player.button("Deal now")
    assert (player.game.rules.shuffles, player.game.moves) == (4, ())


def test_one_click_plays_the_obvious_move(player):
    player.choose(one_click=True)
    player.start(deal("canfield", 1))
    player.click("8C")
    assert player.played == ["8C-1"]


def test_a_card_goes_home_by_itself_and_stays_back_after_undo(player):
    player.choose(auto_home=True)
    player.start(case("canfield: a base card uncovered by a refill"))
    player.keys("t")
    assert player.played[2:4] == ["turn", "JS-F"]
    played = player.played
    player.keys("Ctrl+Z")
    player.settle()
    assert player.played == played[:-1]


def test_a_decided_game_offers_to_finish(player):
    player.start(case("canfield: won", back=6))
    player.button("Finish")
    assert player.game.status is Status.WON


def test_with_animation_off_nothing_moves(player):
    player.choose(speed="off")
    player.session.start(deal("pardon", 1))
    player.check_table()
    for name in ("KS", "2H"):
        player.hover(name)
        assert player.scene.cards[card(name)].offset().isNull()
        player.click(name)
        assert not player.scene.flights.busy
        player.check_table()


def test_new_rules_bring_no_deal_that_is_lost_from_the_start(player):
    choose_difficulty(player, "canfield", "Easy")
    player.start(deal("canfield", 23, "easy"))
    choose_difficulty(player, "canfield", "Normal")
    assert player.game.status is Status.PLAYING


def test_the_other_games_rules_at_the_first_start_do_not_change_the_table_of_the_next(player):
    choose(player.model, deal("canfield", 1, "easy").rules)
    player.play(player.game.position.moves[0])
    first = player.game
    player.reopen()
    assert player.game == first


def test_a_long_name_of_a_deck_keeps_both_its_ends(player, tmp_path):
    player.choose(deck=write_deck(tmp_path / f"my {'very ' * 20}old.svg"))
    player.button("Options")
    shown = player.dialog.findChild(DeckBox).shown_text()
    assert (shown[:3], "…" in shown, shown[-7:]) == ("my ", True, "old.svg")
