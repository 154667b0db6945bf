"""The text size and the colour scheme, and that no text is cut."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from pardon_qt.model.settings.options import Options
from pardon_qt.ui.widgets.style import is_dark
from tests.helpers import case, deal
from tests.ui import tour
from tests.ui.player import LEFT, PLAIN


@pytest.fixture(autouse=True)
def usual_looks_afterwards(fake_solver, player):
    """They belong to the application, which outlives a test."""
    yield
    player.model.settings.change(Options())


@pytest.mark.parametrize(
    ("walk", "text_size", "size"),
    [
        (tour.tables, 100, (640, 950)),
        (tour.tables, 200, (640, 950)),
        (tour.tables, 200, (1024, 640)),
        (tour.dialogs, 200, (1024, 640)),
    ],
)
def test_no_label_is_cut_in_german(player, walk, text_size, size):
    player.choose(language="de", speed="off", text_size=text_size)
    player.window.resize(*size)
    cut = {name: tour.cut_texts(tour.front(player)) for name in walk(player)}
    assert {name: texts for name, texts in cut.items() if texts} == {}


def test_a_text_size_holds_everywhere_at_once_and_is_kept(player):
    def sizes():
        window = tour.front(player)
        parts = window.menuBar(), window.menuBar().findChild(QMenu), window.toolbar.chooser
        parts += window.status.message, window.status.figures, window.banner.buttons[0]
        for part in parts:
            part.ensurePolished()
        return [part.font().pointSizeF() for part in parts]

    player.window.resize(740, 700)
    player.start(case("pardon: stuck"))
    before = sizes()
    player.keys("Ctrl+,")
    player.pick(player.dialog.choices["text_size"], "200%")
    player.button("OK")
    assert sizes() == pytest.approx([2 * size for size in before])
    player.reopen()
    assert player.model.options.text_size == 200
    assert QApplication.font().pointSizeF() == pytest.approx(2 * before[0])


def test_a_size_between_the_usual_ones_outlasts_the_dialog(player):
    player.choose(text_size=130)
    player.reopen()
    player.keys("Ctrl+,")
    player.button("OK")
    assert player.model.options.text_size == 130


def test_dark_and_light_hold_at_once_and_the_system_gets_its_colours_back(player):
    palette, felt = player.window.palette(), player.scene.felt
    for scheme in ("dark", "light", "dark"):
        player.choose(scheme=scheme)
        assert is_dark(tour.front(player).palette()) is (scheme == "dark")
    assert player.scene.felt.lightness() < felt.lightness()
    player.choose(scheme="system")
    assert (tour.front(player).palette(), player.scene.felt) == (palette, felt)


def test_the_cards_stay_where_they_are_when_a_long_message_goes(player):
    player.window.resize(640, 480)
    player.start(deal("pardon", 1))
    usual = tour.front(player).view.height()
    player.window.tell("a very long message " * 12)
    lower = tour.front(player).view.height()
    player.play(player.game.position.moves[0])
    assert (player.message, tour.front(player).view.height()) == ("", lower)
    player.keys("F2")
    assert tour.front(player).view.height() == usual > lower


def test_a_click_on_a_switchs_words_turns_it_and_enter_keeps_that(player):
    player.keys("Ctrl+,")
    player.button("Table")
    dialog, row = player.dialog, player.dialog.switches["show_clock"].parentWidget()
    QTest.mouseClick(dialog.windowHandle(), LEFT, PLAIN, row.mapTo(dialog, QPoint(20, 12)))
    player.keys("Return")
    assert player.model.options == Options(show_clock=False)
