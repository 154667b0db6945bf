"""A game, with what the statistics need to know about it."""

from __future__ import annotations

import json
from dataclasses import dataclass
from datetime import date
from enum import Enum
from typing import Any, NamedTuple

from ..engine.base import Move, Status
from ..engine.game import Game, patience
from ..engine.text import Refused, cause_of

Row = dict[str, Any]

_FLAGS = ("counts", "aided", "repeated", "open", "reopened")
_OF_THE_WIN = ("win_moves", "win_seconds", "winning_line")
_AS_THEY_ARE = ("id", "started", "utc_offset", "ended", *_OF_THE_WIN)
JUDGE = 2  # Raise this when the review would give other figures. Stored ones are then made anew.


class StoredSlip(NamedTuple):
    cursor: int  # before the move
    line: str  # the better moves there
    habit: str  # its id
    cost: float


class Figures(NamedTuple):
    """What a review found. The history keeps it as a cache, in JSON, with its judge's version."""

    skill: int | None  # None if there was too little to choose
    slips: tuple[StoredSlip, ...] = ()  # the most instructive first

    def written(self) -> str:
        return json.dumps({"judge": JUDGE} | self._asdict())

    @staticmethod
    def read(stored: str | None) -> Figures | None:
        """None if there are none, or they are another judge's, or damaged."""
        try:
            found = json.loads(stored or "")
            if found["judge"] != JUDGE or found["skill"] not in (None, *range(101)):
                return None
            slips = (
                StoredSlip(int(cursor), str(line), str(habit), float(cost))
                for cursor, line, habit, cost in found["slips"]
            )
            return Figures(found["skill"], tuple(slips))
        except (ValueError, TypeError, KeyError, OverflowError):
            return None


class Origin(Enum):
    """Who chose the deal."""

    CHOSEN = "chosen"  # by the player
    DEALT = "dealt"
    STOPGAP = "stopgap"  # dealt while no winnable deal was ready; one may replace it


@dataclass
class Record:
    game: Game  # the present line
    id: int = 0  # 0 until it comes to a table
    daily: date | None = None  # the day whose daily deal it is
    origin: Origin = Origin.CHOSEN
    started: str | None = None  # the local time of the first move, in ISO format
    utc_offset: int | None = None  # of that time, in minutes; releases before 1.2 stored none
    difficulty: str | None = None  # as stored: it stays `custom` if a preset gets those rules later
    seconds: float = 0.0
    counts: bool = False
    aided: bool = False
    repeated: bool = False  # played before, or in part on the study table, so it sets no best
    open: bool = True  # neither won nor lost
    ended: int = 0  # the place of its first result in the order of all results; 0 without one
    reopened: bool = False  # it was lost, and then played on
    win_moves: int | None = None
    win_seconds: float | None = None
    winning_line: str | None = None  # kept here once the present line is another
    aside: tuple[str, ...] = ()  # the lines that "Play on from here" replaced, the latest first
    solver_moves: frozenset[int] = frozenset()  # their indexes in the present line
    stored_figures: str | None = None  # of the winning line, or else of the present one

    @property
    def figures(self) -> Figures | None:
        return Figures.read(self.stored_figures)

    @property
    def won(self) -> bool:
        return self.win_moves is not None

    @property
    def lost(self) -> bool:
        return not (self.open or self.won)

    @property
    def untouched(self) -> bool:
        return self.started is None and not self.game.moves

    @property
    def in_progress(self) -> bool:
        return self.open and self.started is not None

    @property
    def shown_seconds(self) -> float:
        """A win keeps its time, though the clock stops a moment later."""
        won = self.win_seconds if self.game.status is Status.WON else None
        return self.seconds if won is None else won

    @property
    def most_placed(self) -> int:
        """The most cards that were ever in place."""
        return max(position.placed for position in self.decisive_game().positions)

    def decisive_game(self) -> Game:
        """The line that won, or else the present one."""
        if self.winning_line is None:
            return self.game
        return self.game.again(self.winning_line.split())

    def better_line(self, slip: StoredSlip) -> tuple[Move, ...]:
        """Empty if it does not replay. The game is whole without it, and so is not refused."""
        game, cursor = self.decisive_game(), slip.cursor
        try:
            line = game.again([*map(str, game.moves[:cursor]), *slip.line.split()]).moves[cursor:]
        except ValueError:
            return ()
        return line if 0 <= cursor < len(game.moves) else ()

    def row(self) -> Row:
        game = self.game
        return {name: getattr(self, name) for name in (*_AS_THEY_ARE, *_FLAGS)} | {
            "game": game.rules.game,
            "deal": game.deal,
            "layout": game.layout and json.dumps(game.layout.as_layout()),
            "rules": json.dumps(game.rules.written),
            "difficulty": self.difficulty or game.rules.difficulty,
            "figures": self.stored_figures,
            "moves": written(game),
            "cursor": game.cursor,
            "seconds": self.seconds,
            "daily": self.daily and self.daily.isoformat(),
            "origin": self.origin.value,
            "aside": "\n".join(self.aside),
            "solver_moves": " ".join(map(str, sorted(self.solver_moves))),
        }

    @staticmethod
    def from_row(row: Row) -> Record:
        """Replays the game through the rules: whole, or it raises `Refused`."""
        try:
            fields: Row = {name: bool(row[name]) for name in _FLAGS}
            record = Record(
                _game(row),
                daily=None if row["daily"] is None else date.fromisoformat(row["daily"]),
                origin=Origin(row["origin"]),
                difficulty=row["difficulty"] if row["started"] else None,
                stored_figures=row["figures"],
                seconds=float(row["seconds"]),
                aside=tuple(row["aside"].splitlines()),
                solver_moves=frozenset(map(int, row["solver_moves"].split())),
                **fields | {name: row[name] for name in _AS_THEY_ARE},
            )
            record.decisive_game()  # a winning line that was set aside must replay too
            return record
        except (ValueError, TypeError, AttributeError) as error:
            raise Refused("a saved game cannot be read: {reason}", reason=cause_of(error)) from None


def _game(row: Row) -> Game:
    rules, layout = patience(row["game"]).of(typed=json.loads(row["rules"]).items()), None
    if row["layout"] is not None:
        from ..engine.layouts.registry import position_of  # only now, for a quick start

        layout = position_of(json.loads(row["layout"]), rules, row["deal"])
    return Game.start(rules, row["deal"], row["moves"].split(), layout).seek(row["cursor"])


def written(game: Game) -> str:
    """A game's line as the history holds it."""
    return " ".join(map(str, game.moves))
