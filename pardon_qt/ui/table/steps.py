"""Cuts a hint's line down to the few numbered steps that a person can follow."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any, NamedTuple

from ...engine.base import Move, Position
from .presenter import Presenter

MOST_STEPS = 6


class Step(NamedTuple):
    """A move, made once or several times in a row."""

    number: int
    move: Move
    positions: tuple[Position, ...]  # the position before each repetition


def steps_of(presenter: Presenter[Any], line: Sequence[Move]) -> list[Step]:
    """The steps stop at a move that uncovers a card, since a later move could give it away.

    A line of more than MOST_STEPS is cut after the last step in reach that places a card.
    """
    position, steps, point = presenter.position, list[Step](), MOST_STEPS
    for number, (move, times) in enumerate(groupby(line), 1):
        if number > MOST_STEPS:
            return steps[:point]
        positions = []
        for _ in times:
            positions.append(position)
            position = position.play(move)
        steps.append(Step(number, move, tuple(positions)))
        if presenter.at(positions[0]).uncovers(move):
            break
        if number > 1 and position.placed > positions[0].placed:
            point = number
    return steps


def steps_left(steps: Sequence[Step], position: Position) -> list[Step]:
    """The steps that remain from this position. There are none if the player has left the line."""
    for index, step in enumerate(steps):
        if position in step.positions:
            rest = step.positions[step.positions.index(position) :]
            return [step._replace(positions=rest), *steps[index + 1 :]]
    return []
