"""A game, with what the statistics need to know about it."""

from __future__ import annotations

import json
from dataclasses import dataclass, fields
from enum import Enum, auto
from typing import Any

from ..engine.game import Game, patience
from ..engine.text import Refused


class Origin(Enum):
    """Who chose the deal. It is not stored, so after a new start the deal counts as chosen."""

    CHOSEN = auto()  # by the player
    DEALT = auto()
    STOPGAP = auto()  # dealt while no winnable deal was ready; one may replace it


@dataclass
class Record:
    game: Game
    id: int | None = None  # None until it is saved
    turn: int | None = None  # the order in which games came to the table; None takes the next
    started: str | None = None  # local time, in ISO format
    seconds: float = 0.0
    counts: bool = False
    aided: bool = False
    repeated: bool = False  # the deal was played before, or by the solver: it sets no best
    win_moves: int | None = None
    win_seconds: float | None = None
    daily: str | None = None  # the date whose daily deal it is
    origin: Origin = Origin.CHOSEN

    @property
    def won(self) -> bool:
        return self.win_moves is not None

    @property
    def in_progress(self) -> bool:
        return bool(self.game.moves) and not self.won

    def row(self) -> dict[str, Any]:
        game = self.game
        return {name: getattr(self, name) for name in _PLAIN} | {
            "game": game.rules.game,
            "deal": game.deal,
            "rules": json.dumps(game.rules.values),
            "difficulty": game.rules.difficulty,
            "moves": " ".join(map(str, game.moves)),
            "cursor": game.cursor,
        }

    @staticmethod
    def from_row(row: dict[str, Any]) -> Record:
        """Replays the game through the rules: whole, or it raises `Refused`."""
        try:
            rules = patience(row["game"]).of(typed=json.loads(row["rules"]).items())
            game = Game.start(rules, row["deal"], row["moves"].split()).seek(row["cursor"])
            row = row | {"seconds": float(row["seconds"])}
            return Record(game, **{name: row[name] for name in _PLAIN})
        except (ValueError, TypeError, AttributeError) as error:
            reason = error.text if isinstance(error, Refused) else error
            raise Refused("a saved game cannot be read: {reason}", reason=reason) from None


_PLAIN = [field.name for field in fields(Record) if field.name not in ("game", "origin")]
