"""What a short line gains in Pardon! or Montana, and what a move does to it, in card words."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial, reduce

from ...engine.base import Move
from ...engine.cards import KING, Card
from ...engine.grid import Grid
from ...engine.text import Text
from ..answers import Gain
from .habits import ALIVE, ONWARD, RUNS, WAY

MOST_CARD_MOVES = 6  # in a short line
MOST_LINES = 300


def short_lines(start: Grid, first: tuple[Move, ...]) -> Iterator[tuple[Move, ...]]:
    """Each later move is one that the line has made possible, so that it is easy to follow."""
    lines = [(first, start.play(first[0]))]
    for line, position in lines:
        yield line
        for gap in position.gaps if len(line) < MOST_CARD_MOVES and len(lines) < MOST_LINES else ():
            for card in position.takes(gap):
                move = position.move_into(gap, card)
                is_new = gap not in start.gaps or card not in start.takes(gap)
                if is_new and not _is_in_its_run(card, position):
                    lines.append(((*line, move), position.play(move)))


def gains(start: Grid, end: Grid) -> Iterator[Gain]:
    for row, run in zip(end.rows, end.runs, strict=True):
        if run and (card := row[run - 1]) is not None and not _is_in_its_run(card, start):
            words = Text("the {card} joins its run", card=card)
            yield Gain(0, RUNS.id, card, words, partial(_is_in_its_run, card))
    unfinished = [(row, run) for row, run in enumerate(start.runs) if run < start.width - 1]
    behind_the_runs = [row * start.width + run for row, run in unfinished]
    for place in (*behind_the_runs, *range(len(start.places))):
        if (moved := start.places[place]) is not None and end.places[place] != moved:
            is_there = partial(_has_left, moved, place)
            if place in behind_the_runs:
                words = Text("the {card} makes room for a run", card=moved)
                yield Gain(1, WAY.id, moved, words, is_there)
            else:
                words = Text("the {card} gets to move", card=moved)
                yield Gain(2, ALIVE.id, moved, words, is_there)


def habits_shown(start: Grid, played: Move, line: Sequence[Move], gain: Gain) -> list[str]:
    if start.play(played).placed > start.placed:  # Only the gaps' life can speak against this.
        return [ALIVE.id]
    placed = reduce(Grid.play, line, start).placed - start.placed
    return [*[ONWARD.id] * (placed > 1), gain.habit, *[WAY.id] * (placed > 0), ALIVE.id]


def _is_in_its_run(card: Card, position: Grid) -> bool:
    row, column = divmod(position.places.index(card), position.width)
    return column < position.runs[row]


def _has_left(card: Card, place: int, position: Grid) -> bool:
    return position.places[place] != card


def harm(seen: Grid, move: Move, better: Sequence[Move]) -> Text:
    """By the line's first move that clashes with this one (see pardon/state.py)."""
    card = move.card
    assert card is not None
    place = seen.places.index(card)
    left = seen.places[place - 1] if place % seen.width else None
    near = (each.card for each in better if each.card is not None and abs(each.card - card) <= 1)
    clash = next(near, None)
    if clash == card + 1:
        return Text(
            "the {card} should wait until the {higher} has moved in behind it",
            card=card,
            higher=clash,
        )
    if left is not None and left.rank == KING:
        return Text("your move leaves a gap behind the {king}", king=left)
    if clash == card - 1:
        return Text("the {card} should wait until the {lower} has moved on", card=card, lower=clash)
    if move.to:
        return Text("the {card} takes the first place of row {row}", card=card, row=move.to)
    return Text("the {card} moves too soon", card=card)


def reason_for(now: Grid, end: Grid) -> Text | None:
    """Why the coach plays the round to this end."""
    if end.placed == end.rules.cards_to_place:
        return Text("this way you win in this round")
    row = max(range(4), key=lambda row: end.runs[row] - now.runs[row])
    if end.runs[row] <= now.runs[row]:
        return None
    card = end.rows[row][end.runs[row] - 1]
    return Text("this way the round ends with a run up to the {card}", card=card)
