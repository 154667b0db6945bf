"""Decides what the banner says."""

from __future__ import annotations

from PySide6.QtCore import QObject

from ..engine.base import Status
from ..model.session import Session
from .banner import Banner, Notice
from .commands import Commands
from .words import tr


class Notices(QObject):
    def __init__(self, banner: Banner, session: Session, commands: Commands) -> None:
        super().__init__(banner)
        self._banner, self._session, self._commands = banner, session, commands
        session.changed.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        self._banner.present(self._notice())

    def _notice(self) -> Notice | None:
        game, do = self._session.game, self._commands
        if game.status is Status.WON:
            return Notice(tr("You have won! You may make a wish."), (do.wish, do.new))
        if game.status is Status.STUCK:
            if self._session.options.reshuffle_on_leave:
                text = tr("No card can move. To reshuffle, move the pointer out of the window.")
            else:
                text = tr("No card can move.")
            return Notice(text, (do.shuffle,))
        if game.status is Status.LOST and game.position.all_seen:
            steps = [step for step in (do.undo, do.restart, do.new) if step.isEnabled()]
            return Notice(tr("No move is left: this game is lost."), steps)
        return None
