"""What counts for the statistics. Only these functions change a record's moves or its result."""

from collections.abc import Callable
from datetime import datetime, timedelta

from ..engine.base import Status
from ..engine.game import Game
from .record import Record, written

NextEnd = Callable[[], int]  # gives the place of a new result in the order of all results


def record_of(game: Game, now: datetime) -> Record:
    """The record of a game that the player names. If it has moves, it counts for nothing."""
    record = Record(game)
    if game.moves:
        _note_the_start(record, now)
    if game.status is Status.WON:
        record.open, record.win_moves, record.win_seconds = False, game.cursor, 0.0
    return record


def begin(record: Record, now: datetime, played_before: bool) -> None:
    """A game from a layout counts for nothing, as its cards may have been chosen."""
    numbered = record.game.layout is None
    _note_the_start(record, now)
    record.counts = numbered
    record.repeated |= numbered and played_before


def move(record: Record, game: Game, next_end: NextEnd) -> None:
    """The player's own move. It reopens a lost game, whose loss stays in the streaks."""
    if record.lost:
        record.open = record.reopened = True
    record.solver_moves = solver_moves_left(record.solver_moves, record.game, game)
    _change_line(record, game)
    _note_a_win(record, next_end)


def seek(record: Record, cursor: int, next_end: NextEnd) -> None:
    aid(record)
    record.game = record.game.seek(cursor)
    if record.in_progress:  # the player may have made the solver's moves again by hand
        _note_a_win(record, next_end)


def play_on(record: Record, game: Game, solver_moves: frozenset[int]) -> None:
    """Goes on from a position of the study table. That alone begins, reopens and wins nothing.

    The clock stands during study, so a game that takes over moves from there sets no best.
    """
    earlier, game = written(record.game), game.without_redo()
    record.repeated |= not (record.won or game.is_start_of(record.game))
    _change_line(record, game)
    others = dict.fromkeys((earlier, *record.aside))
    record.aside = tuple(
        line for line in others if line not in ("", written(game), record.winning_line)
    )
    record.solver_moves = frozenset(index for index in solver_moves if index < game.cursor)


def aid(record: Record) -> None:
    """Help that comes after the win changes nothing."""
    record.aided |= not record.won


def exchange(record: Record, game: Game) -> None:
    """An untouched deal gets other rules or other cards. Help on the same cards still holds."""
    record.aided &= game.has_cards_of(record.game)
    record.game, record.repeated = game, False


def finish(record: Record, next_end: NextEnd) -> None:
    """A game that is left while Finish is on offer is finished, and won."""
    game = record.game
    rest = game.position.finish() if record.in_progress else []
    if rest and not any(index < game.cursor for index in record.solver_moves):
        record.solver_moves = frozenset()
        move(record, game.play_all(rest), next_end)


def lose(record: Record, next_end: NextEnd) -> None:
    """A game has one place in the streaks, which is that of its first result."""
    finish(record, next_end)
    if record.open:
        record.open, record.ended = False, record.ended or next_end()


def take_back_the_loss(record: Record) -> None:
    """Leaving was a slip. An earlier loss, after which the player went on, stays."""
    if record.lost:
        record.open, record.ended = True, record.ended if record.reopened else 0


def solver_moves_left(indexes: frozenset[int], before: Game, after: Game) -> frozenset[int]:
    """Which moves of a line are still the solver's, after the player has moved in it."""
    redo_kept = after.moves == before.moves
    return frozenset(n for n in indexes if n < before.cursor or (redo_kept and n >= after.cursor))


def _note_the_start(record: Record, now: datetime) -> None:
    record.started = now.isoformat(timespec="seconds")
    record.utc_offset = (now.astimezone().utcoffset() or timedelta()) // timedelta(minutes=1)


def _change_line(record: Record, game: Game) -> None:
    """The winning line is kept when another takes its place."""
    before = record.game
    replaced = record.won and record.winning_line is None and game.moves != before.moves
    if replaced and before.positions[-1].status is Status.WON:
        record.winning_line = written(before)
    if game.moves != before.moves and record.winning_line is None:
        record.stored_figures = None
    record.game = game


def _note_a_win(record: Record, next_end: NextEnd) -> None:
    if record.game.status is Status.WON and not record.won and not record.solver_moves:
        record.win_moves, record.win_seconds = record.game.cursor, record.seconds
        record.open, record.ended = False, record.ended or next_end()
