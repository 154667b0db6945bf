"""What opens and closes again leaves no object behind."""

import gc
from collections import Counter

import pytest
from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication, QGraphicsItem

from pardon_qt.ui.table.cards import CardPictures
from tests.helpers import deal
from tests.ui.player import play_until_lost


def census(player):
    """Qt's objects in the window, and those that only Python still holds."""
    player.view.redraw()  # Cards in the air have no marks.
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect()
    kinds = (QObject, QGraphicsItem, CardPictures)
    held = [each for each in gc.get_objects() if issubclass(type(each), kinds)]
    ours = [each for each in held if type(each).__module__.startswith("pardon_qt")]
    things = [*player.window.findChildren(QObject), *player.scene.items(), *ours]
    return Counter(type(each).__name__ for each in things)


def left_behind(player, round_trip):
    round_trip()  # Some parts are made when they are first needed, and then stay.
    before = census(player)
    round_trip()
    return census(player) - before


def lose(player):
    """The banner gets one more figure when the solver has been through the game."""
    play_until_lost(player, 26)
    player.wait(lambda: player.session.record.figures is not None)


@pytest.mark.parametrize(
    "names", ["calendar deal_number statistics learn", "options real_cards rules save"]
)
def test_dialogs(player, names):
    def open_and_close():
        for name in names.split():
            getattr(player.window.menu_actions, name).trigger()
            player.dialog.reject()
            player.follow_focus()

    assert not left_behind(player, open_and_close)


def test_the_question_before_a_reset(player):
    def ask_and_cancel():
        player.button("Reset…")
        player.button("Cancel")

    lose(player)
    player.keys("Ctrl+I")
    assert not left_behind(player, ask_and_cancel)
    player.dialog.reject()


def test_a_review_with_its_banners(player):
    def review():
        player.keys("Ctrl+E")
        assert player.window.review is not None
        player.keys("Esc")

    lose(player)
    assert not left_behind(player, review)


def test_marks_and_the_pictures_of_other_sizes(player):
    def play_and_resize():
        player.play(next(iter(player.game.position.moves)))
        player.keys("Ctrl+Z")
        for size in ((700, 500), (1280, 800)):
            player.window.resize(*size)
            QApplication.processEvents()

    player.start(deal("pardon", 1))
    assert not left_behind(player, play_and_resize)
