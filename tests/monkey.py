"""Shakes the real window with seeded input: python -m tests.monkey STEPS [SEED]"""

import gc
import os
import random
import sys
import tempfile
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
from PySide6.QtCore import QEvent, QPoint, qInstallMessageHandler
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from pardon_qt.engine.cards import DECK
from pardon_qt.engine.game import GAMES
from pardon_qt.model.options import CHOICES, Options
from tests.decks import drawing, write_deck
from tests.helpers import case
from tests.ui.player import RIGHT, Player

KEYS = [*"1234tsrwf" * 3, "h", "Left", "Right", "Up", "Down", "Return", "Space", "Esc", "Tab"]
KEYS += ["Ctrl+Z", "Ctrl+Y"] * 3 + ["Ctrl+1", "Ctrl+2", "Ctrl+F"]
RARE_KEYS = ["Ctrl+N", "Ctrl+R", "Ctrl+T", "Ctrl+B", "Ctrl+C", "Ctrl+V", "F9", "F11"]
RARE_KEYS += [
    "Ctrl+E",
    "Ctrl+L",
    "Ctrl+Return",
    "Backspace",
    "p",
    "Ctrl+I",
    "Ctrl+,",
    "Ctrl+D",
    "F1",
]
ENDINGS = [case("pardon: won", back=2), case("canfield: won", back=9), case("pardon: stuck")]


class Monkey:
    def __init__(self, player, seed):
        self.player, self.dice = player, random.Random(seed)
        self.holding = False
        self.weights = {
            self.move: 30,
            self.click: 15,
            self.drag: 10,
            self.key: 30,
            self.command: 2,
            self.button: 2,
            self.resize: 1,
            self.choose: 1,
            self.pause: 1,
        }

    def step(self):
        player = self.player
        self.dice.choices(list(self.weights), self.weights.values())[0]()
        QApplication.processEvents()
        if player.dialog is not None:
            player.dialog.reject()
            player.follow_focus()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        self.check()

    def check(self):
        player, game = self.player, self.player.session.game
        assert sorted(player.scene.layout.placements) == list(DECK)
        stored = player.model.storage.history.db.execute(
            "SELECT deal, moves, cursor FROM games JOIN tables USING (id)"
            " ORDER BY shown DESC LIMIT 1"
        )
        assert stored.fetchall() == [(game.deal, " ".join(map(str, game.moves)), game.cursor)]
        if not (player.scene.flights.busy or self.holding):
            player.check_table()

    def somewhere(self):
        if self.dice.random() < 0.8:
            return self.player.point(self.dice.choice(self.player.scene.layout.spots))
        table = self.player.view.geometry()
        x, y = self.dice.randrange(table.width()), self.dice.randrange(table.height())
        return table.topLeft() + QPoint(x, y)

    def move(self):
        if moves := list(self.player.scene.layout.routes):
            self.player.play(self.dice.choice(moves))

    def click(self):
        player = self.player
        right_click = lambda point: player.click(point, RIGHT)  # noqa: E731
        self.dice.choice([player.click, player.double_click, right_click])(self.somewhere())

    def drag(self):
        """Half a drag, so that other steps come in between."""
        if self.holding:
            self.player.release(self.somewhere())
        else:
            self.player.hold(self.somewhere(), self.somewhere())
        self.holding = not self.holding

    def key(self):
        self.player.keys(self.dice.choice(KEYS))

    def command(self):
        player = self.player
        others = [lambda: player.start(ending)] * 2
        ending, choice = self.dice.choice(ENDINGS), self.dice.choice(RARE_KEYS + others)
        player.keys(choice) if isinstance(choice, str) else choice()

    def button(self):
        window = self.player.window
        buttons = [b for b in window.findChildren(QAbstractButton) if b.isVisible() and b.text()]
        if buttons:
            self.player.click(self.dice.choice(buttons).mapTo(window, QPoint(8, 8)))

    def resize(self):
        self.player.window.showNormal()
        self.player.window.resize(self.dice.randint(480, 1100), self.dice.randint(340, 800))

    @cached_property
    def decks(self):
        """Ours, a tall and a wide one, and one that has gone."""
        self._folder = TemporaryDirectory()
        folder = Path(self._folder.name)
        drawn = [write_deck(folder / f"{high}.svg", drawing(height=high)) for high in (156, 73)]
        return "", *drawn, str(folder / "gone.svg")

    def choose(self):
        name, kind = self.dice.choice(Options._fields), self.dice.choice(list(GAMES.values()))
        value = self.dice.choice((CHOICES | {"deck": self.decks}).get(name, (True, False, False)))
        rules = kind.of(self.dice.choice(list(kind.difficulties)))
        settings = self.player.model.settings
        settings.change(settings.options._replace(**{name: value}), {kind.game: rules})

    def pause(self):
        QTest.qWait(self.dice.choice([20, 20, 350]))


def main(steps, seed=1):
    faults = []
    sys.excepthook = lambda *fault: faults.append(fault[1]) or sys.__excepthook__(*fault)
    qInstallMessageHandler(lambda _, __, text: "This plugin" in text or faults.append(text))
    application = QApplication(["monkey", "-platform", "offscreen"])
    random.seed(seed)  # for the deals
    monkey = Monkey(Player(None), seed)
    for step in range(1, steps + 1):
        monkey.step()
        assert not faults, (step, faults)
        if step % (steps // 10) == 0:
            gc.collect()
            print(f"{step} steps: {psutil.Process().memory_info().rss / 1e6:.0f} MB", flush=True)
    monkey.player.quit()
    application.shutdown()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["PARDON_QT_HOME"]:
        main(*map(int, sys.argv[1:]))
