"""What a move of Pardon! gives away, and why, in card words."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from ...engine.base import Move, Status
from ...engine.cards import DECK, KING, Card, Suit
from ...engine.pardon import Pardon
from ...engine.text import Text
from ..answers import Loss
from . import coach

LEAST_COST = 0.03  # The odds are sampled, so a smaller cost says nothing.

_advise = lru_cache(256)(coach.advise)


def chance(seen: Pardon) -> float | None:
    return _advise(seen).chance


def loss(seen: Pardon, move: Move) -> Loss | None:
    if move.card is None or move == _advise(seen).move:
        return None
    after = seen.play(move)
    best, kept = chance(seen), chance(after)
    if best is None or kept is None or best - kept < LEAST_COST:
        return None
    line, best_end = played_out(seen)
    better = _up_to_the_clash(seen, line, move.card)
    cause, effect = _cause(seen, move.card, better[-1]), _effect(played_out(after)[1], best_end)
    return Loss(better, best - kept, Text("{cause}, and {effect}", cause=cause, effect=effect))


def played_out(position: Pardon) -> tuple[list[Move], Pardon]:
    """The coach's moves to the end of the round, and that end."""
    moves = []
    while position.status is Status.PLAYING:
        for move in _advise(position).line:
            moves.append(move)
            position = position.play(move)
    return moves, position


def _up_to_the_clash(position: Pardon, line: Sequence[Move], played: Card) -> tuple[Move, ...]:
    """The line's first move that clashes with the played one, and the moves that it needs.

    There is such a move before the line plays that card, or the order would make no difference
    (see state.py). The moves that are left out can as well come later, so nothing is lost by that.
    """
    steps = []
    for card in (move.card for move in line if move.card is not None):
        origin, position = position.places.index(card), position.play(Move(card))
        steps.append((card, origin, position.places.index(card)))
        if abs(card - played) == 1:
            break
    needed = steps[-1:]
    for card, origin, gap in reversed(steps[:-1]):
        if any(abs(card - later) <= 1 or origin == filled for later, _, filled in needed):
            needed.append((card, origin, gap))
    return tuple(Move(card) for card, _, _ in reversed(needed))


def _cause(seen: Pardon, card: Card, clash: Move) -> Text:
    left = seen.places[seen.places.index(card) - 1]
    if clash.card == card + 1:
        return Text(
            "the {card} leaves before the {higher} can follow it", card=card, higher=clash.card
        )
    if left is not None and left.rank == KING:
        return Text("the gap behind the {king} is dead", king=left)
    return Text("the {card} goes before the {lower} has moved on", card=card, lower=DECK[card - 1])


def _effect(end: Pardon, best: Pardon) -> Text:
    suit = max(Suit, key=lambda suit: best.runs[suit] - end.runs[suit])
    if best.runs[suit] <= end.runs[suit]:
        suit = min(Suit, key=lambda suit: best.runs[suit] - end.runs[suit])
    card, other = Card.of(end.runs[suit], suit), Card.of(best.runs[suit], suit)
    if best.status is Status.WON:
        return Text("a run stops at the {card}; the other way wins in this round", card=card)
    if other > card:
        return Text(
            "a run stops at the {card}; the other way it reaches the {other}",
            card=card,
            other=other,
        )
    return Text(
        "a run goes on to the {card}; stopping at the {other} gives a better reshuffle",
        card=card,
        other=other,
    )
