from PySide6.QtTest import QTest

from pardon_qt.api import Verdict, advise, solve
from pardon_qt.engine.base import Status
from pardon_qt.engine.pardon import SHUFFLE
from pardon_qt.solver import review as questions
from tests.helpers import deal, wander
from tests.ui.player import LEFT, PLAIN


def review_of(player):
    player.wait(lambda: player.model.shown.review.complete)
    return player.window.review


def click_row(review, row):
    middle = review.moments.visualItemRect(row).center()
    QTest.mouseClick(review.moments.viewport(), LEFT, PLAIN, middle)


def rows(review):
    items = map(review.moments.topLevelItem, range(review.moments.topLevelItemCount()))
    return {int(item.text(0)) - 1: item for item in items}


def test_luck_is_kept_apart_from_faults_and_a_click_takes_the_table_to_one(player):
    game = player.start(wander(deal("pardon", 4), 1, 400))
    assert game.status is Status.LOST
    player.button("Review", player.window.banner)
    review = review_of(player)
    luck = [n for n, row in rows(review).items() if row.text(2) == "Luck of the shuffle"]
    assert luck == [n for n, move in enumerate(game.moves) if move == SHUFFLE]
    cursor, row = next((n, row) for n, row in rows(review).items() if n not in luck)
    before, after = (advise(position) for position in game.positions[cursor : cursor + 2])
    assert row.text(1) == f"–{before.chance - after.chance:.0%}"
    click_row(review, row)
    assert (player.game.cursor, player.view.attention.hint) == (cursor, before.move)
    QTest.mouseClick(review.chart, LEFT, PLAIN, review.chart.point(0, 0.5).toPoint())
    assert player.game.cursor == 0
    player.settle()


def test_a_game_of_the_history_is_reviewed_on_the_study_table(player):
    player.start(deal("canfield", 2))
    for move in wander(deal("canfield", 2), 3, 150).moves:
        player.play(move)
    game, number = player.game, player.session.record.id
    player.keys("Ctrl+N", "Ctrl+I")
    player.button("Review")
    review = review_of(player)
    assert (player.game.deal, player.session.game.moves) == (2, ())
    assert player.model.storage.history.record(number).aided
    (cursor,) = rows(review)
    verdicts = [solve(position).verdict for position in game.positions[cursor : cursor + 2]]
    assert verdicts == [Verdict.WINNABLE, Verdict.UNWINNABLE]
    QTest.mouseClick(review.chart, LEFT, PLAIN, review.chart.point(cursor, 1).toPoint())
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


def test_a_review_of_canfield_tells_what_it_knows_after_each_search(monkeypatch):
    game, searched = wander(deal("canfield", 2), 3, 150), []

    def counted(position, *limits, **options):
        searched.append(position)
        return solve(position, *limits, **options)

    monkeypatch.setattr(questions, "solve", counted)
    told = [(judgement, len(searched)) for judgement in questions.review(game)]
    assert {judgement.cursor for judgement, _ in told} == set(range(game.cursor + 1))
    assert {count for _, count in told} == set(range(1, len(searched) + 1))
    assert sum(judgement.best is not None for judgement, _ in told) == 1


def test_an_open_review_follows_a_change_of_language(player):
    player.start(wander(deal("pardon", 4), 1, 400))
    player.button("Review", player.window.banner)
    review = review_of(player)
    player.choose(language="de")
    player.wait(lambda: review.moments.headerItem().text(0) == "Zug")
    assert "costliest" not in review.summary.text()
    player.button("Zurück zu meinem Spiel")


def test_the_better_move_is_tried_with_the_review_open_and_the_game_stays(player):
    game = player.start(wander(deal("pardon", 4), 1, 400))
    player.keys("Ctrl+E")
    review = review_of(player)
    cursor, row = next((n, r) for n, r in rows(review).items() if r.text(2).startswith("Better"))
    click_row(review, row)
    player.play(player.view.attention.hint)
    assert review.isVisible()
    assert (player.game.played != game.moves[: cursor + 1], player.session.game) == (True, game)
    assert player.figures.startswith("Your try")
    player.button("Back to the game's line")
    assert player.game == game.seek(cursor)
