"""What the menus, the toolbar and the banner's buttons do."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QActionGroup, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QMainWindow

from ..engine.base import Status
from ..engine.game import GAMES
from ..engine.text import Text
from ..model.model import Model
from ..model.study.practice import Practice
from .desktop.files import Files
from .desktop.key_caps import shortcut_of
from .dialogs.opener import DialogOpener
from .games.registry import IN_A_LINE
from .panels import result
from .words import say

Key = QKeySequence.StandardKey


class Actions(QObject):
    def __init__(self, window: QMainWindow, model: Model, files: Files) -> None:
        super().__init__(window)
        self._window, self._model, self._files = window, model, files
        self._texts: dict[QAction, Text] = {}
        add, session, shown, solutions = self.add, model.session, model.shown, model.solutions
        dialogs = DialogOpener(window, model)

        self.new = add(Text("&New game"), shown.new_game, Key.New, "F2")
        self.restart = add(Text("Re&start"), shown.restart, "Ctrl+R")
        self.daily = add(Text("Dail&y deal"), shown.daily, "Ctrl+T")
        self.calendar = add(Text("Ca&lendar…"), dialogs.calendar, "Ctrl+Shift+T")
        self.copy_result = add(Text("Copy r&esult"), self._copy_result, "Ctrl+Shift+C")
        self.deal_number = add(Text("&Deal number…"), dialogs.deal, "Ctrl+D")
        self.real_cards = add(Text("&Real cards…"), dialogs.real_cards, "Ctrl+Shift+D")
        self.next_round = add(Text("Enter the next round…"), partial(dialogs.real_cards, True))
        self.open = add(Text("&Open…"), files.ask_open, Key.Open)
        self.save = add(Text("Save &as…"), files.ask_save, Key.Save, Key.SaveAs)
        self.copy = add(Text("&Copy game"), files.copy, Key.Copy)
        self.paste = add(Text("&Paste game"), files.paste, Key.Paste)
        self.statistics = add(Text("Stat&istics"), dialogs.statistics, "Ctrl+I")
        self.options = add(Text("Op&tions"), dialogs.options, "Ctrl+,", Key.Preferences)
        self.finish = add(Text("&Finish"), shown.finish, "Ctrl+F")
        self.quit = add(Text("&Quit"), window.close, Key.Quit, "Ctrl+Q")
        self.undo = add(Text("&Undo"), shown.undo, Key.Undo)
        self.redo = add(Text("&Redo"), shown.redo, Key.Redo)
        self.hint = add(Text("&Hint"), model.advisor.hint, "H")
        self.back = add(Text("&Back to the last winnable position"), solutions.go_back, "Ctrl+B")
        self.solution = add(Text("Show a &solution"), solutions.show, "Ctrl+L")
        self.review = add(Text("Re&view"), shown.open_review, "Ctrl+E")
        self.play_or_pause = add(Text("Play or &pause"), solutions.play_or_pause, "P")
        self.own_line = add(Text("Back to the game's &line"), self._to_own_line, "Backspace")
        self.play_on = add(Text("Play &on from here"), shown.play_on, "Ctrl+Return", "Ctrl+Enter")
        self.own_game = add(Text("Back to my &game"), self._to_own_game)
        self.learn = add(Text("L&earn…"), dialogs.learn, "Ctrl+Shift+L")
        self.try_again = add(Text("Try again"), shown.restart)
        self.to_review = add(Text("Back to the review"), self._to_own_line)
        self.nudge = add(Text("A nudge"), partial(self._in_practice, Practice.nudge))
        self.show_the_way = add(Text("Show me"), partial(self._in_practice, Practice.show_the_way))
        self.next_exercise = add(Text("Next"), partial(self._in_practice, Practice.next), "N")
        self.skip = add(Text("Skip"), partial(self._in_practice, Practice.next))
        self.shuffle = add(Text("Reshuffle"), self._reshuffle)
        self.wish = add(Text("Make a wish…"), dialogs.wish)
        self.dismiss = add(Text("OK"), model.problems.dismiss)
        self.deal_now = add(Text("Deal now"), session.new_game)
        self.gentle = add(Text("Gentle deal"), session.new_gentle_game)
        self.decline = add(Text("Continue game"), self._decline)
        self.full_screen = add(Text("&Full screen"), self._toggle_full, Key.FullScreen, "F11")
        self.accessory = add(Text("&Desk accessory"), None, "F9")
        self.accessory.setCheckable(True)
        self.full_screen.setCheckable(True)
        self.sound = add(Text("&Sound"), None)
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
            action.setToolTip(say(IN_A_LINE[name]))
            self.games[name] = group.addAction(action)

        games = self.games.values()
        self._menu(
            Text("&Game"),
            *(self.new, self.restart, self.deal_number, self.real_cards, None, *games, None),
            *(self.daily, self.calendar, None, self.statistics, self.options, None),
            *(self.open, self.save, self.copy, self.paste, self.copy_result, None, self.quit),
        )
        self._menu(Text("&Move"), self.undo, self.redo, self.finish, None, self.hint)
        self._menu(
            Text("S&tudy"),
            *(self.learn, None, self.review, self.solution, self.back, None),
            *(self.play_or_pause, self.own_line, self.play_on, self.own_game),
        )
        self._menu(Text("&View"), self.full_screen, self.accessory, None, self.sound)
        self._menu(Text("&Help"), self.rules, self.keys, None, self.about)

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

    def trigger_by_key_cap(self, event: QKeyEvent) -> None:
        """For a key that Qt found no shortcut for, as on a Russian or French keyboard."""
        shortcut = shortcut_of(event)
        for action in self._window.actions():
            # An action that is hidden counts as disabled, but `trigger` would still run it.
            if shortcut is not None and shortcut in action.shortcuts() and action.isEnabled():
                action.trigger()
                return
        event.ignore()

    def retranslate(self) -> None:
        for action, text in self._texts.items():
            action.setText(say(text))
        for name, action in self.games.items():
            action.setToolTip(say(IN_A_LINE[name]))

    def _menu(self, title: Text, *actions: QAction | None) -> None:
        menu = self._window.menuBar().addMenu(say(title))
        self._texts[menu.menuAction()] = title
        for action in actions:
            if action is None:
                menu.addSeparator()
            else:
                menu.addAction(action)

    def refresh(self) -> None:
        shown, game, study = self._model.shown, self._model.game, self._model.shown.study
        to_redo, unwon = game.cursor < len(game.moves), game.status is not Status.WON
        practice = shown.practice
        of_a_game = study and study.copy.id != 0  # A lesson has no game behind it.
        for action, belongs_here in {
            self.play_or_pause: study,
            self.own_line: of_a_game,
            self.play_on: of_a_game,
            self.own_game: study or self._model.session.own_game_waits,
            self.copy_result: game.is_over and study is None,
            self.hint: not practice,  # It would not know the exercise's goal.
        }.items():
            action.setVisible(bool(belongs_here))
        for action, possible in {
            self.undo: shown.can_undo,
            self.restart: study.can_undo if study else game.cursor > 0,
            self.redo: to_redo,
            self.shuffle: game.status is Status.STUCK,
            self.finish: game.position.finish(),
            self.hint: unwon,
            self.solution: unwon and not practice,
            self.back: unwon and not practice,
            self.review: game.moves and not practice,
            self.next_exercise: practice and practice.has_next,
            self.play_or_pause: to_redo,
            self.own_line: study and (study.fork is not None or practice),
            self.play_on: shown.can_play_on,
        }.items():
            action.setEnabled(bool(possible))
        self.full_screen.setChecked(self._window.isFullScreen())
        self.games[game.rules.game].setChecked(True)

    def _in_practice(self, step: Callable[[Practice], None]) -> None:
        if (practice := self._model.shown.practice) is not None:
            step(practice)

    def _decline(self) -> None:
        self._model.advisor.just_lost = False
        self._model.session.decline_offer()

    def _copy_result(self) -> None:
        QApplication.clipboard().setText(result.as_a_line(self._model))
        self._files.said.emit(Text("the result is on the clipboard"))

    def _reshuffle(self) -> None:
        """A game is stuck when a reshuffle is its only move."""
        (reshuffle,) = self._model.game.position.moves
        self._model.play(reshuffle)

    def _to_own_line(self) -> None:
        if (study := self._model.shown.study) is not None:
            study.go_to_own_line()

    def _to_own_game(self) -> None:
        if self._model.shown.study is not None:
            self._model.shown.close_study()
        else:
            self._model.session.back_to_own_game()

    def _toggle_full(self) -> None:
        self._window.setWindowState(self._window.windowState() ^ Qt.WindowState.WindowFullScreen)
