"""The games in play. Every change to one passes through here, is saved, and is signalled."""

from __future__ import annotations

import time
from datetime import date
from enum import Enum, auto

from PySide6.QtCore import QObject, Qt, Signal

from .. import paths
from ..engine.base import Move, Status
from ..engine.game import GAMES, Game
from ..store.history import History
from ..store.record import Record
from .clock import Clock
from .dealer import Dealer, daily_game
from .keeper import Keeper
from .options import Options
from .settings import Settings
from .thinker import Thinker
from .troubles import Troubles

CLOCK_SAVES = 5  # seconds between saves while only the clock changes


class Change(Enum):
    DEAL = auto()  # other cards are on the table
    MOVE = auto()
    SEEK = auto()  # undo, redo or restart


class Session(QObject):
    changed = Signal(Change)
    ticked = Signal()
    left_a_game = Signal()
    review_wanted = Signal(Record)
    rules_wait = Signal()  # new rules were chosen, but the game in progress keeps its own

    def __init__(self) -> None:
        super().__init__()
        self.troubles = Troubles()
        self.settings = Settings(paths.settings_file(), self.troubles)
        self.keeper = Keeper(paths.history_file(), self.troubles)
        self.thinker = Thinker(self)
        self.dealer = Dealer(self.settings, self.thinker, self)
        self.dealer.replacement.connect(self._replace)
        self.dealer.gave_up.connect(self.troubles.report)
        self._rules = self.settings.rules
        self._by_solver: Game | None = None  # as the solver's last move left it
        self._tables: dict[str, Record] = {}
        self._in_view = False
        self._clock = Clock(self)
        self._clock.passed.connect(self._count)
        self.settings.changed.connect(self._take_new_rules)
        self.keeper.damaged.connect(self._save, Qt.ConnectionType.QueuedConnection)
        last = [name for name in self._saved_tables() if name in GAMES]
        self.record = self._table([*last, *GAMES][0])
        if self.record.id is None:
            self._save()

    @property
    def game(self) -> Game:
        return self.record.game

    @property
    def options(self) -> Options:
        return self.settings.options

    @property
    def solver_moved_last(self) -> bool:
        return self.game is self._by_solver

    def play(self, move: Move) -> None:
        """The player's move, and what the options make follow. Raises `Refused`."""
        game = self.game.play(move)
        if self.options.auto_home:
            while safe := game.position.safe_move():
                game = game.play(safe)
            game = _finished(game)
        self._moved(game)

    def play_for_the_player(self, move: Move) -> None:
        """A game that the solver plays out counts for nothing, and one it helps sets no best."""
        self._by_solver = self.game.play(move)
        self._moved(self._by_solver)

    def aid(self) -> None:
        if not (self.record.aided or self.record.won):
            self.record.aided = True
            self._save()

    def review(self, number: int | None = None) -> None:
        """The game on the table, or one of the history. Before a win, that is an aid."""
        record = next((r for r in self._tables.values() if r.id == number), None)
        if number is None:
            record = self.record
        elif record is None:
            record = self.keeper.ask(lambda history: history.record(number))
        if record is not None:
            if not record.won:
                record.aided = True
                self.keeper.ask(lambda history: history.mark_aided(record))
            self.review_wanted.emit(record)

    def finish(self) -> None:
        game = _finished(self.game)
        self._by_solver = game if self.solver_moved_last else None
        self._moved(game)

    def seek(self, cursor: int) -> None:
        if self.game.seek(cursor).cursor != self.game.cursor:
            self.record.aided |= not self.record.won
            self.record.game = self.game.seek(cursor)
            self._show(Change.SEEK)

    def new_game(self) -> None:
        self._lay(Record(self.dealer.deal(self.settings.rules[self.game.rules.game])))

    def daily(self) -> None:
        """Today's deal. Once it is begun, it is taken up where it was left."""
        name, today = self.game.rules.game, date.today()
        if begun := self.keeper.ask(lambda history: history.daily(name, today)):
            self.take_up(begun)
        else:
            self.start(daily_game(name, today), today.isoformat())

    def switch(self, name: str) -> None:
        if name != self.game.rules.game:
            self._lay(self._table(name))

    def start(self, game: Game, daily: str | None = None) -> None:
        """Puts a game on the table. A part of the one in progress there only takes that back."""
        current = self._table(game.rules.game)
        goes_back = current.in_progress and game.is_start_of(current.game)
        if goes_back and (game.moves or current.counts) and daily in (None, current.daily):
            self.switch(game.rules.game)
            self.seek(game.cursor)
            return
        record = Record(game, daily=daily, started=_now() if game.moves else None)
        if game.status is Status.WON:
            record.win_moves, record.win_seconds = game.cursor, 0.0
        self._lay(record)

    def take_up(self, number: int, cursor: int | None = None) -> None:
        """Reopens a game of the history, where it was left unless told."""
        record = self.keeper.ask(lambda history: history.record(number))
        if record is None:
            return
        if self._table(record.game.rules.game).id == number:
            self.switch(record.game.rules.game)
            self.seek(self.game.cursor if cursor is None else cursor)
        else:
            record.game = record.game if cursor is None else record.game.seek(cursor)
            record.turn = record.turn if record.won else None
            self._lay(record)

    def reset_statistics(self) -> None:
        self.keeper.ask(History.forget)
        for record in self._tables.values():
            record.counts &= not record.won

    def set_in_view(self, in_view: bool) -> None:
        if in_view != self._in_view:
            self._in_view = in_view
            self._run_clock()
            if not in_view:
                self._save()

    def close(self) -> None:
        self.set_in_view(False)
        self.thinker.close()
        self.keeper.close()

    def _saved_tables(self) -> dict[str, int]:
        return self.keeper.ask(History.tables) or {}

    def _table(self, name: str) -> Record:
        if name not in self._tables:
            number = self._saved_tables().get(name)
            saved = self.keeper.ask(lambda h: h.record(number)) if number else None
            self._tables[name] = saved or Record(self.dealer.deal(self.settings.rules[name]))
        return self._tables[name]

    def _lay(self, record: Record) -> None:
        self._clock.run(False)
        self._save()
        name = record.game.rules.game
        before = self._table(name)
        self.record = self._tables[name] = record
        self._show(Change.DEAL)
        if before is not record and before.in_progress:
            self.left_a_game.emit()

    def _moved(self, game: Game) -> None:
        record, by_solver = self.record, game is self._by_solver
        self._clock.read()
        if record.started is None:
            record.repeated = bool(self.keeper.ask(lambda h: h.has_played(game.rules.game, game)))
            record.started, record.counts = _now(), True
        record.repeated |= by_solver and not record.won
        if game.status is Status.WON and not record.won:
            record.win_moves, record.win_seconds = game.cursor, record.seconds
            record.counts &= not by_solver
        record.game = game
        self._show(Change.MOVE)

    def _show(self, change: Change) -> None:
        """Saves first: a move that was shown is never lost."""
        self._run_clock()
        self._save()
        self.troubles.forget_passing()
        self.changed.emit(change)

    def _save(self) -> None:
        self.keeper.save(self.record)
        self.keeper.replace_if_damaged(
            sorted(self._tables.values(), key=lambda r: r is self.record)
        )

    def _run_clock(self) -> None:
        self._clock.run(self._in_view and self.record.in_progress and not self.game.is_over)

    def _count(self, seconds: float) -> None:
        before = self.record.seconds
        self.record.seconds += seconds
        if before // CLOCK_SAVES != self.record.seconds // CLOCK_SAVES:
            self.keeper.save(self.record, by_player=False)
        self.ticked.emit()

    def _take_new_rules(self) -> None:
        before, self._rules = self._rules, self.settings.rules
        for name, rules in self._rules.items():
            if rules == before[name] or rules == (record := self._table(name)).game.rules:
                continue
            if record.game.moves or record.daily:
                if record is self.record:
                    self.rules_wait.emit()
                continue
            game = Game.start(rules, record.game.deal)
            unfit = self.options.winnable_only or game.status is Status.LOST
            self._replace(record.game, self.dealer.deal(rules) if unfit else game)

    def _replace(self, untouched: Game, game: Game) -> None:
        record = self._table(game.rules.game)
        if record.game is untouched:
            record.game, record.aided = game, False
            if record is self.record:
                self._show(Change.SEEK)
            else:
                self.keeper.save(record, shown=False)


def _finished(game: Game) -> Game:
    for move in game.position.finish():
        game = game.play(move)
    return game


def _now() -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%S")
