"""Plays in the real window. Events enter at the window's handle, as the system's do."""

import warnings

from PySide6.QtCore import QEvent, QPoint, QPointF, QSignalBlocker, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from pardon_qt.app.wiring import build_model
from pardon_qt.engine.base import Move, Status
from pardon_qt.engine.canfield import TURN
from pardon_qt.engine.grid import SHUFFLE
from pardon_qt.ui.games.registry import IN_A_LINE
from pardon_qt.ui.window import Window
from tests.helpers import card, deal, wander

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
PLAIN = Qt.KeyboardModifier.NoModifier


class Player:
    def __init__(self, qtbot):
        self.qtbot = qtbot
        self.open()

    def open(self, size=(1280, 800)):
        self.model = build_model()
        self.window = Window(self.model)
        self.session, self.view = self.model.session, self.window.view
        self.scene = self.view.table_scene
        if size:
            self.window.resize(*size)
        self.window.show()
        self.follow_focus()

    def quit(self):
        self.window.close()
        self.model.close()
        self.window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def start(self, game):
        self.session.start(game)
        if self.banner.startswith((str(self.scene.presenter.welcome), str(IN_A_LINE["pardon"]))):
            self.window.banner.present(None)
        self.view.redraw()
        return game

    def choose(self, **options):
        self.model.settings.change(self.model.options._replace(**options))

    def reopen(self):
        self.quit()
        self.open()

    def pick(self, box, text):
        """Chooses from a combo box with the keys."""
        QTest.keyClick(box, Qt.Key.Key_Home)
        for _ in range(box.findText(text)):
            QTest.keyClick(box, Qt.Key.Key_Down)
        assert box.currentText() == text

    @property
    def game(self):
        return self.model.game

    @property
    def played(self):
        return [str(move) for move in self.game.played]

    @property
    def message(self):
        return self.window.status.message.text()

    @property
    def banner(self):
        banner = self.window.banner
        return str(banner.notice) if banner.isVisible() else ""

    @property
    def dialog(self):
        return QApplication.activeModalWidget()

    def spot(self, what):
        """By a card's name, or by area and number."""
        if isinstance(what, str):
            return next(s for s in self.scene.arrangement.spots if s.hand[:1] == (card(what),))
        if len(what) == 2:
            return [s for s in self.scene.arrangement.spots if s.heap == what][-1]
        return what

    def point(self, what):
        if isinstance(what, QPoint):
            return what
        inside = self.spot(what).rect.topLeft() + QPointF(
            self.scene.arrangement.card.width() / 2, 8
        )
        return self.view.viewport().mapTo(self.window, inside.toPoint())

    def click(self, what, button=LEFT):
        QTest.mouseClick(self.window.windowHandle(), button, PLAIN, self.point(what))

    def double_click(self, what):
        QTest.mouseDClick(self.window.windowHandle(), LEFT, PLAIN, self.point(what))

    def hover(self, what):
        QTest.mouseMove(self.window.windowHandle(), self.point(what))

    def hold(self, what, to):
        QTest.mousePress(self.window.windowHandle(), LEFT, PLAIN, self.point(what))
        self.hover(to)

    def release(self, at):
        QTest.mouseRelease(self.window.windowHandle(), LEFT, PLAIN, self.point(at))

    def drag(self, what, to):
        to = self.point(to)
        self.hold(what, to)
        self.release(to)

    def drop(self, data):
        """Drops a file or text from another program."""
        for kind in (QDragEnterEvent, QDropEvent):
            with warnings.catch_warnings():  # Newer Qt prefers QPointF, which older Qt refuses.
                warnings.simplefilter("ignore", DeprecationWarning)
                event = kind(QPoint(400, 400), Qt.DropAction.CopyAction, data, LEFT, PLAIN)
            QApplication.sendEvent(self.window.windowHandle(), event)

    def keys(self, *keys):
        for key in keys:
            window = QApplication.focusWindow() or self.window.windowHandle()
            if len(key) == 1:
                QTest.keyClick(window, key)
            else:
                QTest.keySequence(window, QKeySequence(key))
                self.follow_focus()

    def button(self, text, inside=None):
        inside = inside or self.dialog or self.window
        buttons = [b for b in inside.findChildren(QAbstractButton) if b.isVisible()]
        button = next(b for b in buttons if b.text().replace("&", "") == text)
        QTest.mouseClick(button, LEFT, PLAIN, QPoint(10, button.height() // 2))
        self.follow_focus()

    def menu(self, title, action=None):
        """Opens a menu, and clicks the action if one is given. macOS has no Alt+letter for it."""
        bar = self.window.menuBar()
        heading = next(a for a in bar.actions() if a.text().replace("&", "") == title)
        self.click(bar.mapTo(self.window, bar.actionGeometry(heading).center()))
        menu = QApplication.activePopupWidget()
        assert menu, f"the menu {title} did not open"
        if action:
            place = menu.actionGeometry(action).center()
            QTest.mouseClick(menu.windowHandle(), LEFT, PLAIN, place)
        self.follow_focus()

    def follow_focus(self):
        QApplication.processEvents()
        window = self.dialog or self.window
        window.activateWindow()
        assert QTest.qWaitForWindowActive(window)

    def play(self, move):
        """Makes a move with the mouse."""
        move = Move.parse(move) if isinstance(move, str) else move
        if move == SHUFFLE:
            self.button("Reshuffle")
            return
        source, target = self.scene.arrangement.routes[move]
        if self.game.rules.game == "montana" and move.to:
            self.drag(source, target)
            return
        self.click(source)
        if move.to and move != TURN:
            self.click(target)

    def rush(self, moves):
        """Makes many moves quickly: the window is refreshed only for the last."""
        with QSignalBlocker(self.model.shown):
            for move in moves[:-1]:
                self.model.play(move)
        if moves:
            self.model.play(moves[-1])

    def wait(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=60_000)

    @property
    def figures(self):
        return self.window.status.figures.text()

    @property
    def verdict(self):
        return self.window.status.verdict.text()

    def settle(self):
        """Waits for the cards, and checks that each lies where the position says."""
        self.qtbot.waitUntil(lambda: not self.scene.flights.busy, timeout=20_000)
        self.check_table()

    def check_table(self):
        assert self.scene.presenter.position is self.game.position
        placements = self.scene.arrangement.placements
        shown = [item for item in self.scene.cards if item.isVisible()]
        assert len(placements) == len(shown) == self.game.rules.cards_to_place
        for item in shown:
            assert (item.rotation(), item.scale()) == (0, 1)
            assert (item.pos(), item.face_up) == placements[item.card], item.card
        assert [i.card for i in sorted(shown, key=lambda i: i.zValue())] == list(placements)


def play_until_lost(player, number):
    """A deal that can be won, played badly."""
    game = next(
        game
        for seed in range(99)
        if (game := wander(deal("pardon", number, "expert"), seed, 400)).status is Status.LOST
    )
    player.start(deal("pardon", number, "expert"))
    for move in game.moves:
        player.model.play(move)
