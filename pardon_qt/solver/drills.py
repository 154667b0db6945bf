"""Reads and judges the drills that scripts/drills.py mined: a few moves that one habit finds."""

from __future__ import annotations

import json
from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from ..engine.base import Move, Position
from ..engine.game import patience
from ..paths import resource
from .answers import Gain
from .habits import habit_of
from .puzzles import Puzzle
from .registry import solver_of


class Drill(NamedTuple):
    puzzle: Puzzle
    most_card_moves: int  # that the player has for it; turns of the stock are free


def drills(name: str, habit: str) -> list[Drill]:
    """The shortest first. Raises `Refused` for an unknown game or habit."""
    return _mined(name, habit)[1:]


def example(name: str, habit: str) -> Drill:
    """The position of the habit's lesson. It is mined like the drills, and is none of them."""
    return _mined(name, habit)[0]


def _mined(name: str, typed: str) -> list[Drill]:
    game = patience(name).game
    habit = habit_of(game, typed).id
    listed = json.loads(resource(f"drills/{game}.json").read_bytes())
    return [
        Drill(Puzzle.of(f"{game}-{habit}", game, listed["rules"], row), most_card_moves)
        for *row, most_card_moves in listed[habit]
    ]


def point_of(start: Position, line: Sequence[Move], habit: str) -> Gain | None:
    """What the line's last move brings about: the habit's own gain, or else the most telling."""
    earlier = [start]
    for move in line[:-1]:
        earlier.append(earlier[-1].play(move))
    gains = solver_of(start).gains(start, earlier[-1].play(line[-1]))
    new = [gain for gain in gains if not any(map(gain.is_there, earlier))]
    return min(new, key=lambda gain: (gain.habit != habit, gain.order), default=None)


def within(start: Position, most_card_moves: int) -> Iterator[tuple[int, Position]]:
    """Every position in reach without a reshuffle, the nearest first, with its card moves."""
    seen, layer = set[Hashable](), [start]
    for made in range(most_card_moves + 1):
        following = []
        for position in layer:  # A turn is free, so it adds to this layer.
            if position.cards in seen:
                continue
            seen.add(position.cards)
            yield made, position
            for move in position.moves:
                if move.card is not None and made < most_card_moves:
                    following.append(position.play(move))
                elif move.card is None and not position.is_reshuffle(move):
                    layer.append(position.play(move))
        layer = following
