"""The study table: a copy of a game to look at and to try moves in. It can write no record."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer

from ...engine.base import Move
from ...engine.game import Game
from ...store.counting import solver_moves_left
from ..change import Change
from ..signals import TypedSignal


class Copy(NamedTuple):
    id: int  # of the record that it is a copy of; 0 for a lesson or a puzzle
    game: Game
    solver_moves: frozenset[int]  # their indexes in the game's moves

    def solver_moves_before(self, cursor: int) -> frozenset[int]:
        return frozenset(index for index in self.solver_moves if index < cursor)


class Study(QObject):
    def __init__(self, original: Copy) -> None:
        super().__init__()
        self.changed = TypedSignal[Change](self)
        self.original = original  # the game's own line
        self.copy = original  # with the tries, or with a solution
        self.exercise_start: int | None = None  # Undo stops at this cursor.
        self._autoplay = QTimer(self)
        self._autoplay.timeout.connect(self._play_next)

    @property
    def game(self) -> Game:
        return self.copy.game

    @property
    def fork(self) -> int | None:
        """How many moves the line on the table shares with the game's own. None if it is that."""
        tried, own = self.game.moves, self.original.game.moves
        if tried == own:
            return None
        shared = zip(tried, own, strict=False)
        different = (n for n, (one, other) in enumerate(shared) if one != other)
        return next(different, min(len(tried), len(own)))

    @property
    def playing(self) -> bool:
        """Whether the moves are being played automatically."""
        return self._autoplay.isActive()

    def move_to(self, game: Game) -> None:
        """Shows the game after a move that the player has tried."""
        left = solver_moves_left(self.copy.solver_moves, self.game, game)
        self._show(self.copy._replace(game=game, solver_moves=left), Change.MOVE)

    def begin_exercise(self, game: Game) -> None:
        self.exercise_start = game.cursor
        before = self.original.solver_moves_before(game.cursor)
        self._show(Copy(self.copy.id, game.without_redo(), before), Change.SEEK)

    def seek(self, cursor: int) -> None:
        cursor = max(cursor, self.exercise_start or 0)
        self._show(self.copy._replace(game=self.game.seek(cursor)), Change.SEEK)

    @property
    def can_undo(self) -> bool:
        return self.game.cursor > (self.exercise_start or 0)

    def undo(self) -> None:
        self.seek(self.game.cursor - 1)

    def go_to_own_line(self, cursor: int | None = None) -> None:
        """Drops the tries, and goes to `cursor`, or else to where they left the game's line."""
        self.exercise_start = None
        if cursor is None:
            cursor = self.game.cursor if self.fork is None else min(self.fork, self.game.cursor)
        self._show(self.original._replace(game=self.original.game.seek(cursor)), Change.SEEK)

    def lay_out_solution(self, cursor: int, moves: Sequence[Move]) -> None:
        """Goes back to a position, with the solver's moves from there still to come."""
        game = self.game.seek(cursor).without_redo().play_all(moves)
        indexes = self.copy.solver_moves_before(cursor).union(range(cursor, game.cursor))
        self._show(Copy(self.copy.id, game.seek(cursor), indexes), Change.SEEK)

    def change_solution(self, line: Game, start: int) -> None:
        """Swaps in a solution that differs only in moves still to come, without a pause."""
        indexes = self.copy.solver_moves_before(start).union(range(start, len(line.moves)))
        self.copy = self.copy._replace(game=line.seek(self.game.cursor), solver_moves=indexes)
        self.changed.emit(Change.NOTICE)

    def play(self, move_ms: int) -> None:
        if self.game.cursor < len(self.game.moves):
            self._autoplay.start(move_ms)
            self.changed.emit(Change.NOTICE)

    def pause(self) -> None:
        if self.playing:
            self._autoplay.stop()
            self.changed.emit(Change.NOTICE)

    def stop(self) -> None:
        self._autoplay.stop()

    def _play_next(self) -> None:
        self.copy = self.copy._replace(game=self.game.seek(self.game.cursor + 1))
        if self.game.cursor == len(self.game.moves):
            self._autoplay.stop()
        self.changed.emit(Change.MOVE)

    def _show(self, copy: Copy, change: Change) -> None:
        self._autoplay.stop()
        self.copy = copy
        self.changed.emit(change)
