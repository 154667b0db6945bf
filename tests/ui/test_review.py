from functools import cache

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from pardon_qt.model.settings import options
from pardon_qt.solver.answers import Findings, GoodMove, Judgement
from pardon_qt.solver.review import review_at_once
from pardon_qt.ui.table.pen import MarkPen
from pardon_qt.ui.table.sketch import sketch_of
from pardon_qt.ui.widgets.style import scaled
from tests.helpers import card, deal, wander
from tests.players import plain, played
from tests.ui.player import LEFT
from tests.ui.test_blind import heard  # noqa: F401


@cache
def reviewed():
    """A lost game with two slips, and a move that was hard to see."""
    game = played(plain, "pardon", 3)
    return game, review_at_once(game)[1]


def open_review(player, game, findings):
    player.start(game)
    player.keys("Ctrl+E")
    answer(player, game, findings)
    return player.window.review


def answer(player, game, findings):
    player.model.solver.answer(*(Judgement(n, 0.5) for n in range(len(game.moves), -1, -1)))
    player.model.solver.answer(findings)
    QApplication.processEvents()


@pytest.fixture
def panel(fake_solver, player, monkeypatch):
    monkeypatch.setitem(options.SOLUTION_MOVE_MS, "normal", 1)
    game, findings = reviewed()
    return open_review(player, game, findings._replace(good_move=GoodMove(9, None), luck=0.3))


def place_of(name, sketch):
    return next(place for place, heap in sketch.items() if card(name) in heap.cards)


def test_it_opens_on_the_first_slip_with_the_move_red_and_the_better_one_gold(
    panel, player, monkeypatch
):
    game, findings = reviewed()
    slip, attention = findings.slips[0], player.view.attention
    assert (
        panel.sheet.summary.text() == f"Skill: Shaky, {findings.skill} of 100. Luck was with you."
    )
    assert (panel.sheet.heading.text(), panel.sheet.title.text()) == (
        "Slip 1 of 2",
        "Keep the gaps alive",
    )
    assert "the J♠ joins its run" in panel.sheet.outcome.text()
    assert panel.sheet.better_line.text() == "7♦ after the 6♦,\nthen K♦, J♠, 10♠, J♠"
    assert player.game == game.seek(slip.cursor)
    player.keys("Ctrl+Z")
    assert (attention.mistake, attention.hint) == (None, None)
    player.button("Redo")
    assert (attention.mistake, attention.hint) == (slip.played, slip.line[0])
    player.settle()
    drawn = []
    for mark in ("mistake", "arrow"):
        monkeypatch.setattr(MarkPen, mark, lambda *_, mark=mark: drawn.append(mark))
    player.view.redraw()
    assert drawn == ["mistake", "arrow"]


def test_narrow_tables_keep_the_columns_of_the_card_that_the_slip_is_about(panel, player):
    player.window.resize(800, 600)
    QApplication.processEvents()
    went, better = panel.sheet.tables.sketches
    assert (place_of("10S", went), place_of("10S", better)) == ((2, 10), (2, 9))
    assert (went[2, 10].in_a_run, better[2, 9].in_a_run) == (False, True)
    assert {9, 10} < set(panel.sheet.tables.columns()) < set(range(3, 14))


def test_a_sketch_of_heaps_has_their_rows_and_shows_no_hidden_card(player):
    player.start(wander(deal("canfield", 2), 3, 5))
    position, sketch = player.game.position, sketch_of(player.scene.presenter)
    assert [sketch[1, n].cards for n in range(2, 6)] == list(position.piles)
    assert (sketch[0, 0].cards, sketch[1, 1].cards) == (position.reserve[-1:], position.waste[-1:])
    assert (sketch[1, 0].cards, set(sketch[1, 0].covered)) == ((None,), set(position.stock))
    assert sketch[0, 0].caption == f"Reserve: {len(position.reserve)}"


def test_the_better_way_plays_to_its_end_and_the_game_stays(panel, player):
    game, findings = reviewed()
    slip = findings.slips[0]
    for _ in range(2):
        player.button("Watch the better way")
        player.wait(lambda: not player.model.shown.study.playing)
        assert player.game.played == game.moves[: slip.cursor] + slip.line
    assert player.session.game == game


def test_the_keys_go_through_the_slips_to_the_praise_and_each_is_spoken(panel, player, heard):  # noqa: F811
    game, findings = reviewed()
    player.keys("Tab", "Return")
    assert player.game.cursor == findings.slips[1].cursor
    player.wait(lambda: "the three of hearts joins its run" in " ".join(heard))
    assert "You played: jack of clubs after the ten of clubs" in " ".join(heard)
    player.keys("Return")
    assert (panel.sheet.title.text(), panel.sheet.tables.isVisible()) == ("Well seen!", False)
    assert (player.view.attention.hint, player.view.attention.mistake) == (game.moves[9], None)
    player.keys("Tab", "Return")
    assert panel.sheet.heading.text() == "Slip 2 of 2"
    player.keys("Tab", "Tab", "Tab", "Return")
    assert panel.sheet.title.text() == "Hard to see"


def test_what_was_hard_to_see_is_behind_the_chart_and_plays_to_the_end_of_its_round(panel, player):
    QTest.mouseClick(panel.sheet.chart, LEFT)
    hard = next(each for each in reviewed()[1].mistakes if each.habit is None)
    assert (player.game.cursor, panel.sheet.again.isVisible()) == (hard.cursor, False)
    player.button("Watch the better way")
    player.wait(lambda: player.banner.startswith("No card can move."))
    QTest.mouseClick(panel.sheet.chart, LEFT)
    assert panel.sheet.heading.text() == "Slip 1 of 2"


def test_trying_again_hides_the_review_and_its_marks_and_comes_back_to_the_slip(panel, player):
    slip = reviewed()[1].slips[1]
    QTest.mouseClick(panel.sheet.next, LEFT)
    player.button("Try again", panel)
    assert (panel.isVisible(), player.view.attention.hint) == (False, None)
    assert (player.game.cursor, player.view.hasFocus()) == (slip.cursor, True)
    player.button("Back to the review")
    assert (panel.isVisible(), player.view.attention.mistake) == (True, slip.played)


@pytest.mark.parametrize(("skill", "title"), [(None, "Little to choose"), (95, "No slip")])
def test_a_game_without_a_slip_is_told_so_kindly(fake_solver, player, skill, title):
    game = wander(deal("canfield", 2), 3, 12)
    panel = open_review(player, game, Findings([], 7, skill=skill))
    assert (panel.sheet.title.text(), player.game) == (title, game)
    assert ("missing points" in panel.sheet.outcome.text()) == (skill is not None)
    assert not any(
        part.isVisible() for part in (panel.sheet.next, panel.sheet.watch, panel.sheet.again)
    )
    player.button("Hard to see: 1")
    assert (panel.sheet.title.text(), player.game.cursor) == ("The last chance", 7)


def test_a_player_who_looks_around_is_not_taken_to_the_slip(fake_solver, player):
    game, findings = reviewed()
    player.start(game)
    player.keys("Ctrl+E", "Ctrl+R")
    answer(player, game, findings)
    assert (player.game.cursor, player.window.review.sheet.heading.text()) == (0, "Slip 1 of 2")


def test_a_game_of_the_history_is_reviewed_by_the_real_solver(player):
    player.start(deal("pardon", 26, "expert"))
    for move in wander(player.game, 1, 9).moves:
        player.play(move)
    number = player.session.record.id
    player.keys("Ctrl+N", "Ctrl+I")
    player.button("Review")
    player.wait(lambda: player.window.review.sheet.chart.isVisible())
    assert (player.game.deal, player.session.game.moves) == (26, ())
    assert player.model.storage.store.history.record(number).aided


def test_a_review_can_be_closed_before_it_is_complete(player):
    player.start(wander(deal("pardon", 9), 1, 400))
    player.button("Review", player.window.banner)
    player.button("Back to my game")
    assert not player.model.solver.busy
    assert player.view.hasFocus()


def test_it_stands_beside_or_below_and_fits_in_german_with_large_text(panel, player):
    areas = Qt.DockWidgetArea
    player.window.resize(700, 900)
    player.wait(lambda: player.window.dockWidgetArea(panel) == areas.BottomDockWidgetArea)
    player.choose(language="de")
    font = scaled(player.window.font(), 1)
    font.setPointSizeF(13.5)
    player.window.setFont(font)
    player.window.resize(1024, 640)
    player.wait(lambda: player.window.dockWidgetArea(panel) == areas.RightDockWidgetArea)
    player.wait(lambda: panel.sheet.heading.text() == "Patzer 1 von 2")
    player.wait(lambda: panel.sheet.scroller.widget().size() == panel.sheet.scroller.size())
    assert player.window.size().toTuple() == (1024, 640)


def test_a_low_window_grows_for_a_review(player):
    player.window.resize(640, 360)
    player.start(wander(deal("canfield", 2), 3, 3))
    player.keys("Ctrl+E")
    assert (player.window.height() >= 460, player.window.review.isVisible()) == (True, True)


def test_where_a_page_scrolls_the_tables_the_reason_and_the_buttons_are_in_view(panel, player):
    player.choose(language="de", text_size=200)
    player.window.resize(1280, 720)
    QTest.qWait(50)
    sheet = panel.sheet
    parts = sheet.tables, sheet.outcome, sheet.watch, sheet.again
    in_view = [part.visibleRegion().boundingRect() == part.rect() for part in parts]
    sheet.again.setFocus()
    player.keys("Tab", "PgDown")
    scrolled = sheet.scroller.verticalScrollBar().value() > 0
    player.choose(text_size=100)  # The font belongs to the application, which outlives a test.
    assert (in_view, scrolled) == ([True] * 4, True)


def test_a_chance_that_is_not_calibrated_is_shown_nowhere(fake_solver, player):
    game, findings = reviewed()
    findings = findings._replace(luck=0.3, calibrated=False)
    panel = open_review(player, game, findings)
    assert panel.sheet.summary.text().endswith("of 100.")
    assert (panel.sheet.heading.text(), panel.sheet.chart.chances) == ("Slip 1 of 2", [])
    player.button(panel.sheet.chart.text())
    assert (panel.sheet.title.text(), panel.sheet.outcome.text()) == ("Hard to see", "")
    player.button("Back to my game")
    panel = open_review(player, game, findings._replace(mistakes=[], skill=None))
    assert (panel.sheet.summary.text(), panel.sheet.chart.isVisible()) == ("Review", False)
