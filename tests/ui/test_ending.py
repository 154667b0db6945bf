from functools import cache

import pytest
from PySide6.QtWidgets import QApplication, QLabel

from pardon_qt.api import solve
from pardon_qt.store.statistics import summaries
from pardon_qt.ui.panels import result
from tests.helpers import DATA, case, deal
from tests.model.test_reviewer import findings, lose
from tests.ui import tour
from tests.ui.player import play_until_lost


@cache
def solution(position):
    return solve(position, shorten=False).moves


def win(player, game=None, seconds=0):
    if game is not None:
        player.start(game)
    *moves, last = solution(player.game.position)
    player.rush(moves)
    player.session.set_in_view(False)
    player.session.record.seconds = seconds
    player.play(last)
    return player.banner


def buttons(player):
    return [button.text() for button in player.window.banner.buttons]


def test_a_win_tells_its_figures_a_new_best_and_the_streak(player):
    first = win(player, deal("pardon", 26), 300)
    moves = player.game.cursor
    assert first == f"You have won! Unaided. You may make a wish. time: 5:00. moves: {moves}."
    assert buttons(player) == ["New game", "Make a wish…", "Review"]
    assert "A new best time!" in win(player, deal("pardon", 27), 200)
    assert "wins in a row: 2." in player.banner
    assert "best time" not in win(player, deal("pardon", 26), 100)  # it was played before
    player.start(deal("pardon", 1))
    player.keys("1")
    assert "in a row" not in win(player, deal("pardon", 4), 250)
    player.start(deal("pardon", 77))
    player.session.aid()
    assert "With help." in win(player, seconds=250)
    assert "best time" not in player.banner


def test_a_refresh_of_a_win_asks_the_history_for_its_merits_once(player, monkeypatch):
    win(player, deal("pardon", 26))
    asked, merits_of = [], result.merits_of
    monkeypatch.setattr(
        result, "merits_of", lambda *args: asked.append(args[1]) or merits_of(*args)
    )
    player.window.refresh()
    assert asked == [player.session.record]


def test_a_narrow_banner_shows_each_figure_whole(player):
    player.choose(language="de")
    player.window.resize(480, 600)
    player.start(case("pardon: lost after three shuffles"))
    banner = tour.front(player).banner
    shown = {label.text() for label in banner.findChildren(QLabel) if label.isVisible()}
    assert shown > set(map(str, banner.notice.figures))
    assert tour.cut_texts(banner) == []


def test_the_status_bar_shows_the_time_of_the_win(player):
    win(player, deal("pardon", 26), 48.99)
    player.session.record.seconds += 0.02  # The clock stops once the win is saved.
    player.window.refresh()
    assert ("time: 0:48." in player.banner, player.figures[-4:]) == (True, "0:48")


def test_a_long_title_is_not_cut_by_the_buttons(player):
    player.choose(language="de")
    player.start(case("pardon: lost after three shuffles"))
    player.follow_focus()  # The new language arrives as an event.
    banner, actions = player.window.banner, player.window.menu_actions
    widest = actions.own_game, actions.review, actions.restart  # as after a daily deal
    banner.present(banner.notice._replace(actions=widest))
    for width in range(520, 700, 20):
        player.window.resize(width, 600)
        QApplication.processEvents()
        labels = [label for label in banner.findChildren(QLabel) if label.isVisible()]
        title = next(label for label in labels if label.text() == banner.notice.title)
        assert title.sizeHint().width() <= title.parentWidget().width(), width


@pytest.mark.parametrize(
    ("width", "skill", "told"), [(480, 100, "100"), (700, None, "–"), (1280, 100, "100")]
)
def test_the_skill_comes_late_and_moves_no_button(fake_solver, player, width, skill, told):
    player.window.resize(width, 600)
    player.model.reviewer._soon.setInterval(0)
    lose(player.model)
    banner = player.window.banner
    banner.buttons[1].setFocus()
    before = banner.geometry(), [button.geometry() for button in banner.buttons]
    assert "skill" not in player.banner
    player.wait(lambda: player.model.solver.question)
    player.model.solver.answer(findings(skill=skill))
    assert player.banner.endswith(f"skill: {told}.")
    assert (banner.geometry(), [button.geometry() for button in banner.buttons]) == before
    assert banner.buttons[1].hasFocus()


def test_a_loss_tells_how_far_it_came_with_three_buttons(player):
    player.choose(show_clock=False)
    game = player.start(case("pardon: lost after three shuffles"))
    figures = f"moves: {game.cursor}. cards placed: {sum(game.position.runs)} of 52."
    assert player.banner == f"No move is left. This game is lost. {figures}"
    assert buttons(player) == ["New game", "Review", "Restart"]


def test_the_toolbar_tells_whether_todays_deal_is_won_and_the_result_is_copied(player):
    player.button("Daily deal")
    win(player, seconds=61)
    assert player.window.toolbar.daily.text() == "Daily deal won"
    assert buttons(player)[1:] == ["Make a wish…", "Review", "Copy result"]
    player.button("Copy result")
    assert QApplication.clipboard().text() == (
        f"Pardon!, Daily deal of {player.session.record.daily}: Won. Unaided."
        f" · time: 1:01 · moves: {player.game.cursor}"
    )
    player.button("Canfield")
    assert player.window.toolbar.daily.text() == "Daily deal"


def test_the_daily_button_is_lit_on_its_deal_and_leads_back(player):
    own, daily = player.game, player.window.toolbar.daily
    player.keys("Ctrl+T")
    assert daily.isChecked()
    player.button("Daily deal")
    assert (player.game, daily.isChecked()) == (own, False)


def test_a_verdict_that_turns_is_told_once_and_no_hint_hides_it(player):
    player.window.resize(560, 400)
    player.choose(show_verdict=True)
    play_until_lost(player, 26)
    player.keys("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    player.wait(lambda: player.banner == "This game can no longer be won.")
    player.keys("Ctrl+Y")
    assert (player.banner, player.verdict) == ("", "No longer winnable")
    player.keys("h")
    player.wait(lambda: player.message.startswith("Hint"))
    assert player.window.status.verdict.isVisible()


def test_the_banners_buttons_follow_the_language(player):
    player.start(case("pardon: won"))
    player.choose(language="de")
    player.wait(lambda: buttons(player)[0] == "Neues Spiel")


def type_the_keys_of(player, name, number):
    """A file's lines that are no comment hold the keys."""
    player.choose(speed="off")
    player.window.resize(640, 480)  # Many keys are quicker with less to paint.
    player.start(deal("pardon", number))
    lines = (DATA / name).read_text().splitlines()
    for key in " ".join(line for line in lines if not line.startswith("#")).split():
        player.keys(key)
        player.wait(
            lambda key=key: key != "h" or player.view.attention.hint or "Hint" in player.message
        )


def results(player):
    (row,) = player.model.storage.ask(summaries)
    return row.won, row.lost, row.unaided


def test_a_game_that_is_left_as_good_as_won_is_a_win(player):
    type_the_keys_of(player, "as-good-as-won.keys", 33)
    assert "as good as won" in player.banner
    player.keys("F2")
    assert results(player) == (1, 0, 1) and "it is a win" in player.message


def test_a_hint_that_only_says_to_reshuffle_is_no_aid(player):
    type_the_keys_of(player, "hint-when-stuck.keys", 1994087)
    assert results(player) == (1, 0, 1) and "Unaided." in player.banner


def test_a_win_after_a_loss_is_not_said_to_have_had_help(player):
    won = case("pardon: won")
    player.start(won.again())
    player.model.play(won.moves[0])
    number = player.session.record.id
    player.keys("F2")
    player.session.take_up(number)
    player.rush(won.moves[1:])
    assert "At the second go." in player.banner and "help" not in player.banner


def test_redo_takes_a_whole_restart_back_and_otherwise_one_move(player):
    won = case("pardon: won")
    player.start(won.seek(9).without_redo())
    player.keys("Ctrl+Z", "Ctrl+R")
    player.button("Redo")
    assert player.game.cursor == 8
    player.keys("Ctrl+R")
    player.play(won.moves[0])
    player.keys("Ctrl+Z")
    player.button("Redo")
    assert player.game.cursor == 1
