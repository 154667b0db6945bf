"""The games that the reference model keeps."""

from dataclasses import dataclass, field
from datetime import date

from pardon_qt.engine.game import Game


@dataclass(eq=False)
class Line:
    game: Game
    by_solver: frozenset = frozenset()  # the indexes of its moves

    def move(self, game):
        """What the player moves by hand is the player's, and a new line drops the redo line."""
        by_hand = range(self.game.cursor, game.cursor if game.moves == self.game.moves else 10**6)
        self.game, self.by_solver = game, frozenset(n for n in self.by_solver if n not in by_hand)


@dataclass(eq=False)
class Kept(Line):
    """One game of the player's."""

    daily: date | None = None
    may_count: bool = True
    id: int | None = None  # the program's, once it has shown the game
    begun: date | None = None
    seconds: float = 0.0
    aided: bool = False
    repeated: bool = False
    lost: bool = False
    reopened: bool = False
    win: Game | None = None
    win_seconds: float | None = None
    aside: set = field(default_factory=set)

    @property
    def name(self):
        return self.game.rules.game

    @property
    def table(self):
        return self.name, self.daily is not None

    @property
    def counts(self):
        return self.may_count and self.begun is not None

    @property
    def untouched(self):
        return self.begun is None and not self.game.moves

    @property
    def outcome(self):
        return "won" if self.win else "lost" if self.lost else "open"

    @property
    def in_progress(self):
        return self.begun is not None and self.outcome == "open"

    def aid(self):
        self.aided = self.aided or not self.win


class Studied(Line):
    """The copy on the study table."""

    def __init__(self, kept, game):
        super().__init__(game, kept.by_solver if game.moves == kept.game.moves else frozenset())
        self.kept, self._own = kept, Line(self.game, self.by_solver)

    def go_to_own_line(self, cursor):
        self.game, self.by_solver = self._own.game.seek(cursor), self._own.by_solver

    def lay_out(self, solution):
        """The solver's moves are those that are still to come."""
        earlier = {n for n in self.by_solver if n < solution.cursor}
        self.game = solution
        self.by_solver = frozenset({*earlier, *range(solution.cursor, len(solution.moves))})
