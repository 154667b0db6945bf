"""The table's sounds, and their switch in the menu."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QObject, Qt, QTimer
from PySide6.QtGui import QAction, QGuiApplication
from PySide6.QtWidgets import QMenu, QWidget

from ...engine.base import Status
from ...engine.game import Game
from ...engine.text import Text
from ...model.change import Change
from ...model.model import Model
from ...model.signals import TypedSignal
from ...paths import resource
from ..words import tr

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QSoundEffect

SOUNDS = ("move", "turn", "shuffle", "refusal", "win")  # the files of resources/sounds/
REST_MS = 5000  # after so much silence, the device is given back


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
    """Plays the files. Qt's library for that is loaded only when it is first needed."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._effects: dict[str, QSoundEffect] = {}
        self._rest = QTimer(self, singleShot=True, interval=REST_MS)
        self._rest.timeout.connect(self.release)
        self._loaded = False

    def obstacle(self) -> Text | None:
        """Why nothing can be heard just now. A device may be plugged in at any time."""
        try:
            from PySide6.QtMultimedia import QMediaDevices
        except ImportError as error:
            return Text("{library} is missing", library=_missing_library(error))
        if not self._loaded:
            self._loaded = True
            # Qt would load its FFmpeg plugin, which is large and which WAV files do not need.
            # It looks for that only once, so it is enough to hide the plugins now.
            folders = QCoreApplication.libraryPaths()
            QCoreApplication.setLibraryPaths([])
            QMediaDevices.audioOutputs()
            QCoreApplication.setLibraryPaths(folders)
        return None if QMediaDevices.audioOutputs() else Text("no audio device was found")

    def play(self, name: str) -> None:
        if self.obstacle() is not None:
            return
        from PySide6.QtCore import QUrl
        from PySide6.QtMultimedia import QSoundEffect

        if name not in self._effects:
            self._effects[name] = QSoundEffect(self)
            self._effects[name].setSource(QUrl.fromLocalFile(resource(f"sounds/{name}.wav")))
        self._effects[name].play()
        self._rest.start()

    def release(self) -> None:
        """An effect keeps its stream open, which keeps the device from sleeping."""
        for effect in self._effects.values():
            effect.stop()
            effect.deleteLater()
        self._effects.clear()


class Sound(QObject):
    """Follows the game that is shown. The player's choice outlasts a device that is missing."""

    def __init__(self, window: QWidget, model: Model, switch: QAction) -> None:
        super().__init__(window)
        self.said = TypedSignal[Text](self)
        self.speaker = Speaker(self)
        self._window, self._model, self._switch = window, model, switch
        self._game = model.game
        switch.setCheckable(True)
        switch.setChecked(model.options.sound)
        switch.triggered.connect(self._choose)
        for menu in switch.associatedObjects():
            if isinstance(menu, QMenu):
                menu.aboutToShow.connect(self._label_the_switch)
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
        if self._model.options.sound and (name := sound_of(change, before, self._game)):
            self._play(name)

    def _play(self, name: str) -> None:
        if self._model.options.sound:
            self.speaker.play(name)

    def _choose(self, on: bool) -> None:
        self._model.settings.change(self._model.options._replace(sound=on))
        if reason := self._label_the_switch():
            self.said.emit(Text("there is no sound: {reason}", reason=reason))
        self._play("move")  # a sample, by which to set the volume

    def _take_new_options(self) -> None:
        self._switch.setChecked(self._model.options.sound)
        if not self._model.options.sound:
            self.speaker.release()

    def _label_the_switch(self) -> Text | None:
        reason = self.speaker.obstacle() if self._model.options.sound else None
        self._switch.setText(tr("&Sound ({reason})", reason=reason) if reason else tr("&Sound"))
        return reason


def _missing_library(error: ImportError) -> str:
    """Linux names the file, as in "libpulse.so.0: cannot open shared object file"."""
    if isinstance(error, ModuleNotFoundError):
        return "PySide6-Addons"
    file = str(error).partition(":")[0]
    return file if file.startswith("lib") else "Qt Multimedia"
