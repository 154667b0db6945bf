"""What the menus, the toolbar and the banner's buttons do."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from ..engine.base import Status
from ..engine.game import GAMES
from ..engine.text import Text
from ..model.model import Model
from .dialogs.opener import DialogOpener
from .files import Files
from .words import say

Key = QKeySequence.StandardKey


class Actions(QObject):
    def __init__(
        self, window: QMainWindow, model: Model, files: Files, review: Callable[[int | None], None]
    ) -> None:
        super().__init__(window)
        self._window, self._model = window, model
        self._texts: dict[QAction, Text] = {}
        add, session, advisor = self.add, model.session, model.advisor
        dialogs = DialogOpener(window, model, review)

        self.new = add(Text("&New game"), session.new_game, Key.New, "F2")
        self.restart = add(Text("Re&start"), lambda: session.seek(0), "Ctrl+R")
        self.daily = add(Text("Dail&y deal"), session.daily, "Ctrl+T")
        self.number = add(Text("&Deal number…"), dialogs.deal, "Ctrl+D")
        self.open = add(Text("&Open…"), files.ask_open, Key.Open)
        self.save = add(Text("Save &as…"), files.ask_save, Key.Save, Key.SaveAs)
        self.copy = add(Text("&Copy game"), files.copy, Key.Copy)
        self.paste = add(Text("&Paste game"), files.paste, Key.Paste)
        self.statistics = add(Text("Stat&istics"), dialogs.statistics, "Ctrl+I")
        self.options = add(Text("Op&tions"), dialogs.options, "Ctrl+,", Key.Preferences)
        self.finish = add(Text("&Finish"), session.finish, "Ctrl+F")
        self.quit = add(Text("&Quit"), window.close, Key.Quit, "Ctrl+Q")
        self.undo = add(Text("&Undo"), lambda: session.seek(session.game.cursor - 1), Key.Undo)
        self.redo = add(Text("&Redo"), lambda: session.seek(session.game.cursor + 1), Key.Redo)
        self.hint = add(Text("&Hint"), advisor.hint, "H")
        self.back = add(Text("&Back to the last winnable position"), advisor.go_back, "Ctrl+B")
        self.solution = add(Text("Show a &solution"), advisor.show_solution)
        self.review = add(Text("Re&view"), lambda: review(None))
        self.shuffle = add(Text("Reshuffle"), lambda: model.play(model.game.position.moves[0]))
        self.wish = add(Text("Make a wish…"), dialogs.wish)
        self.dismiss = add(Text("OK"), model.problems.dismiss)
        self.deal_now = add(Text("Deal now"), session.new_game)
        self.keep_rules = add(Text("Continue game"), session.keep_the_rules)
        self.full_screen = add(Text("&Full screen"), self._toggle_full, Key.FullScreen, "F11")
        self.accessory = add(Text("&Desk accessory"), None, "F9")
        self.accessory.setCheckable(True)
        self.rules = add(Text("&Rules"), dialogs.rules, Key.HelpContents, "F1")
        self.keys = add(Text("&Keys"), dialogs.keys)
        self.about = add(Text("&About Pardon!"), dialogs.about)
        self.quit.setMenuRole(QAction.MenuRole.QuitRole)
        self.options.setMenuRole(QAction.MenuRole.PreferencesRole)
        self.about.setMenuRole(QAction.MenuRole.AboutRole)

        self.games: dict[str, QAction] = {}
        group = QActionGroup(self)
        for number, (name, kind) in enumerate(GAMES.items(), 1):
            action = add(None, partial(session.switch, name), f"Ctrl+{number}")
            action.setText(kind.title)
            action.setCheckable(True)
            self.games[name] = group.addAction(action)

        games = self.games.values()
        self._menu(
            Text("&Game"),
            *(self.new, self.restart, self.daily, self.number, None, *games, None),
            *(self.open, self.save, self.copy, self.paste, None),
            *(self.statistics, self.options, None, self.quit),
        )
        self._menu(
            Text("&Move"),
            self.undo,
            self.redo,
            self.finish,
            None,
            self.hint,
            self.back,
            self.solution,
            self.review,
        )
        self._menu(Text("&View"), self.full_screen, self.accessory)
        self._menu(Text("&Help"), self.rules, self.keys, None, self.about)
        self.tools = {
            "new": self.new,
            "restart": self.restart,
            "undo": self.undo,
            "redo": self.redo,
            "hint": self.hint,
            "options": self.options,
        }

    def add(self, text: Text | None, run: Callable[[], object] | None, *keys: Key | str) -> QAction:
        action = QAction(self)
        if run is not None:
            action.triggered.connect(lambda: run())
        # macOS would guess a role from the text, and move "Options" or "About" by their names.
        action.setMenuRole(QAction.MenuRole.NoRole)
        shortcuts: list[QKeySequence] = []
        for key in keys:
            found = [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
            shortcuts += [shortcut for shortcut in found if shortcut not in shortcuts]
        action.setShortcuts(shortcuts)
        self._window.addAction(action)  # keys work without the menu bar too
        if text is not None:
            self._texts[action] = text
            action.setText(say(text))
        return action

    def retranslate(self) -> None:
        for action, text in self._texts.items():
            action.setText(say(text))

    def _menu(self, title: Text, *actions: QAction | None) -> QMenu:
        menu = self._window.menuBar().addMenu(say(title))
        self._texts[menu.menuAction()] = title
        for action in actions:
            if action is None:
                menu.addSeparator()
            else:
                menu.addAction(action)
        return menu

    def refresh(self) -> None:
        game = self._model.game
        self.undo.setEnabled(game.cursor > 0)
        self.restart.setEnabled(game.cursor > 0)
        self.redo.setEnabled(game.cursor < len(game.moves))
        self.shuffle.setEnabled(game.status is Status.STUCK)
        self.finish.setEnabled(bool(game.position.finish()))
        self.hint.setEnabled(game.status is not Status.WON)
        self.solution.setEnabled(game.status is not Status.WON)
        self.back.setEnabled(game.cursor > 0 and game.status is not Status.WON)
        self.review.setEnabled(bool(game.moves))
        self.games[game.rules.game].setChecked(True)

    def _toggle_full(self) -> None:
        self._window.setWindowState(self._window.windowState() ^ Qt.WindowState.WindowFullScreen)
