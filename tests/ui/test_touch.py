import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from pardon_qt.ui.table import pointer
from tests.helpers import case, deal
from tests.ui.player import LEFT, PLAIN

GAP = ("place", 15)  # it takes the 2H


@pytest.fixture(scope="module")
def screen(qapp):
    return QTest.createTouchDevice()


@pytest.fixture
def touch(player, screen):
    def touch(step, what):
        window = player.window.windowHandle()
        sequence = QTest.touchEvent(window, screen, False)
        getattr(sequence, step)(0, player.point(what), window)
        sequence.commit()

    player.start(deal("pardon", 1))
    # Qt would join a test's first touch and the last one of the test before to a double click.
    interval = QApplication.doubleClickInterval()
    QApplication.setDoubleClickInterval(0)
    yield touch
    QApplication.setDoubleClickInterval(interval)


def test_a_tap_plays_and_leaves_nothing_pointed_at(player, touch):
    touch("press", "2H")
    touch("release", "2H")
    assert (player.played, player.view.attention.pointer) == (["2H"], None)


def test_holding_looks_without_playing(player, touch, monkeypatch):
    monkeypatch.setattr(pointer, "HOLD_MS", 1)
    gap = player.spot(GAP).rect.toRect()
    before = player.view.grab(gap).toImage()
    touch("press", "2H")
    player.qtbot.wait(30)
    player.qtbot.waitUntil(lambda: player.view.grab(gap).toImage() != before)
    touch("release", "2H")
    assert (player.played, player.view.grab(gap).toImage()) == ([], before)


@pytest.mark.parametrize("start", ["2H", GAP])
def test_sliding_off_cancels(player, touch, start):
    for step, what in (("press", start), ("move", "KS"), ("release", "KS")):
        touch(step, what)
    assert (player.played, player.message) == ([], "")
    player.settle()


def test_a_finger_drags_a_card(player, touch):
    for step, what in (("press", "2H"), ("move", GAP), ("release", GAP)):
        touch(step, what)
    assert player.played == ["2H"]


def test_the_banners_buttons_are_high_enough_for_a_finger(player):
    player.window.resize(480, 340)
    player.start(case("pardon: stuck"))
    assert player.window.banner.buttons[0].height() >= 44


def test_the_wheel_and_shift_do_not_end_a_drag(player):
    player.start(deal("pardon", 1))
    player.hold("2H", GAP)
    at, phase = QPointF(player.point(GAP)), Qt.ScrollPhase.NoScrollPhase
    wheel = QWheelEvent(at, at, QPoint(), QPoint(0, 120), LEFT, PLAIN, phase, False)
    QApplication.sendEvent(player.window.windowHandle(), wheel)
    QTest.keyClick(player.window.windowHandle(), Qt.Key.Key_Shift)
    player.release(GAP)
    assert player.played == ["2H"]
