"""The felt is painted once, and again only where it changes."""

import pytest
from PySide6.QtWidgets import QApplication

from pardon_qt.engine.game import GAMES
from pardon_qt.ui.table import scene
from tests.helpers import deal


@pytest.mark.parametrize("game", GAMES)
def test_a_refresh_paints_no_felt(player, monkeypatch, game):
    player.choose(speed="off", show_seen_cards=True)
    player.start(deal(game, 1))
    player.window.refresh()
    player.view.grab()
    painted = []
    monkeypatch.setattr(scene, "paint_felt", lambda *given: painted.append(given))
    player.window.refresh()
    player.view.grab()
    assert not painted


def test_the_mended_felt_looks_like_a_new_one(player):
    def check():
        mended = player.view.grab().toImage()
        player.view.redraw()
        assert mended == player.view.grab().toImage()

    player.choose(speed="off", show_seen_cards=True, casino_score=True)
    player.window.resize(700, 560)
    for game in GAMES:
        player.session.start(deal(game, 2))
        check()
        for _ in range(4):
            player.model.play(player.game.position.moves[0])
            check()
    player.model.shown.open_review()
    check()


@pytest.mark.parametrize("speed", ["normal", "off"])
def test_a_card_that_is_painted_early_in_its_new_place_leaves_nothing_behind(player, speed):
    player.choose(speed=speed)
    player.start(deal("pardon", 1))
    QApplication.processEvents()
    player.model.play(player.game.position.moves[0])
    flights, window = player.scene.flights, player.window
    if flights.busy:
        QApplication.processEvents()
        flights.setCurrentTime(10_000)
    moved = player.scene.cards[player.game.played[0].card]
    player.view.viewport().repaint(moved.sceneBoundingRect().toRect())
    for _ in range(3):
        QApplication.processEvents()
    on_screen = window.screen().grabWindow(window.winId()).toImage()
    fresh = window.grab().toImage()
    assert on_screen.convertToFormat(fresh.format()) == fresh
