"""The table's sounds, and their switch in the menu."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QAction, QGuiApplication
from PySide6.QtWidgets import QMenu, QWidget

from ...engine.base import Status
from ...engine.game import Game
from ...engine.text import Text
from ...model.change import Change
from ...model.model import Model
from ...model.signals import TypedSignal
from ...paths import WORKING_FOLDER
from ..words import tr

if TYPE_CHECKING:
    from PySide6.QtCore import QProcess

SOUNDS = ("move", "turn", "shuffle", "refusal", "win")  # the files of resources/sounds/


def sound_of(change: Change, before: Game, game: Game) -> str | None:
    if change is Change.DEAL:
        return None if game.played else "shuffle"
    if change is Change.SEEK:
        return "move"
    if change is not Change.MOVE:
        return None
    if game.status is Status.WON:
        return "win"
    move = game.moves[before.cursor]  # the player's own, and not those that followed by themselves
    if before.position.is_reshuffle(move):
        return "shuffle"
    return "turn" if move.card is None else "move"


class Speaker(QObject):
    """Passes sounds to the process of speaker.py without waiting, and starts that on need."""

    answered = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.obstacle: Text | None = None  # why nothing could be heard, at the last answer
        self._process: QProcess | None = None

    def play(self, name: str) -> None:
        self._running().write(f"{name}\n".encode())

    def look_for_a_device(self) -> None:
        self._running().write(b"\n")

    def close(self) -> None:
        if self._process is not None:
            self._process.kill()
            self._process.waitForFinished(1000)

    def _running(self) -> QProcess:
        from PySide6.QtCore import QProcess  # only now, for a quick start

        if self._process is None:
            self._process = QProcess(self)
            self._process.setStandardErrorFile(QProcess.nullDevice())
            self._process.setWorkingDirectory(WORKING_FOLDER)
            self._process.readyRead.connect(self._read)
        if self._process.state() is QProcess.ProcessState.NotRunning:
            module = [] if getattr(sys, "frozen", False) else ["-m", "pardon_qt"]
            self._process.start(sys.executable, [*module, "--speaker"])
        return self._process

    def _read(self) -> None:
        from .speaker import NO_DEVICE

        while self._process is not None and self._process.canReadLine():
            missing = bytes(self._process.readLine().data()).decode(errors="replace").strip()
            if missing == NO_DEVICE:
                self.obstacle = Text("no audio device was found")
            else:
                self.obstacle = Text("{library} is missing", library=missing) if missing else None
            self.answered.emit()


class Sound(QObject):
    """Follows the game that is shown. The player's choice outlasts a device that is missing."""

    def __init__(self, window: QWidget, model: Model, switch: QAction) -> None:
        super().__init__(window)
        self.said = TypedSignal[Text](self)
        self.speaker = Speaker(self)
        self._window, self._model, self._switch = window, model, switch
        self._game = model.game
        self._just_chosen = False
        self.speaker.answered.connect(self._take_answer)
        window.destroyed.connect(self.speaker.close)
        switch.setCheckable(True)
        switch.setChecked(model.options.sound)
        switch.triggered.connect(self._choose)
        for menu in switch.associatedObjects():
            if isinstance(menu, QMenu):
                menu.aboutToShow.connect(self._look_for_a_device)
        model.settings.changed.connect(self._take_new_options)
        model.shown.changed.connect(self._follow)

    def refuse(self, _reason: Text) -> None:
        self._play("refusal")

    def _follow(self, change: Change) -> None:
        before, self._game = self._game, self._model.game
        # Cards are also dealt unasked: before the first picture, and at midnight.
        active = QGuiApplication.applicationState() is Qt.ApplicationState.ApplicationActive
        if change is Change.DEAL and not (active and self._window.isVisible()):
            return
        if name := sound_of(change, before, self._game):
            self._play(name)

    def _play(self, name: str) -> None:
        if self._model.options.sound:
            self.speaker.play(name)

    def _choose(self, on: bool) -> None:
        self._model.settings.change(self._model.options._replace(sound=on))
        self._just_chosen = on
        self._play("move")  # a sample, by which to set the volume

    def _take_new_options(self) -> None:
        if self._model.options.sound and not self._switch.isChecked():  # chosen in Options
            self._just_chosen = True
            self.speaker.look_for_a_device()
        self._switch.setChecked(self._model.options.sound)
        if not self._model.options.sound:
            self.speaker.close()
        self._label_the_switch()

    def _look_for_a_device(self) -> None:
        self._label_the_switch()
        if self._model.options.sound:
            self.speaker.look_for_a_device()

    def _take_answer(self) -> None:
        if (reason := self._label_the_switch()) and self._just_chosen:
            self.said.emit(Text("there is no sound: {reason}", reason=reason))
        self._just_chosen = False

    def _label_the_switch(self) -> Text | None:
        reason = self.speaker.obstacle if self._model.options.sound else None
        self._switch.setText(tr("&Sound ({reason})", reason=reason) if reason else tr("&Sound"))
        return reason
