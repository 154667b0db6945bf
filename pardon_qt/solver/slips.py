"""Finds slips: moves against a habit, where the habit's move is better by the coach's measure too.

A slip is named only with a short line that gains something on the table, and only if the game as
it went did not gain the same.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import reduce

from ..engine.base import Move, Position, card_moves
from ..engine.game import Game
from ..engine.text import Text
from .answers import Clarity, Gain, Slip
from .budget import stop_if_cancelled
from .registry import pupil_of, solver_of

MOST_SLIPS = 3
LEAST_LEAD = 0.01  # in chance of winning
LINES_WEIGHED = 4  # by the coach, for each move
LEAST_DELAY = 4  # card moves by which the game must have come later to a gain, if it did at all
MOST_TURNS = 40  # enough for any card that turning can reach


def most_instructive(slips: Iterable[Slip], holds: Callable[[Slip], bool]) -> list[Slip]:
    """The clearest first. A murky one is named only if there is no other.

    Among those that are as clear, a habit weighs as much as all its slips together, so many small
    ones count as one blunder. Each habit's costliest slip comes before any second one.
    """
    waiting, chosen = list(slips), list[Slip]()
    weights = defaultdict[str, float](float)
    for slip in waiting:
        weights[slip.habit.id] += slip.cost

    def rank(slip: Slip) -> tuple[float, ...]:
        named = [each.habit.id for each in chosen].count(slip.habit.id)
        return slip.clarity, -named, weights[slip.habit.id], slip.cost

    while waiting and len(chosen) < MOST_SLIPS:
        waiting.remove(slip := max(waiting, key=rank))
        if chosen and slip.clarity is Clarity.MURKY:
            break
        # Two slips that miss the same thing teach no more than one.
        if slip.reason not in [each.reason for each in chosen] and holds(slip):
            chosen.append(slip)
    return chosen


def slip_at(game: Game, cursor: int) -> Slip | None:
    """With the clearest line that is better by the coach's quick estimate."""
    stop_if_cancelled()
    seen, played = game.positions[cursor].as_seen(), game.moves[cursor]
    solver = solver_of(seen)
    drafts = sorted(_drafts(game, cursor), key=lambda each: (-each[1].clarity, each[0]))
    for _, slip in drafts[:LINES_WEIGHED]:
        if (lead := solver.lead(seen, played, slip.line, False)) >= LEAST_LEAD:
            return slip._replace(cost=lead, harm=solver.harm(seen, played, slip.line))
    return None


def _drafts(game: Game, cursor: int) -> Iterator[tuple[tuple[int, ...], Slip]]:
    """A slip without its cost for each line of the habits that shows a gain, with a sort key."""
    position, played = game.positions[cursor], game.moves[cursor]
    solver, pupil = solver_of(position), pupil_of(position)
    for order, (first, habits) in enumerate(pupil.objections(played)):
        # The first habit names the game's aim itself, so no other gain is an example of it.
        means = [habit for habit in habits if habit is not pupil.habits[0]]
        for line in solver.short_lines(position, first):
            for gain, reason in missed_gains(game, cursor, line):
                shown = solver.habits_shown(position, played, line, gain)
                fitting = [habit for name in shown for habit in habits if habit.id == name]
                if (fitting or means) and not can_still_be_had(
                    position.play(played), line, played, gain
                ):
                    until = _after_as_many_card_moves(game, cursor, line)
                    clarity = _clarity(position, line, game.positions[until], bool(fitting))
                    habit, cards = (fitting or means)[0], (gain.card,)
                    slip = Slip(cursor, played, line, 0, habit, reason, cards, until, None, clarity)
                    yield (gain.order, order, len(line)), slip
                    break


def _clarity(start: Position, line: Sequence[Move], instead: Position, fits: bool) -> Clarity:
    """Holds the two tables against each other by the first habit, which is the game's aim."""
    ends = reduce(type(start).play, line, start), instead
    better, real = (pupil_of(end).standing_still().points[0] for end in ends)
    if better < real or not fits:
        return Clarity.MURKY
    return Clarity.PLAIN if better > real else Clarity.FAIR


def _after_as_many_card_moves(game: Game, cursor: int, line: Sequence[Move]) -> int:
    """The cursor then, or at the end of the round. It is at least one move on."""
    left, until = card_moves(line), cursor + 1
    for index, move in enumerate(game.moves[cursor:], cursor):
        if not left or game.position.is_reshuffle(move):
            break
        if move.card is not None:
            left, until = left - 1, index + 1
    return until


def missed_gains(game: Game, cursor: int, line: Sequence[Move]) -> Iterator[tuple[Gain, Text]]:
    """What a line from the cursor gains and the game did not, or only later, with the reason."""
    start, length = game.positions[cursor], card_moves(line)
    for gain in solver_of(start).gains(start, reduce(type(start).play, line, start)):
        if (instead := _what_became_of(gain, game, cursor, length + LEAST_DELAY)) is not None:
            yield gain, Text("played better, {gain}; {instead}", gain=gain.words, instead=instead)


def _what_became_of(gain: Gain, game: Game, cursor: int, late: int) -> Text | None:
    """In the game as it went. None if the game came to it in fewer card moves than `late`."""
    count = 0
    for move, position in zip(game.moves[cursor:], game.positions[cursor + 1 :], strict=True):
        if position.is_reshuffle(move):
            return Text("in your round that did not happen")
        count += move.card is not None
        if gain.is_there(position):
            took = Text("in your game that took {count} card moves", count=count)
            return took if count >= late else None
    return Text("in your game that did not happen")


def can_still_be_had(position: Position, line: Sequence[Move], played: Move, gain: Gain) -> bool:
    """Whether the line's card moves also work after the move played, which then did no harm."""
    cards = [move for move in line if move.card is not None]
    if played in cards:
        cards.remove(played)
    for move in cards:
        if (ready := ready_for(position, move)) is None:
            return False
        position = ready.play(move)
    return gain.is_there(position)


def ready_for(position: Position, move: Move) -> Position | None:
    """After the turns of the stock that make the move legal. None if none do."""
    for _ in range(MOST_TURNS):
        if move in position.moves:
            return position
        turns = [m for m in position.moves if m.card is None and not position.is_reshuffle(m)]
        if not turns:
            break
        position = position.play(turns[0])
    return None
