"""Skill: how good a game's choices were, whatever the cards did."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import NamedTuple

from ..engine.game import Game
from .registry import pupil_of

LEAST_DECISIONS = 5
SOUND_DECISIONS_ADDED = 20  # so that one slip does not settle the figure of a short game
HALVING_LOSS = 0.007  # The skill halves each time the mean loss grows by this.


class Decision(NamedTuple):
    """A move that was a real choice, in a game that could still go either way."""

    cursor: int
    drop: float  # in chance, without the luck of a card that it turned up


def skill(game: Game, decisions: Iterable[Decision]) -> int | None:
    """100 if no decision cost anything."""
    losses = [each.drop and each.drop * _ease(game, each.cursor) for each in decisions]
    if len(losses) < LEAST_DECISIONS:
        return None
    mean = sum(losses) / (len(losses) + SOUND_DECISIONS_ADDED)
    return round(100 * math.pow(0.5, mean / HALVING_LOSS))


def _ease(game: Game, cursor: int) -> float:
    """How easy a better move was to find: on the table, in the stock, or by no habit at all."""
    for line, _ in pupil_of(game.positions[cursor]).objections(game.moves[cursor]):
        return 0.5 if line[0].card is None else 1
    return 0.25
