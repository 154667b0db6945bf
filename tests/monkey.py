"""Shakes the real window with seeded input: python -m tests.monkey STEPS [SEED]"""

import gc
import os
import random
import re
import sys
import tempfile
from collections import Counter
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
from PySide6.QtCore import QEvent, QObject, QPoint, Qt, qInstallMessageHandler
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from pardon_qt.engine.game import GAMES
from pardon_qt.model.settings.options import CHOICES, Options
from pardon_qt.ui.dialogs.calendar import CalendarDialog
from pardon_qt.ui.dialogs.learn import LearnDialog
from pardon_qt.ui.dialogs.real_cards import RealCardsDialog
from tests.decks import drawing, write_deck
from tests.helpers import case, deal, wander
from tests.layouts import odd_ones
from tests.ui.player import LEFT, RIGHT, Player

KEYS = [*"1234tsrwf" * 3, "h", "Left", "Right", "Up", "Down", "Return", "Space", "Esc", "Tab"]
KEYS += ["Ctrl+Z", "Ctrl+Y"] * 3 + ["Ctrl+1", "Ctrl+2", "Ctrl+3", "Ctrl+F", "n", "9"]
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
    "Ctrl+Shift+D",
    "F1",
]
ENDINGS = [case("pardon: won", back=2), case("canfield: won", back=9), case("pardon: stuck")]
ENDINGS += [case("montana: won", back=2), case("montana: two first places open")]
ENDINGS += [case("montana: stuck straight after a reshuffle")]
DIALOG_KEYS = ["Left", "Right", "Up", "Down", "PgUp", "PgDown", "Home", "End", "Tab", "Return"]
EXERCISES = {"Puzzles, level {level}": "puzzle", "Your mistakes": "own mistake"}
EXERCISES |= {"Try again": "mistake of a review"}
STUDY_BUTTONS = ["restart", "undo", "redo", "play_or_pause", "hint", "own_line", "play_on"]
STUDY_BUTTONS += ["own_game", "try_again", "show_the_way", "next_exercise"]
# A long run that misses one of these has not shaken it.
PLACES = ["Learn", "lesson", *EXERCISES.values(), "exercise solved", "exercise failed"]
PLACES += [f"study: {name}" for name in STUDY_BUTTONS]
PLACES += ["review: again", "review: watch", "review: next", "review: chart"]
PLACES += ["calendar", "deal from the calendar", "deck in Options", "deck on the table"]
PLACES += ["layout typed", "layout on the table", "layout studied"]
PLACES += [*GAMES, "first place chosen"]


class Monkey:
    def __init__(self, player, seed):
        self.player, self.dice = player, random.Random(seed)
        self.holding = False
        self.reached = Counter(dict.fromkeys(PLACES, 0))
        self._states, self._studying = set(), False
        for name in STUDY_BUTTONS:
            action = getattr(player.window.menu_actions, name)
            action.triggered.connect(lambda *_, name=name: self._note_button(name))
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
            self.learn: 2,
            self.study: 8,
            self.solve: 3,
            self.calendar: 0.7,
            self.deck: 0.5,
            self.lose: 0.3,
            self.layout: 1,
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
        self._note_states()

    def _note_button(self, name):
        self.reached[f"study: {name}"] += self._studying

    def _note_states(self):
        """Each counts when it begins, and not for every step that it lasts."""
        model, states = self.player.model, set()
        if (practice := model.shown.practice) is not None:
            kind = EXERCISES.get(practice.course.title.template, "lesson")
            ruling = {True: "exercise solved", False: "exercise failed"}.get(practice.ruling.right)
            states |= {(name, practice, practice.index) for name in (kind, ruling) if name}
        states.add((model.game.rules.game,))
        if (selected := self.player.view.attention.selected) is not None and not selected.hand:
            states.add(("first place chosen",))
        if model.options.deck:
            states.add(("deck on the table", model.options.deck))
        if (layout := model.game.layout) is not None:
            states.add(("layout studied" if model.shown.study else "layout on the table", layout))
        self.reached.update(state[0] for state in states - self._states)
        self._states, self._studying = states, model.shown.study is not None

    def check(self):
        player, game = self.player, self.player.session.game
        assert len(player.scene.arrangement.placements) == player.game.rules.cards_to_place
        stored = player.model.storage.store.history.db.execute(
            "SELECT deal, moves, cursor FROM games JOIN tables USING (id)"
            " ORDER BY shown DESC, tables.game != 'pardon' LIMIT 1"
        )
        assert stored.fetchall() == [(game.deal, " ".join(map(str, game.moves)), game.cursor)]
        if not (player.scene.flights.busy or self.holding):
            player.check_table()

    def somewhere(self):
        if self.dice.random() < 0.8:
            return self.player.point(self.dice.choice(self.player.scene.arrangement.spots))
        table = self.player.view.geometry()
        x, y = self.dice.randrange(table.width()), self.dice.randrange(table.height())
        return table.topLeft() + QPoint(x, y)

    def move(self):
        if moves := list(self.player.scene.arrangement.routes):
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
        if buttons := [button for button in buttons_of(self.player.window) if button.text()]:
            self.press(self.dice.choice(buttons))

    def press(self, button):
        self.player.click(button.mapTo(self.player.window, QPoint(8, 8)))

    def open(self, keys):
        """The dialog, unless a menu or a drag has taken the keys."""
        self.player.keys(keys)
        return self.player.dialog

    def stir(self, dialog, steps):
        """Clicks and types in a dialog, and tells whether that has accepted it."""
        accepted = []
        dialog.accepted.connect(lambda: accepted.append(True))
        for _ in range(steps):
            if self.player.dialog is not dialog:
                break
            if self.dice.random() < 0.3:
                self.player.keys(self.dice.choice(DIALOG_KEYS))
            else:
                QTest.mouseClick(self.dice.choice(buttons_of(dialog)), LEFT)
                self.player.follow_focus()
        return bool(accepted)

    def learn(self):
        if isinstance(dialog := self.open("Ctrl+Shift+L"), LearnDialog):
            self.reached["Learn"] += 1
            if self.dice.random() < 0.3:  # own mistakes come last, and would be one choice of many
                QTest.mouseClick(buttons_of(dialog)[-1], LEFT)
                self.player.follow_focus()
            else:
                self.stir(dialog, 6)

    def calendar(self):
        if isinstance(dialog := self.open("Ctrl+Shift+T"), CalendarDialog):
            self.reached["calendar"] += 1
            self.reached["deal from the calendar"] += self.stir(dialog, 10)

    def layout(self):
        """An odd table or the one on view, pasted into the window or into the dialog."""
        game = self.dice.choice([*odd_ones().values(), self.player.game])
        QApplication.clipboard().setText(str(game.position))
        if self.dice.random() < 0.5:
            self.player.keys("Ctrl+V")
        elif isinstance(dialog := self.open("Ctrl+Shift+D"), RealCardsDialog):
            self.player.keys("Ctrl+V")
            for key in self.dice.choices(["Up", "Backspace", "7", " "], k=self.dice.randint(0, 3)):
                self.player.keys(key)
                dialog.repaint()
            self.reached["layout typed"] += dialog.preview.game is not None
            self.player.keys("Return")

    def deck(self):
        """Through the list in Options, with the last chosen file in it."""
        settings = self.player.model.settings
        settings.change(settings.options._replace(deck=self.dice.choice(self.decks)))
        if (box := getattr(dialog := self.open("Ctrl+,"), "cards", None)) is not None:
            for key in self.dice.choices([Qt.Key.Key_Up, Qt.Key.Key_Down], k=3):
                QTest.keyClick(box, key)
            self.reached["deck in Options"] += 1
            dialog.accept()
            self.player.follow_focus()

    def study(self):
        """A button of the study table, its banner or its review."""
        window = self.player.window
        if self.player.model.shown.study is None:
            if self.dice.random() < 0.2:
                self.player.keys(self.dice.choice(["Ctrl+E", "Ctrl+B", "Ctrl+L"]))
        elif (panel := window.review) is not None and self.dice.random() < 0.5:
            name = self.dice.choice(["again", "again", "watch", "next", "chart"])
            if (part := getattr(panel.sheet, name)).isVisible():
                self.player.click(part.mapTo(window, part.rect().center()))
                self.reached[f"review: {name}"] += 1
        elif buttons := buttons_of(window.study_bar) + buttons_of(window.banner) * 3:
            self.press(self.dice.choice(buttons))

    def solve(self):
        """Random moves would hardly ever get an exercise right, nor wait for the judge."""
        model = self.player.model
        if (practice := model.shown.practice) is not None and not practice.done:
            if self.dice.random() < 0.5:
                self.player.keys("Ctrl+R")
                for move in practice.exercise.solution:
                    if move in model.game.position.moves and not practice.done:
                        model.play(move)
            else:
                self.move()
            wait_a_while(lambda: practice.ruling.right is not None, 0.3)

    def lose(self):
        """A game that could be won, for a mistake under Learn and in a review."""
        player, start = self.player, deal("pardon", 26, "expert")
        player.start(start)
        for move in wander(start, self.dice.random(), 400).moves:
            player.model.play(move)
        wait_a_while(lambda: player.session.record.figures is not None, 3)
        player.keys("Ctrl+E")
        if (review := player.model.shown.review) is not None:
            wait_a_while(lambda: review.complete, 2)
            for act in (self.study, self.study, self.solve) * 3:
                act()
                self._note_states()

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


def buttons_of(widget):
    return [b for b in widget.findChildren(QAbstractButton) if b.isVisible() and b.isEnabled()]


def wait_a_while(condition, seconds):
    """The monkey goes on either way, as an impatient player does."""
    for _ in range(round(seconds * 50)):
        if not condition():
            QTest.qWait(20)


# What Qt says of the offscreen platform, and of a machine that has no sound.
HARMLESS = re.compile("This plugin|pipewire|No QtMultimedia backends|PulseAudioService")


def memory(window):
    """The size also grows with each library and deck that is loaded. A leak shows in the counts."""
    size, objects = psutil.Process().memory_info().rss / 1e6, len(window.findChildren(QObject))
    return f"{size:.0f} MB, {objects} Qt objects, {sys.getallocatedblocks()} blocks of Python's"


def main(steps, seed=1):
    faults = []
    sys.excepthook = lambda *fault: faults.append(fault[1]) or sys.__excepthook__(*fault)
    qInstallMessageHandler(lambda _, __, text: HARMLESS.search(text) or faults.append(text))
    application = QApplication(["monkey", "-platform", "offscreen"])
    random.seed(seed)  # for the deals
    monkey = Monkey(Player(None), seed)
    for step in range(1, steps + 1):
        monkey.step()
        assert not faults, (step, faults)
        if step % (steps // 10) == 0:
            gc.collect()
            print(f"{step} steps: {memory(monkey.player.window)}", flush=True)
    for place, count in monkey.reached.items():
        print(f"{count:6} {place}")
    monkey.player.quit()
    application.shutdown()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["PARDON_QT_HOME"]:
        main(*map(int, sys.argv[1:]))
