"""Decides what the banner says."""

from __future__ import annotations

from PySide6.QtCore import QObject

from ..engine.base import Status
from ..engine.text import Text
from ..model.session import Session
from .banner import Banner, Notice
from .commands import Commands
from .table.styles import STYLES
from .words import say, sentence, tr


class Notices(QObject):
    def __init__(self, banner: Banner, session: Session, commands: Commands) -> None:
        super().__init__(banner)
        self._banner, self._session, self._commands = banner, session, commands
        self._rules_wait = self._hushed = False
        self._dismiss = commands.add(Text("OK"), session.troubles.dismiss)
        self._deal_now = commands.add(Text("Deal now"), session.new_game)
        self._later = commands.add(Text("Continue game"), self.follow)
        session.rules_wait.connect(self._offer_a_deal)
        session.troubles.changed.connect(self.refresh)
        session.settings.changed.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        self._banner.present(self._interjection() or self._state_of_the_game())

    def follow(self) -> None:
        """The game has changed."""
        self._rules_wait = False
        self.refresh()

    def hush(self, hushed: bool) -> None:
        """While a review needs the room, only troubles are told."""
        self._hushed = hushed
        self.refresh()

    def _offer_a_deal(self) -> None:
        self._rules_wait = True
        self.refresh()

    def _interjection(self) -> Notice | None:
        if unread := self._session.troubles.unread:
            return Notice(sentence(unread[-1]), (self._dismiss,))
        if self._rules_wait:
            text = tr("The new rules apply from the next deal.")
            return Notice(text, (self._deal_now, self._later))
        return None

    def _state_of_the_game(self) -> Notice | None:
        session, game, do = self._session, self._session.game, self._commands
        if self._hushed:
            return None
        if game.status is Status.WON and session.solver_moved_last:
            return Notice(tr("That is how this game is won."), (do.new, do.restart))
        if game.status is Status.WON:
            return Notice(tr("You have won! You may make a wish."), (do.wish, do.new, do.review))
        if game.status is Status.STUCK:
            if session.options.reshuffle_on_leave and not self._banner.window().isFullScreen():
                text = tr("No card can move. To reshuffle, move the pointer out of the window.")
            else:
                text = tr("No card can move.")
            return Notice(text, (do.shuffle,))
        if game.is_over:
            steps = [
                step
                for step in (do.new, do.back, do.solution, do.review, do.restart)
                if step.isEnabled()
            ]
            return Notice(tr("No move is left: this game is lost."), steps)
        if do.finish.isEnabled():
            return Notice(tr("This game is as good as won."), (do.finish,))
        name = game.rules.game
        if not game.moves and not session.keeper.ask(lambda history: history.has_played(name)):
            return Notice(say(STYLES[name].welcome), (do.rules,))
        return None
