"""What the window does differently by system and by input device."""

import subprocess
import sys

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QSystemTrayIcon

from pardon_qt.engine.base import Status
from pardon_qt.ui.desktop.system import System
from tests.helpers import ROOT, case, deal

LEAVE = "No card can move. To reshuffle, move the pointer out of the window, or press S."
CHOOSE = "No card can move. Choose Reshuffle, or press S."


@pytest.fixture
def stuck(player):
    player.window.resize(600, 400)
    player.start(case("pardon: stuck"))
    assert player.banner == LEAVE
    return player


def test_the_banner_does_not_advise_leaving_when_that_is_switched_off(stuck):
    stuck.choose(reshuffle_on_leave=False)
    assert stuck.banner == CHOOSE


def test_the_banner_does_not_advise_leaving_in_a_game_that_was_only_taken_up(stuck):
    stuck.keys("ctrl+z", "1", "2", "3", "4")  # With a move of the player's, the game is kept.
    assert stuck.banner == LEAVE
    number = stuck.session.record.id
    stuck.start(deal("pardon", 2))
    stuck.session.take_up(number)
    assert stuck.session.table.waiting is not None
    assert stuck.banner == CHOOSE


def test_the_banner_follows_the_room_around_the_window(stuck, qtbot):
    stuck.window.setGeometry(stuck.window.screen().virtualGeometry())
    qtbot.waitUntil(lambda: stuck.banner == CHOOSE)
    stuck.window.resize(600, 400)
    qtbot.waitUntil(lambda: stuck.banner == LEAVE)


def tap(player, point):
    device, handle = QTest.createTouchDevice(), player.window.windowHandle()
    QTest.touchEvent(handle, device, False).press(0, point, handle).commit()
    QApplication.processEvents()
    QTest.touchEvent(handle, device, False).release(0, point, handle).commit()


def test_the_banner_follows_the_last_device(stuck, qtbot):
    tap(stuck, stuck.view.mapTo(stuck.window, QPoint(3, 3)))
    qtbot.waitUntil(lambda: stuck.banner == CHOOSE)
    stuck.hover(QPoint(200, 200))
    qtbot.waitUntil(lambda: stuck.banner == LEAVE)


def test_the_first_tap_reaches_the_banners_button(stuck):
    QApplication.processEvents()
    button = stuck.window.banner.buttons[0]
    tap(stuck, button.mapTo(stuck.window, button.rect().center()))
    assert stuck.game.status is Status.PLAYING


@pytest.mark.parametrize("platform", ["xcb", "windows", "cocoa"])
def test_on_macos_the_tray_icon_only_opens_its_menu_and_the_dock_shows_the_table(
    player, monkeypatch, platform
):
    monkeypatch.setattr(
        "pardon_qt.ui.desktop.system.QGuiApplication.platformName", lambda: platform
    )
    monkeypatch.setattr(QSystemTrayIcon, "isSystemTrayAvailable", lambda: True)
    monkeypatch.setattr(QSystemTrayIcon, "setVisible", lambda *_: None)
    player.keys("F9")
    window, macos = player.window, platform == "cocoa"
    assert (System.current() is System.MACOS) == macos
    window.accessory.tray.activated.emit(QSystemTrayIcon.ActivationReason.Trigger)
    assert window.isVisible() == macos
    window.hide()
    QApplication.instance().applicationStateChanged.emit(Qt.ApplicationState.ApplicationActive)
    assert window.isVisible() == macos


AS_ON_MACOS = """
import sys
from PySide6.QtCore import Qt
from PySide6.QtGui import QStyleHints
from pardon_qt.app.application import Application
sys.platform, sys.argv = "darwin", ["/venv/bin/pardon-qt", "a.pardon"]
asked = []
QStyleHints.setTabFocusBehavior = lambda _, behaviour: asked.append(behaviour)
application = Application()
assert asked == [Qt.TabFocusBehavior.TabFocusAllControls]
assert application.arguments()[1:] == sys.argv
"""


def test_on_macos_qt_knows_the_launcher_and_tab_stops_at_buttons():
    subprocess.run([sys.executable, "-c", AS_ON_MACOS], cwd=ROOT, check=True, timeout=60)
