"""A way to win that the solver has found for the study table, and what can be said of it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ...engine.base import Move
from ...engine.game import Game
from ...engine.text import Text
from ...solver.answers import Advice

_REMARKS = {
    False: Text("best play wins from here, without knowing what is hidden or yet to come"),
    True: Text("best play loses here, but one who knows what is hidden or yet to come can win"),
    None: Text("knowing all that is hidden or yet to come, one can win from here"),
}
_REASONS = {
    False: Text("this way wins"),
    True: Text("this way wins, but it takes foresight"),
    None: Text("this way wins"),
}
_NAMES = {
    False: Text("this solution is best play, without foresight"),
    True: Text("best play loses this game; this solution knows what is hidden or yet to come"),
    None: Text("this solution may know what is hidden or yet to come"),
}


class WayToWin(NamedTuple):
    game: Game  # its moves end in the win, and its cursor is where the way begins
    foresight: bool | None  # whether best play loses from there, if that is known

    @staticmethod
    def of(start: Game, moves: Sequence[Move], foresight: bool | None) -> WayToWin:
        game = start.without_redo().play_all(moves)
        return WayToWin(game.seek(start.cursor), foresight)

    @property
    def remark(self) -> Text:
        """On the position at which it begins."""
        return _REMARKS[self.foresight]

    @property
    def name(self) -> Text:
        """What kind of solution it is."""
        return _NAMES[self.foresight]

    def advice(self, game: Game) -> Advice | None:
        """For a game that has come along this way."""
        if game.cursor < self.game.cursor or not game.is_start_of(self.game):
            return None
        return Advice(self.game.moves[game.cursor :], None, _REASONS[self.foresight])
