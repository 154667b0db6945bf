"""Skill: how good a game's choices were, whatever the cards did."""

from __future__ import annotations

import math
from collections.abc import Iterable
from statistics import fmean
from typing import NamedTuple

from ..engine.game import Game
from .registry import pupil_of, solver_of

LEAST_DECISIONS = 5
WEIGHT_IF_HARD_TO_SEE = 0.5


class Decision(NamedTuple):
    """A move that was a real choice, in a game that could still go either way."""

    cursor: int
    drop: float  # in chance, without the luck of a card that it turned up


def skill(game: Game, decisions: Iterable[Decision]) -> int | None:
    """100 if no decision cost anything. It halves as the mean loss grows by the game's scale."""
    losses = [_loss(game, decision) for decision in decisions]
    if len(losses) < LEAST_DECISIONS:
        return None
    return round(100 * math.pow(0.5, fmean(losses) / solver_of(game.position).skill_scale))


def _loss(game: Game, decision: Decision) -> float:
    """A drop weighs less if no habit warned of the move."""
    if decision.drop <= 0:
        return 0
    warned = pupil_of(game.positions[decision.cursor]).objections(game.moves[decision.cursor])
    return decision.drop * (1 if warned else WEIGHT_IF_HARD_TO_SEE)
