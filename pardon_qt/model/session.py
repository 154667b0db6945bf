"""The games in play. Every change to one passes through here, is saved, and is signalled."""

from __future__ import annotations

import time
from datetime import date
from enum import Enum, auto

from PySide6.QtCore import QObject, Qt, Signal

from ..engine.base import Move, Status
from ..engine.game import GAMES, Game
from ..engine.text import Text
from ..store import counting
from ..store.record import Origin, Record
from .clock import Clock
from .dealer import Dealer, daily_game
from .settings import Settings
from .signals import TypedSignal
from .storage import Storage

CLOCK_SAVES = 5  # seconds between saves while only the clock changes


class Change(Enum):
    DEAL = auto()  # other cards are on the table
    MOVE = auto()
    SEEK = auto()  # undo, redo or restart
    NOTICE = auto()  # no card has moved, but there is something else to show


class Session(QObject):
    ticked = Signal()

    def __init__(self, settings: Settings, storage: Storage, dealer: Dealer) -> None:
        super().__init__()
        self.changed = TypedSignal[Change](self)
        self.said = TypedSignal[Text](self)
        self.solver_moved_last = False
        self.rules_wait = False  # new rules were chosen, but the game in progress keeps its own
        self._settings, self._storage, self._dealer = settings, storage, dealer
        self._rules = settings.rules
        self._tables: dict[str, Record] = {}
        self._in_view = False
        self._clock = Clock(self)
        self._clock.passed.connect(self._add_time)
        dealer.found.connect(self._replace_stopgap)
        settings.changed.connect(self._take_new_rules)
        storage.damaged.connect(self._save, Qt.ConnectionType.QueuedConnection)
        last = [name for name in storage.tables() if name in GAMES]
        self.record = self._table([*last, *GAMES][0])
        if self.record.id is None:
            self._save()

    @property
    def game(self) -> Game:
        return self.record.game

    def play(self, move: Move) -> None:
        """The player's move, and what the options make follow. Raises `Refused`."""
        game = self.game.play(move)
        if self._settings.options.auto_home:
            while safe := game.position.safe_move():
                game = game.play(safe)
            game = _finished(game)
        self._moved(game, by_solver=False)

    def play_for_the_player(self, move: Move) -> None:
        self._moved(self.game.play(move), by_solver=True)

    def aid(self) -> None:
        counting.aid(self.record)
        self._save()

    def record_for_review(self, number: int | None = None) -> Record | None:
        """The game on the table, or one of the history. Before a win, a review is an aid."""
        on_a_table = (record for record in self._tables.values() if record.id == number)
        record = self.record if number is None else next(on_a_table, self._storage.record(number))
        if record is not None:
            counting.aid(record)
            if record.aided:
                self._storage.mark_aided(record)
        return record

    def finish(self) -> None:
        self._moved(_finished(self.game), self.solver_moved_last)

    def seek(self, cursor: int) -> None:
        if self.game.seek(cursor).cursor != self.game.cursor:
            counting.seek(self.record, cursor)
            self._show(Change.SEEK)

    def request(self, name: str | None, number: int | None, difficulty: str | None) -> None:
        """Deals what the command line asks for, unless that is the game in progress."""
        self.switch(name or self.game.rules.game)
        if number is None and difficulty is None:
            return
        game = self.game
        rules = game.rules.of(difficulty) if difficulty else self._settings.rules[game.rules.game]
        other_rules = difficulty and game.rules != rules
        if self.record.won or other_rules or number not in (None, game.deal):
            if number is None:
                self._lay(self._dealer.deal(rules))
            else:
                self.start(Game.start(rules, number))

    def keep_the_rules(self) -> None:
        self.rules_wait = False
        self.changed.emit(Change.NOTICE)

    def new_game(self) -> None:
        self._lay(self._dealer.deal(self._settings.rules[self.game.rules.game]))

    def daily(self) -> None:
        """Today's deal. Once it is begun, it is taken up where it was left."""
        name, today = self.game.rules.game, date.today()
        if begun := self._storage.daily(name, today):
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
        self._lay(counting.brought(game, _now(), daily))

    def take_up(self, number: int, cursor: int | None = None) -> None:
        """Reopens a game of the history, where it was left unless told."""
        record = self._storage.record(number)
        if record is None:
            return
        if self._table(record.game.rules.game).id == number:
            self.switch(record.game.rules.game)
            self.seek(self.game.cursor if cursor is None else cursor)
        else:
            record.game = record.game if cursor is None else record.game.seek(cursor)
            counting.take_up(record)
            self._lay(record)

    def reset_statistics(self) -> None:
        self._storage.forget()
        for record in self._tables.values():
            counting.reset(record)

    def set_in_view(self, in_view: bool) -> None:
        if in_view != self._in_view:
            self._in_view = in_view
            self._run_clock()
            if not in_view:
                self._save()

    def _table(self, name: str) -> Record:
        if name not in self._tables:
            number = self._storage.tables().get(name)
            saved = self._storage.record(number) if number else None
            self._tables[name] = saved or self._dealer.deal(self._settings.rules[name])
        return self._tables[name]

    def _lay(self, record: Record) -> None:
        self._clock.run(False)
        self._save()
        name = record.game.rules.game
        before = self._table(name)
        self.record = self._tables[name] = record
        self._show(Change.DEAL)
        if before is not record and before.in_progress:
            self.said.emit(Text("the game that you left can be taken up again, under Statistics"))

    def _moved(self, game: Game, by_solver: bool) -> None:
        self._clock.read()
        if self.record.started is None:
            counting.begin(self.record, _now(), self._storage.has_played(game.rules.game, game))
        counting.move(self.record, game, by_solver)
        self._show(Change.MOVE, by_solver)

    def _show(self, change: Change, by_solver: bool = False) -> None:
        """Saves first, so that a move that was shown is never lost."""
        self.solver_moved_last, self.rules_wait = by_solver, False
        self._run_clock()
        self._save()
        self.changed.emit(change)

    def _save(self) -> None:
        self._storage.save(self.record)
        self._storage.replace_if_damaged(
            sorted(self._tables.values(), key=lambda r: r is self.record)
        )

    def _run_clock(self) -> None:
        self._clock.run(self._in_view and self.record.in_progress and not self.game.is_over)

    def _add_time(self, seconds: float) -> None:
        before = self.record.seconds
        self.record.seconds += seconds
        if before // CLOCK_SAVES != self.record.seconds // CLOCK_SAVES:
            self._storage.save(self.record, by_player=False)
        self.ticked.emit()

    def _take_new_rules(self) -> None:
        before, self._rules = self._rules, self._settings.rules
        for name, rules in self._rules.items():
            if rules == before[name] or rules == (record := self._table(name)).game.rules:
                continue
            if record.game.moves or record.daily:
                if record is self.record:
                    self.rules_wait = True
                    self.changed.emit(Change.NOTICE)
                continue
            game = Game.start(rules, record.game.deal)
            unfit = self._settings.options.winnable_only and record.origin is not Origin.CHOSEN
            if unfit or game.status is Status.LOST:
                dealt = self._dealer.deal(rules)
                game, record.origin = dealt.game, dealt.origin
            self._exchange(record, game)

    def _replace_stopgap(self, game: Game) -> None:
        """The winnable deal may come late, when the player has moved or has another game."""
        record = self._table(game.rules.game)
        untouched = record.origin is Origin.STOPGAP and not record.game.moves
        if untouched and record.game.rules == game.rules:
            record.origin = Origin.DEALT
            self._exchange(record, game)

    def _exchange(self, record: Record, game: Game) -> None:
        counting.exchange(record, game)
        if record is self.record:
            self._show(Change.DEAL)
        else:
            self._storage.save(record, shown=False)


def _finished(game: Game) -> Game:
    for move in game.position.finish():
        game = game.play(move)
    return game


def _now() -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%S")
