from pardon_qt.store.gentle import gentle_deals
from tests.helpers import deal
from tests.model.playing import play_results
from tests.players import at_random, played


def test_the_options_choose_gentle_deals_and_say_which_rules_have_none(player):
    player.button("Options")
    player.pick(player.dialog.deals, "Gentle")
    assert "none" not in player.dialog.deals_row.remark.text()
    player.pick(player.dialog.games["canfield"].difficulty, "Hard")
    for said in (
        player.dialog.deals_row.remark.text(),
        player.dialog.deals.accessibleDescription(),
    ):
        assert "Canfield has none" in said and "Pardon!" not in said
    player.button("OK")
    player.keys("F2")
    assert player.game.deal in gentle_deals(player.game.rules)
    player.reopen()
    player.button("Options")
    assert player.dialog.deals.currentText() == "Gentle"
    player.pick(player.dialog.deals, "Winnable")
    player.button("OK")
    assert (player.model.options.winnable_only, player.model.options.gentle_only) == (True, False)


def test_the_result_offers_one_gentle_deal_which_the_keys_can_take(player):
    play_results(player.model, "LL")
    player.start(deal("pardon", 100))
    for move in played(at_random, "pardon", 100).moves:
        player.model.play(move)
    assert "A gentle deal is easier to win." in player.banner
    player.keys("Tab", "Tab", " ")
    assert player.game.deal in gentle_deals(player.game.rules)
    assert not player.model.options.gentle_only
    player.keys("Ctrl+Z")
    assert "lost" in player.banner and "gentle" not in player.banner
