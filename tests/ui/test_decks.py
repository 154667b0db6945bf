from pathlib import Path

import psutil
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QLineEdit

from pardon_qt.ui.art import installed
from tests.decks import colour, drawing, endless, write_deck
from tests.helpers import card, deal


@pytest.fixture(autouse=True)
def share(tmp_path, monkeypatch):
    share = tmp_path / "share"
    monkeypatch.setattr(installed, "_data_folders", lambda: [share])
    write_deck(share / "aisleriot/cards/old_town.svgz", drawing("{suit}_{rank}"))
    write_deck(share / "aisleriot/cards/broken.svg", "no deck")
    write_deck(share / "carddecks/a/Deck.svgz")
    index = "[KDE Backdeck]\nName=Plain\nName[de]=Schlicht\nSVG=Deck.svgz"
    write_deck(share / "carddecks/a/index.desktop", index)
    write_deck(share / "carddecks/without-picture/index.desktop", index)
    write_deck(share / "carddecks/damaged/index.desktop", b"\xff")
    return share


def looks(player):
    player.button("Options")
    return player.dialog.cards


def open_file(player, box, path):
    QTest.keyClick(box, Qt.Key.Key_End)
    assert not isinstance(player.dialog, QFileDialog)
    QTest.keyClick(box, Qt.Key.Key_Return)
    player.follow_focus()
    assert isinstance(player.dialog, QFileDialog)
    player.dialog.findChild(QLineEdit, "fileNameEdit").setText(path)
    player.button("Open")
    wait_for_the_drawing(player, box.loader)


def wait_for_the_drawing(player, loader):
    player.qtbot.waitUntil(lambda: loader.drawing is None, timeout=30_000)


def shows_the_drawn_deck(player):
    wait_for_the_drawing(player, player.window.deck_loader)
    at = player.scene.arrangement.placements[card("QH")].at.toPoint()
    seen = player.view.grab().toImage().pixelColor(at.x() + 20, at.y() + 20)
    return seen.name() == colour(card("QH"))


def test_installed_decks_are_named_in_the_language():
    names = ["Broken (Aisleriot)", "Old Town (Aisleriot)", "Schlicht (KPat)"]
    assert list(installed.installed_decks("de").values()) == names


def test_an_installed_deck_is_played_with_and_kept(player):
    player.start(deal("pardon", 1))
    player.pick(looks(player), "Plain (KPat)")
    assert not player.dialog.choices["back"].isEnabled()
    player.button("OK")
    assert shows_the_drawn_deck(player)
    player.reopen()
    assert shows_the_drawn_deck(player)
    player.pick(looks(player), "Large print")
    player.button("OK")
    assert (player.model.options.face, shows_the_drawn_deck(player)) == ("large", False)


def test_a_file_is_refused_and_taken_once_it_is_mended(player, tmp_path):
    path = write_deck(tmp_path / "Mine.svg", drawing().replace("queen_heart", "joker"))
    box = looks(player)
    open_file(player, box, path)
    assert box.remark.isVisible()
    assert box.remark.text().endswith("Mine.svg cannot be used: it lacks a card: queen of hearts.")
    assert box.currentText() == "Classic"
    open_file(player, box, write_deck(Path(path)))
    assert (box.currentText(), box.remark.isVisible()) == ("Mine.svg", False)
    player.button("OK")
    assert player.model.options.deck == path


def test_ours_stands_in_for_a_deck_that_has_gone(player, tmp_path):
    player.start(deal("pardon", 1))
    player.choose(deck=(path := write_deck(tmp_path / "Mine.svg")))
    Path(path).unlink()
    player.reopen()
    assert not shows_the_drawn_deck(player)
    assert "Mine.svg cannot be used: there is no such file" in player.banner
    assert player.model.options.deck == path


def test_the_preview_shows_ours_until_the_deck_is_drawn(player):
    box = looks(player)
    ours = player.dialog.preview.grab().toImage()
    QTest.keyClick(box, "p")
    assert (box.currentText(), box.remark.text()) == ("Plain (KPat)", "Drawing the cards…")
    assert player.dialog.preview.grab().toImage() == ours
    wait_for_the_drawing(player, box.loader)
    assert player.dialog.preview.grab().toImage() != ours
    assert not box.remark.isVisible()


def test_a_drawing_ends_with_the_next_choice_and_with_the_dialog(player, share):
    write_deck(share / "aisleriot/cards/slow.svg", endless())
    box = looks(player)
    for leave in (lambda: player.pick(box, "Classic"), lambda: player.button("Cancel")):
        player.pick(box, "Slow (Aisleriot)")
        process = psutil.Process(box.loader.drawing.processId())
        leave()
        assert not process.is_running()


def test_the_dialog_keeps_an_option_that_it_does_not_show(player):
    player.choose(show_clock=False)
    player.button("Options")
    del player.dialog.switches["show_clock"]
    player.button("OK")
    assert not player.model.options.show_clock
