import json

import pytest
from PySide6.QtCore import QMimeData, QPointF, QRectF, QUrl
from PySide6.QtWidgets import QApplication

from pardon_qt import api
from pardon_qt.app.application import obey
from pardon_qt.app.arguments import Request
from pardon_qt.engine.cards import ACE, DECK
from pardon_qt.engine.game import GAMES
from pardon_qt.engine.grid import SHUFFLE
from pardon_qt.store import statistics
from pardon_qt.ui.desktop.leaving import WayOut
from pardon_qt.ui.games.canfield.open_stock import OpenStock
from pardon_qt.ui.table.pen import RED
from pardon_qt.ui.words import tr
from tests.helpers import any_move, card, case, choose, deal
from tests.layouts import as_layout, canfield_table, odd_ones

LAYOUT = api.loads(str(deal("pardon", 26).position))  # its deal number is 1


def paste(player, text):
    QApplication.clipboard().setText(text)
    player.keys("Ctrl+V")


def type_lines(player, text):
    for line in text.splitlines():
        player.keys(*line, "Return")


def test_typed_cards_show_as_they_come_and_enter_plays_the_whole_table(player):
    first, *others, _ = str(LAYOUT.position).splitlines()
    player.keys("Ctrl+Shift+D")
    dialog = player.dialog
    assert dialog.preview.game.position.places == player.game.position.places
    player.keys(*"ac 7h 7h")
    assert [each for each, _ in dialog.preview.arrange()[1]] == [card("AC"), *[card("7H")] * 2]
    assert "the 7♥ is there twice" in dialog.remark.text()
    assert "the seven of hearts is there twice" in dialog.remark.accessibleName()
    arrangement, cards = dialog.preview.arrange()
    picture = dialog.preview.grab().toImage()
    edges = [at + QPointF(0, arrangement.card.height() / 2) for _, (at, _) in cards]
    assert [picture.pixelColor(at.toPoint()) == RED for at in edges] == [False, True, True]
    player.button("Play these cards")
    assert player.dialog is dialog
    dialog.field.setFocus()
    player.keys("Ctrl+A")
    type_lines(player, "\n".join([first, *others[:-1]]))
    assert "needs 4 rows, not 3" in dialog.remark.text()
    player.keys(*others[-1])
    assert dialog.remark.text() == "Pardon!, Normal, round 1 of 3."
    assert dialog.preview.game == LAYOUT
    player.keys("Shift+Return", *"shuffles left: 1", "Return")
    assert (player.dialog, player.game.position.places) == (None, LAYOUT.position.places)
    assert player.game.position.shuffles_left == 1
    assert player.window.windowTitle() == "Pardon!, Layout"


@pytest.mark.parametrize(
    ("on_table", "read_as"), [("montana", "montana"), ("pardon", "pardon"), ("canfield", "pardon")]
)
def test_bare_rows_are_montanas_only_while_it_is_on_the_table(player, on_table, read_as):
    rows, wanted = str(deal("montana", 26).position), deal(read_as, 26).position.places
    player.start(deal(on_table, 1))
    paste(player, rows)
    assert player.game.position.places == wanted
    player.start(deal(on_table, 1))
    player.keys("Ctrl+Shift+D")
    paste(player, rows)
    assert player.dialog.remark.text() == f"{GAMES[read_as].title}, Normal, round 1 of 3."
    player.keys("Return")
    assert player.game.position.places == wanted


def test_a_file_of_bare_rows_is_montanas_only_if_the_arguments_say_so(player, tmp_path):
    file = tmp_path / "rows.txt"
    file.write_text("\n".join(str(deal("montana", 26).position).splitlines()[:4]))
    for flags, rules in [
        (["--game", "montana"], GAMES["montana"]()),
        ([], GAMES["pardon"]()),
        (["--difficulty", "addiction"], GAMES["montana"].of("addiction")),
    ]:
        obey(Request.parse("pardon-qt", [str(file), *flags]), player.window)
        assert player.game.rules == rules


def test_a_first_word_is_not_faulted_until_it_is_entered(player):
    player.keys("Ctrl+Shift+D", *"res")
    assert player.dialog.remark.text() == ""
    player.keys("Return")
    assert "no line of cards" in player.dialog.remark.text()


def test_typed_cards_get_the_chosen_rules_and_are_there_again_to_be_changed(player):
    choose(player.model, GAMES["canfield"].of("easy"))
    wanted = deal("canfield", 5, "easy").position
    player.keys("Ctrl+Shift+D")
    paste(player, str(wanted))
    player.keys("Return")
    assert player.game.layout == wanted
    player.keys("Ctrl+Shift+D")
    assert player.dialog.field.toPlainText() == str(wanted)


def test_the_dialog_begins_with_the_rules_on_the_table_and_its_hidden_cards_are_an_aid(player):
    game = player.start(deal("canfield", 5, draw=1))
    player.keys("Ctrl+Shift+D")
    assert player.session.record.aided
    assert player.dialog.remark.text() == "Canfield, Custom (Cards per turn: 1), pass 1."
    player.keys("Return")
    assert player.game.layout == game.position


def test_another_game_is_chosen_and_its_form_is_filled_in(player):
    player.keys("Ctrl+Shift+D")
    player.button("Montana")
    player.dialog.field.setFocus()
    wanted = deal("montana", 26).position
    type_lines(player, "\n".join(str(wanted).splitlines()[:4]))
    assert player.game.layout.places == wanted.places
    player.keys("Ctrl+Shift+D")
    player.button("Clear")
    assert player.dialog.field.toPlainText().split() == [
        "row",
        "1:",
        "row",
        "2:",
        "row",
        "3:",
        "row",
        "4:",
    ]


def test_the_dialog_writes_the_words_and_letters_of_the_window(player):
    player.choose(language="de")
    player.keys("Ctrl+Shift+D")
    text = player.dialog.field.toPlainText()
    assert text.endswith(tr("Shuffles left: {count}", count=2))
    assert "BC" in text
    assert player.dialog.preview.game.position.places == player.game.position.places


@pytest.mark.parametrize("name", ["pardon: stuck", "montana: stuck"])
def test_the_next_round_of_real_cards_is_typed_behind_the_runs(player, name):
    stuck = player.start(as_layout(case(name))).position
    after = stuck.play(SHUFFLE)
    assert player.window._pointer_watch.way_out is WayOut.NONE  # Leaving invents no reshuffle.
    player.button("Enter the next round…")
    for row, length in zip(after.rows, stuck.runs, strict=True):
        player.keys(*" ".join(map(str, row[length + 1 :])), "Return")
    assert (player.dialog, player.game.layout.places) == (None, after.places)
    assert player.game.position.round == stuck.round + 1


def test_the_verdict_and_the_solution_for_real_cards_end_with_the_round(player):
    player.choose(show_verdict=True)
    player.start(api.loads(str(deal("pardon", 14).position)))
    player.wait(lambda: player.model.advisor.verdict is not None)
    told = str(player.model.advisor.verdict)
    player.keys("Ctrl+B")
    player.wait(lambda: player.message.startswith("No win was found in this round"))
    player.keys("Ctrl+L")
    player.wait(lambda: player.game.moves)
    assert player.message == f"{told}."
    assert SHUFFLE not in player.game.moves
    assert f"at most {player.game.positions[-1].placed} of 52" in told
    player.model.shown.study.seek(len(player.game.moves))
    player.button("Enter the next round…")
    assert player.dialog.field.toPlainText().endswith("shuffles left: 1")


def test_a_layout_is_played_resumed_restarted_and_copied_and_counts_for_nothing(player):
    won = case("pardon: won")
    start = as_layout(won.seek(won.cursor - 2))
    paste(player, api.dumps(start))
    player.play(won.moves[-2])
    player.reopen()
    assert player.game == start.play(won.moves[-2])
    player.keys("Ctrl+R", "Ctrl+C")
    assert api.loads(QApplication.clipboard().text()) == start
    for move in won.moves[-2:]:
        player.play(move)
    assert "does not count" in player.banner
    assert player.model.storage.ask(statistics.summaries) == []
    player.keys("Ctrl+N", "Ctrl+I")
    lists = player.dialog.lists
    assert [lists.recent.topLevelItem(0).text(n) for n in (1, 3)] == ["Layout", "not counted"]
    player.button("Play again")
    assert (player.game, player.session.record.untouched) == (start, True)


def test_the_dialog_takes_a_pasted_table_and_leaves_out_a_book_and_a_file(player, tmp_path):
    player.keys("Ctrl+Shift+D")
    paste(player, str(LAYOUT.position))
    paste(player, "7H " * 4000)
    assert player.dialog.remark.text() == "That text is far too long for a table of cards."
    file = QMimeData()
    file.setUrls([QUrl.fromLocalFile(tmp_path / "table.txt")])
    player.dialog.field.insertFromMimeData(file)
    assert player.dialog.remark.text().startswith("To open a file")
    player.keys("Return")
    assert player.game == LAYOUT


def test_text_is_dropped_and_a_file_is_named_with_its_difficulty(player, tmp_path):
    data = QMimeData()
    data.setText(str(LAYOUT.position))
    player.drop(data)
    assert player.game == LAYOUT
    file = tmp_path / "deal.json"
    file.write_text(json.dumps(canfield_table(1, 13)))
    obey(Request.parse("pardon-qt", [str(file), "--difficulty", "easy"]), player.window)
    assert player.game == api.loads(file.read_text(), "easy")


def test_a_layout_is_not_taken_for_the_deal_of_its_number(player):
    player.start(deal("pardon", 1))
    player.session.aid()
    player.start(LAYOUT)
    assert not player.session.record.aided
    any_move(player.model)
    player.session.request("pardon", 1, None)
    assert player.game == deal("pardon", 1)
    assert player.message == "You have left your layout; Undo brings it back."
    any_move(player.model)
    record = player.session.record
    assert (record.counts, record.repeated) == (True, False)
    player.start(LAYOUT)
    assert player.game == LAYOUT


def test_the_same_layout_again_is_a_restart_and_the_banner_names_no_deal(player):
    player.start(deal("pardon", 2))
    any_move(player.model)
    earlier = player.session.record.id
    player.start(LAYOUT)
    any_move(player.model)
    record = player.session.record
    player.start(LAYOUT)
    assert (player.session.record, player.game.cursor) == (record, 0)
    player.session.take_up(earlier)
    assert "your game in progress, a layout" in player.banner


def test_new_rules_keep_an_untouched_layout_and_wait_if_they_lack_its_round(player):
    player.start(LAYOUT)
    choose(player.model, GAMES["pardon"].of("easy"))
    assert (player.game.layout.places, player.game.rules.shuffles) == (LAYOUT.position.places, 4)
    late = player.start(odd_ones()["Pardon!, second round"])
    choose(player.model, GAMES["pardon"].of("expert"))
    assert (player.game, player.banner) == (late, "The new rules apply from the next deal.")
    lost = player.start(odd_ones()["Canfield, lost"])
    choose(player.model, lost.rules.of(typed=(lost.rules.values | {"passes": 9}).items()))
    assert player.game.layout.describe() == lost.layout.describe()


@pytest.mark.parametrize("name", list(odd_ones()))
def test_a_table_that_no_deal_gives_is_drawn_resumed_hinted_and_reviewed(player, name):
    game = odd_ones()[name]
    paste(player, api.dumps(game))
    player.reopen()
    assert player.game == game
    player.keys("h")
    if game.position.moves:
        any_move(player.model)
        player.keys("Ctrl+E")
        player.wait(lambda: player.model.shown.review.complete)
        player.keys("Ctrl+R")
    else:
        assert player.banner
        assert player.window.menu_actions.review not in player.window.banner.notice[1]
    player.settle()
    arrangement, room = player.scene.arrangement, QRectF(player.view.rect())
    cards = [each for each in DECK if each.rank != ACE or game.rules.game != "montana"]
    assert sorted(arrangement.placements) == cards
    assert all(
        room.contains(QRectF(at, arrangement.card)) for at, _ in arrangement.placements.values()
    )
    for strip in (each for each in arrangement.prints if isinstance(each, OpenStock)):
        assert all(strip.rect.contains(small.rect) for small in strip.cards)
    if reserve := getattr(game.position, "reserve", ()):
        board = next(each.rect for each in arrangement.prints if type(each).__name__ == "Board")
        assert not board.intersects(QRectF(arrangement.placements[reserve[0]].at, arrangement.card))
