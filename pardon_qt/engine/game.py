"""The patiences that there are, and one game of any of them."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from .base import Move, Position, Rules, Status
from .canfield import CanfieldRules
from .cards import LAST_DEAL
from .montana import MontanaRules
from .pardon import PardonRules
from .text import Refused, quoted

GAMES: dict[str, type[Rules]] = {
    rules.game: rules for rules in (PardonRules, CanfieldRules, MontanaRules)
}


def patience(name: object) -> type[Rules]:
    word = str(name).strip().lower().removesuffix("!")
    if word not in GAMES:
        raise Refused(
            "there is no game '{name}'; there are {known}",
            name=quoted(name),
            known=", ".join(GAMES),
        )
    return GAMES[word]


def deal_number(typed: object) -> int:
    word = str(typed).strip()
    if not (word.isdecimal() and len(word) < 20 and 1 <= int(word) <= LAST_DEAL):
        raise Refused(
            "the deal must be a whole number from 1 to {last}, not '{value}'",
            last=LAST_DEAL,
            value=quoted(typed),
        )
    return int(word)


@dataclass(frozen=True)
class Game:
    """A deal, its rules, its moves and a cursor. The moves beyond the cursor can be redone."""

    rules: Rules
    deal: int
    moves: tuple[Move, ...]
    cursor: int
    positions: tuple[Position, ...] = field(compare=False, repr=False)
    # The first position, if no deal number gives it. `deal` then decides only the reshuffles.
    layout: Position | None = None

    @staticmethod
    def start(
        rules: Rules, deal: int | str, moves: Iterable[str] = (), layout: Position | None = None
    ) -> Game:
        """Deals, and plays moves given in notation: all of them, or it raises `Refused`."""
        deal = deal_number(deal)
        positions = [layout or rules.deal(deal)]
        played = []
        for number, word in enumerate(moves, 1):
            try:
                played.append(rules.parse_move(word))
                positions.append(positions[-1].play(played[-1]))
            except Refused as refusal:
                raise Refused(
                    "move {number}, {move}: {reason}",
                    number=number,
                    move=quoted(word.strip()),
                    reason=refusal.text,
                ) from None
        return Game(rules, deal, tuple(played), len(played), tuple(positions), layout)

    def again(self, moves: Iterable[str] = ()) -> Game:
        """The same cards and rules, with other moves."""
        return Game.start(self.rules, self.deal, moves, self.layout)

    def with_rules(self, rules: Rules) -> Game:
        """The same cards, untouched. Raises `Refused` if those rules do not allow the layout."""
        if self.layout is None:
            return Game.start(rules, self.deal)
        from .layouts.registry import position_of  # only now, for a quick start

        layout = position_of(self.layout.as_layout(), rules, self.deal)
        return Game.start(rules, self.deal, (), layout)

    def has_cards_of(self, other: Game) -> bool:
        """Whether both begin with the same cards, whatever their rules."""
        mine, theirs = (game.layout and game.layout.describe() for game in (self, other))
        return (self.deal, mine) == (other.deal, theirs)

    @property
    def position(self) -> Position:
        return self.positions[self.cursor]

    @property
    def status(self) -> Status:
        return self.position.status

    @property
    def is_over(self) -> bool:
        """Won, or lost in a way that the player can see."""
        return self.status is Status.WON or (self.status is Status.LOST and self.position.all_seen)

    @property
    def played(self) -> tuple[Move, ...]:
        return self.moves[: self.cursor]

    @property
    def awaits_real_shuffle(self) -> bool:
        """Whether these may be real cards, whose next reshuffle the program cannot know."""
        if self.layout is None or any(map(self.layout.is_reshuffle, self.played)):
            return False
        return self.position.last_round() != self.position

    def is_start_of(self, other: Game) -> bool:
        same_deal = (self.rules, self.deal, self.layout) == (other.rules, other.deal, other.layout)
        return same_deal and other.moves[: self.cursor] == self.played

    def play(self, move: Move | str) -> Game:
        """Takes a move or its notation. If that is the next to be redone, the later ones stay."""
        if isinstance(move, str):
            move = self.rules.parse_move(move)
        if self.moves[self.cursor : self.cursor + 1] == (move,):
            return self.seek(self.cursor + 1)
        positions = (*self.positions[: self.cursor + 1], self.position.play(move))
        return replace(
            self, moves=(*self.played, move), cursor=self.cursor + 1, positions=positions
        )

    def play_all(self, moves: Iterable[Move]) -> Game:
        game = self
        for move in moves:
            game = game.play(move)
        return game

    def without_redo(self) -> Game:
        return replace(self, moves=self.played, positions=self.positions[: self.cursor + 1])

    def seek(self, cursor: int) -> Game:
        """Undo, redo and restart: the same moves, with the cursor elsewhere."""
        return replace(self, cursor=max(0, min(cursor, len(self.moves))))


def random_game(rules: Rules) -> Game:
    """A new deal that is not lost from the start."""
    import random

    while True:
        game = Game.start(rules, random.randint(1, LAST_DEAL))
        if game.status is not Status.LOST:
            return game
