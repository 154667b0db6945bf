"""What counts for the statistics. Every change to a record's figures is decided here."""

from __future__ import annotations

from ..engine.base import Status
from ..engine.game import Game
from .record import Record


def brought(game: Game, now: str, daily: str | None = None) -> Record:
    """The record of a game that the player names. If it has moves, it counts for nothing."""
    record = Record(game, daily=daily, started=now if game.moves else None)
    if game.status is Status.WON:
        record.win_moves, record.win_seconds = game.cursor, 0.0
    return record


def begin(record: Record, now: str, played_before: bool) -> None:
    record.started, record.counts, record.repeated = now, True, played_before


def move(record: Record, game: Game, by_solver: bool) -> None:
    """A game that the solver plays out counts for nothing, and one that it helps sets no best."""
    record.repeated |= by_solver and not record.won
    if game.status is Status.WON and not record.won:
        record.win_moves, record.win_seconds = game.cursor, record.seconds
        record.counts &= not by_solver
    record.game = game


def seek(record: Record, cursor: int) -> None:
    aid(record)
    record.game = record.game.seek(cursor)


def aid(record: Record) -> None:
    """Help that comes after the win changes nothing."""
    record.aided |= not record.won


def exchange(record: Record, game: Game) -> None:
    """An untouched deal gets other rules or other cards. Help on the same cards still holds."""
    record.aided &= game.deal == record.game.deal
    record.game = game


def take_up(record: Record) -> None:
    """An unwon game has its result still to come, so it goes to the end of the streaks."""
    record.turn = record.turn if record.won else None


def reset(record: Record) -> None:
    """After a reset of the statistics, a game on a table counts only if it is still unwon."""
    record.counts &= not record.won
