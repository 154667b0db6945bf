import sys

from PySide6.QtCore import QMimeData, QRect, Qt, QUrl
from PySide6.QtWidgets import QApplication, QLabel, QLineEdit

from pardon_qt.app.crash_log import log_exceptions
from pardon_qt.engine import gamefile
from tests.helpers import DATA, case, deal


def name_file(player, path, button):
    player.dialog.findChild(QLineEdit).setText(str(path))
    player.button(button)


def test_a_saved_file_holds_the_moves_up_to_the_table_and_opens_again(player, tmp_path):
    player.start(case("pardon: stuck"))
    player.keys("Ctrl+Z", "Ctrl+S")
    name_file(player, tmp_path / "mine", "Save")
    player.keys("Ctrl+N", "Ctrl+O")
    name_file(player, tmp_path / "mine.pardon", "Open")
    assert player.game == case("pardon: stuck", back=1)


def test_a_file_that_cannot_be_saved_is_named(player, tmp_path):
    player.window.files.save(str(tmp_path / "gone" / "x.pardon"))
    assert "x.pardon cannot be saved" in player.banner


def test_a_game_is_copied_and_pasted(player):
    game = player.start(case("canfield: lost"))
    player.keys("Ctrl+C", "Ctrl+N", "Ctrl+1", "Ctrl+V")
    assert player.game == game


def test_pasted_nonsense_is_refused_as_plain_text_and_the_game_stays(player):
    game = player.start(case("pardon: stuck", back=1))
    QApplication.clipboard().setText('{"game": "<b>{x}</b>", "deal": 1}')
    player.keys("Ctrl+V")
    assert "'<b>{x}</b>'" in player.banner
    assert player.window.banner.findChild(QLabel).textFormat() is Qt.TextFormat.PlainText
    player.button("OK")
    assert (player.game, player.banner) == (game, "")


def test_what_the_system_says_of_a_file_is_translated(player, tmp_path):
    player.choose(language="de")
    player.window.files.open(str(tmp_path / "gone.pardon"))
    assert player.banner.endswith("gone.pardon: Datei oder Ordner nicht gefunden.")


def test_a_file_dropped_on_the_table_opens(player, monkeypatch):
    raised = []
    monkeypatch.setattr(player.window, "activateWindow", lambda: raised.append(True))
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(DATA / "format-1.pardon")])
    player.drop(data)
    assert (player.game, raised) == (gamefile.load(DATA / "format-1.pardon"), [True])


def test_the_next_start_has_both_tables_with_undo_and_redo(player):
    canfield = player.start(case("canfield: lost"))
    player.start(case("pardon: the first reshuffle"))
    player.keys("Ctrl+Z", "Ctrl+Z")
    pardon = player.game
    player.reopen()
    assert (player.game, player.dialog) == (pardon, None)
    player.check_table()
    player.button("Restart")
    assert player.game.position == deal("pardon", 1).position
    player.button("Canfield")
    assert player.game == canfield


def test_the_window_keeps_its_place_but_not_on_a_screen_that_is_gone(player):
    for place, kept in ((QRect(50, 60, 600, 500), True), (QRect(9000, 9000, 600, 500), False)):
        player.window.setGeometry(place)
        player.quit()
        player.open(size=None)
        assert player.window.screen().geometry().contains(player.window.geometry())
        assert (player.window.geometry() == place) is kept


def test_an_exception_is_logged_and_shown_once_and_play_goes_on(player, home, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    log_exceptions(player.model.problems)
    player.start(deal("canfield", 1))
    player.model.shown.changed.connect(lambda _: 1 / 0)
    player.keys("t")
    assert "Something went wrong" in player.banner
    player.button("OK")
    player.keys("t")
    assert (player.banner, player.played) == ("", ["turn", "turn"])
    assert (home / "pardon-qt.log").read_text().count("ZeroDivisionError") == 1


def test_a_complaint_passes_when_play_goes_on(player):
    player.window.files.open("missing.pardon")
    assert "missing.pardon" in player.banner
    player.start(case("pardon: won"))
    assert "won" in player.banner
