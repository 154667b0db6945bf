"""What a move of Pardon! gives away, and why, in card words."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial, reduce

from ...engine.base import Move, Status
from ...engine.cards import DECK, KING, Card, Suit
from ...engine.pardon import WIDTH, Pardon
from ...engine.text import Text
from ..answers import Gain, Loss
from . import coach
from .habits import ALIVE, RUNS, WAY

LEAST_COST = 0.03  # The odds are sampled, so a smaller cost says nothing.
MOST_CARD_MOVES = 6  # in a short line

_advise = lru_cache(256)(coach.advise)


def chance(seen: Pardon) -> float | None:
    return _advise(seen).chance


def loss(seen: Pardon, move: Move) -> Loss | None:
    if move.card is None or move == _advise(seen).move:
        return None
    if (cost := drop(seen, move)) < LEAST_COST:
        return None
    better = _up_to_the_clash(seen, played_out(seen)[0], move.card)
    return Loss(better, cost, _cause(seen, move.card, better[-1]))


def harm(seen: Pardon, move: Move, better: Sequence[Move]) -> Text:
    assert move.card is not None
    line = better or played_out(seen)[0]
    return _cause(seen, move.card, _up_to_the_clash(seen, line, move.card)[-1])


def drop(seen: Pardon, move: Move) -> float:
    return lead(seen, move, (), False)


def lead(seen: Pardon, move: Move, line: Sequence[Move], _carefully: bool) -> float:
    """It is 0 where the round is too large to search."""
    best, kept = chance(reduce(Pardon.play, line, seen)), chance(seen.play(move))
    return 0 if best is None or kept is None else best - kept


def short_lines(start: Pardon, first: tuple[Move, ...]) -> Iterator[tuple[Move, ...]]:
    """Each later move is one that the line has made possible, so that it is easy to follow."""
    lines = [(first, start.play(first[0]))]
    for line, position in lines:
        yield line
        for gap, card in position.gaps.items() if len(line) < MOST_CARD_MOVES else ():
            if card is not None and start.gaps.get(gap) != card:
                lines.append(((*line, Move(card)), position.play(Move(card))))


def gains(start: Pardon, end: Pardon) -> Iterator[Gain]:
    for suit in Suit:
        if end.runs[suit] > start.runs[suit]:
            card = Card.of(end.runs[suit], suit)
            words = Text("the {card} joins its run", card=card)
            yield Gain(0, RUNS.id, card, words, partial(_is_in_its_run, card))
    behind_the_runs = [suit * WIDTH + run for suit, run in enumerate(start.runs) if run < KING]
    for place in (*behind_the_runs, *range(len(start.places))):
        if (moved := start.places[place]) is not None and end.places[place] != moved:
            is_there = partial(_has_left, moved, place)
            if place in behind_the_runs:
                words = Text("the {card} makes room for a run", card=moved)
                yield Gain(1, WAY.id, moved, words, is_there)
            else:
                yield Gain(
                    2, ALIVE.id, moved, Text("the {card} gets to move", card=moved), is_there
                )


def _is_in_its_run(card: Card, position: Pardon) -> bool:
    return position.runs[card.suit] >= card.rank


def _has_left(card: Card, place: int, position: Pardon) -> bool:
    return position.places[place] != card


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
            "the {card} should wait until the {higher} has moved in behind it",
            card=card,
            higher=clash.card,
        )
    if left is not None and left.rank == KING:
        return Text("your move leaves a gap behind the {king}", king=left)
    return Text(
        "the {card} should wait until the {lower} has moved on", card=card, lower=DECK[card - 1]
    )
