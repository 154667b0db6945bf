from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from pardon_qt.api import advise
from pardon_qt.engine.base import Status
from pardon_qt.engine.pardon import SHUFFLE
from pardon_qt.solver.answers import Findings, Judgement
from pardon_qt.ui.panels import review as panel
from tests.helpers import deal, wander
from tests.ui.player import LEFT, PLAIN, play_until_lost


def review_of(player):
    player.wait(lambda: player.model.shown.review.complete)
    player.qtbot.wait(20)
    return player.window.review


def careless_game(player):
    game = player.start(wander(deal("pardon", 4), 1, 400))
    player.keys("Ctrl+E")
    return game, review_of(player)


def click_row(review, number):
    row = review.rows.item(number)
    review.rows.scrollToItem(row)
    QTest.mouseClick(review.rows.viewport(), LEFT, PLAIN, review.rows.visualItemRect(row).center())


def rows(review):
    return [review.rows.item(number).text() for number in range(review.rows.count())]


def test_mistakes_come_costliest_first_with_luck_apart_and_a_click_goes_to_one(player):
    game, review = careless_game(player)
    assert game.status is Status.LOST
    worst, other, *luck = rows(review)
    assert worst == (
        "Move 91: jack of hearts after the ten of hearts, –100%. Habit “Lengthen a run”: the jack "
        "of hearts leaves before the queen of hearts can follow it."
    )
    before, after = (advise(position).chance for position in game.positions[49:51])
    assert other.startswith("Move 50: five of diamonds")
    assert f"–{before - after:.0%}" in other
    total = f"{1 + before - after:.0%}"
    assert review.summary.text() == f"Chance given away: {total}, as luck gave some back"
    assert review.cursors[2:] == [n for n, move in enumerate(game.moves) if move == SHUFFLE]
    assert [row.endswith("Luck of the shuffle.") for row in luck] == [True, True]
    click_row(review, 1)
    assert (player.game.cursor, player.view.attention.hint) == (49, game.moves[49])
    QTest.mouseClick(review.chart, LEFT, PLAIN, review.chart.point(0, 0.5).toPoint())
    assert player.game.cursor == 0
    player.settle()


def test_try_again_names_the_chosen_mistake_or_else_the_costliest(player, monkeypatch):
    asked = []
    monkeypatch.setattr(panel.TypedSignal, "emit", only_indexes(asked))
    _, review = careless_game(player)
    for row in (None, 1, 2):  # The last is luck.
        if row is not None:
            click_row(review, row)
        player.button("Try again", review)
    assert asked == [0, 1, 0]


def only_indexes(asked):
    """So that no exercise begins, and the panel stays."""
    emit = panel.TypedSignal.emit
    return lambda signal, value: asked.append(value) if type(value) is int else emit(signal, value)


def test_the_keyboard_goes_through_the_rows_and_on_to_the_buttons(player):
    _, review = careless_game(player)
    player.keys("Tab")
    assert review.rows.hasFocus()
    QTest.keyClick(review.rows, Qt.Key.Key_Down)
    assert player.game.cursor == review.cursors[1]
    QTest.keyClick(review.rows, Qt.Key.Key_Tab)
    assert review.again.hasFocus()


def test_a_game_of_the_history_is_reviewed_on_the_study_table(fake_solver, player):
    """The real solver has a time limit for the move that lost, and misses it under load."""
    player.start(deal("canfield", 2))
    for move in wander(deal("canfield", 2), 3, 40).moves:
        player.play(move)
    game, number = player.game, player.session.record.id
    player.keys("Ctrl+N", "Ctrl+I")
    player.button("Review")
    player.model.solver.answer(*(Judgement(n, 0.5) for n in range(len(game.moves), -1, -1)))
    player.model.solver.answer(Findings([], lost_by=7))
    review = review_of(player)
    assert (player.game.deal, player.session.game.moves) == (2, ())
    assert player.model.storage.store.history.record(number).aided
    cursor = review.cursors[-1]
    assert (cursor, "With all cards known" in rows(review)[-1]) == (7, True)
    assert review.chart.lost_by == 7
    QTest.mouseClick(review.chart, LEFT, PLAIN, review.chart.point(cursor, 0).toPoint())
    assert player.game == game.seek(cursor)
    assert review.isVisible()


def test_a_review_can_be_closed_before_it_is_complete(player):
    player.start(wander(deal("pardon", 9), 1, 400))
    player.button("Review", player.window.banner)
    player.button("Back to my game")
    assert not player.model.solver.busy
    assert player.view.hasFocus()


def test_a_review_shrinks_with_the_window(player):
    player.window.resize(1280, 1000)
    player.start(wander(deal("pardon", 4), 1, 400))
    player.button("Review", player.window.banner)
    review = review_of(player)
    player.window.resize(640, 480)
    player.qtbot.wait(50)
    assert player.view.height() > 1.5 * review.height()


def test_an_open_review_follows_a_change_of_language(player):
    _, review = careless_game(player)
    click_row(review, 1)
    player.choose(language="de")
    player.wait(lambda: "Karo" in rows(review)[1])
    assert review.rows.currentRow() == 1
    player.button("Zurück zu meinem Spiel")


def test_the_better_move_is_tried_with_the_review_open_and_the_game_stays(player):
    game, review = careless_game(player)
    cursor, _, better, *_ = review.review.mistakes[0]
    player.button("Better move", review)
    assert player.game.moves[cursor:] == better
    player.play(player.view.attention.hint)
    assert review.isVisible()
    assert (player.game.played, player.session.game) == ((*game.moves[:cursor], better[0]), game)
    player.button("Back to the game's line")
    assert player.game == game.seek(cursor)


def test_a_low_window_grows_for_a_review(player):
    player.window.resize(640, 360)
    player.start(wander(deal("canfield", 2), 3, 3))
    player.keys("Ctrl+E")
    assert (player.window.height() >= 460, player.window.review.isVisible()) == (True, True)


def test_a_sum_of_no_more_than_all_the_chance_needs_no_word_on_luck(player):
    play_until_lost(player, 26)
    player.keys("Ctrl+E")
    player.wait(lambda: player.model.shown.review.complete)
    assert player.window.review.summary.text() == "Chance given away in all: 100%"


def test_a_mistake_that_also_lost_the_deal_has_one_row(player):
    _, shown = careless_game(player)
    review, before = shown.review, rows(shown)
    review.lost_by = review.mistakes[0].cursor
    review.updated.emit()
    assert rows(shown) == [
        f"{before[0]} With all cards known, the deal could be won up to this move.",
        *before[1:],
    ]


def test_every_state_of_a_try_has_a_way_back_to_the_review(player):
    game, review = careless_game(player)
    player.button("Try again", review)
    for move in game.moves[player.game.cursor :]:  # The try becomes the game's own line.
        player.model.play(move)
    player.wait(lambda: player.banner.startswith("Not this way."))
    assert player.window.banner.buttons[-1].text() == "Back to the review"
    player.keys("Backspace")
    assert review.isVisible()
    player.button("Try again", review)
    player.button("A nudge")
    player.button("Show me")
    player.button("Back to the review")
    assert (review.isVisible(), player.model.shown.study.playing) == (True, False)
