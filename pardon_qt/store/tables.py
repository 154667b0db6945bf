"""Which game lies on which table, and what follows when one comes or goes.

Each patience has an ordinary table and a daily one. Each method that changes something saves
it in one transaction.
"""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, datetime
from itertools import count
from typing import Concatenate, ParamSpec, Protocol, TypeVar

from ..engine.game import GAMES, Game
from . import counting
from .history import Changes, History, TableRow
from .record import Record

P = ParamSpec("P")
T = TypeVar("T")


class Archive(Protocol):
    """The way to a `History`."""

    def ask(
        self, query: Callable[Concatenate[History, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T: ...
    def save(self, changes: Changes) -> None: ...


@dataclass(eq=False)
class Table:
    record: Record  # the game that it shows
    waiting: Record | None = None  # its own game, while it shows one that was only taken up
    previous: int | None = None  # the last game that was left here, which Undo brings back
    shown: int = 0

    @property
    def own(self) -> Record:
        return self.waiting or self.record

    @property
    def name(self) -> str:
        return self.record.game.rules.game

    @property
    def daily(self) -> bool:
        return self.record.daily is not None


class Tables:
    def __init__(
        self, archive: Archive, deal: Callable[[str], Record], today: Callable[[], date]
    ) -> None:
        """`deal` gives a new deal of a patience, for an ordinary table that has none."""
        self._archive, self._deal, self._today = archive, deal, today
        self._changes = Changes()
        self.reload()

    def reload(self) -> None:
        self._tables: dict[tuple[str, bool], Table] = {}
        rows = [row for row in self._archive.ask(History.tables) if row.game in GAMES]
        # Tables that were never chosen tie, and the one that a first start shows comes first.
        rows.sort(key=lambda row: (-row.shown, list(GAMES).index(row.game)))
        self._unread = {(row.game, row.daily): row for row in rows}  # each replays on first need
        self._shown = count(self._archive.ask(History.next_shown))
        self.table = self.last_shown(rows[0].game if rows else next(iter(GAMES)))

    @property
    def record(self) -> Record:
        return self.table.record

    def ordinary(self, name: str) -> Table:
        table = self._stored(name, daily=False)
        if table is None:
            table = self._tables[name, False] = Table(self._numbered(self._deal(name)))
            self._save(table)
        return table

    def last_shown(self, name: str) -> Table:
        daily, ordinary = self._stored(name, daily=True), self._stored(name, daily=False)
        if daily is not None and (ordinary is None or daily.shown > ordinary.shown):
            return daily
        return self.ordinary(name)

    def daily(self, name: str) -> Table | None:
        return self._stored(name, daily=True)

    def find(self, number: int) -> Record | None:
        """A game on a table is never read a second time, or the two could differ."""
        for row in [row for row in self._unread.values() if number in (row.id, row.waiting)]:
            self._stored(row.game, row.daily)
        for table in self._tables.values():
            for record in (table.record, table.own):
                if record.id == number:
                    return record
        return self._archive.ask(History.find, number)

    # Games come and go

    def show(self, table: Table) -> None:
        self.table, table.shown = table, next(self._shown)
        self._save(table)

    def lay(self, record: Record) -> None:
        """A new game on its ordinary table. The one there is left."""
        table = self.ordinary(record.game.rules.game)
        if table.own.started is None and table.own.game.has_cards_of(record.game):
            record.aided = table.own.aided
        self._replace_own(table, self._numbered(record))
        self.show(table)

    def lay_daily(self, day: date, game: Game) -> None:
        """That day's game on the daily table. `game` is its deal, in case it has none yet."""
        self.show(self._lay_daily(day, game))

    def renew_daily(self, table: Table, day: date, game: Game) -> None:
        """Likewise, but shows no other table, and a game that was taken up stays in front."""
        visitor = table.record if table.waiting else None
        self._lay_daily(day, game)
        self._visit(table, visitor or table.record)
        self._save(table)

    def settle_dailies(self, name: str) -> None:
        """On a new date. A loss is taken back if only a day after today has overtaken that game."""
        ask, today = self._archive.ask, self._today()
        if ask(History.has_played_daily, name, today, date.max):
            record = self.find(ask(History.latest_daily, name, today) or 0)
            if record is not None and record.lost:
                counting.take_back_the_loss(record)
                self.save_record(record)
        if (table := self.daily(name)) is not None:
            self._lose_overtaken_dailies(table)
            if self._changes.rows:
                self._save(table)

    def take_up(self, number: int) -> None:
        """Shows a game of the history on its table. Nothing is left or reopened until a move."""
        if self._lay_on_its_table(number) is not None:
            self.show(self.table)

    @property
    def can_bring_back(self) -> bool:
        return self.record.untouched and self.table.previous is not None

    def bring_back(self) -> None:
        """Undoes leaving a game. It was then never lost."""
        table = self.table
        record = None if table.previous is None else self.find(table.previous)
        if record is not None:
            counting.take_back_the_loss(record)
            self._replace_own(table, record)
        table.previous = None
        self._save(table)

    # The game that is shown changes

    def move(self, game: Game, now: datetime) -> None:
        table, record = self.table, self.record
        if table.waiting is not None and not record.won:  # a side line changes no figure
            self._replace_own(table, record)
        if record.started is None:
            played_before = self._archive.ask(History.has_played, table.name, game.deal)
            counting.begin(record, now, played_before)
        if table.daily:  # before this move can win
            self._lose_overtaken_dailies(table)
        counting.move(record, game, self._next_end)
        self._save(table)

    def seek(self, cursor: int) -> None:
        counting.seek(self.record, cursor, self._next_end)
        self._save(self.table)

    def play_on(self, number: int, game: Game, solver_moves: frozenset[int]) -> None:
        if (record := self._lay_on_its_table(number)) is not None:
            counting.play_on(record, game, solver_moves)
            self.show(self.table)

    def aid(self, record: Record) -> None:
        counting.aid(record)
        self.save_record(record)

    def exchange(self, table: Table, game: Game) -> None:
        counting.exchange(table.own, game)
        self._save(table)

    def save_record(self, record: Record) -> None:
        self._archive.save(Changes({record.id: record.row()}))

    # The parts of a change

    def _lay_daily(self, day: date, game: Game) -> Table:
        name = game.rules.game
        table, number = self.daily(name), self._archive.ask(History.daily, name, day)
        record = None if number is None else self.find(number)
        record = record or self._numbered(Record(game, daily=day))
        if table is None:
            table = self._tables[name, True] = Table(record)
        elif record.lost or record is table.own:
            self._visit(table, record)
        else:
            self._replace_own(table, record)
        return table

    def _lay_on_its_table(self, number: int) -> Record | None:
        if (record := self.find(number)) is None:
            return None
        name = record.game.rules.game
        table = self.daily(name) if record.daily else self.ordinary(name)
        self.table = table or self._tables.setdefault((name, True), Table(record))
        self._visit(self.table, record)
        return record

    def _visit(self, table: Table, record: Record) -> None:
        own = table.own
        table.record, table.waiting = record, None if record is own else own

    def _replace_own(self, table: Table, record: Record) -> None:
        left = table.own
        table.record, table.waiting = record, None
        if left.started is None:
            if not (table.daily and left.aided):  # that day's deal can come back
                self._changes.dropped.add(left.id)
            return
        (counting.finish if table.daily else counting.lose)(left, self._next_end)
        table.previous = left.id
        self._changes.rows[left.id] = left.row()

    def _lose_overtaken_dailies(self, table: Table) -> None:
        """A daily game is lost when it is off the table and a later day's has been played.

        A day after today does not count: it was played under a wrong clock, or further east.
        """
        here, today = table.record, self._today()
        just_lost = [number for number, row in self._changes.rows.items() if not row["open"]]
        for number in self._archive.ask(History.open_dailies, table.name):
            record = None if number in (here.id, table.own.id, *just_lost) else self.find(number)
            if record is None:
                continue
            assert record.daily is not None
            day = record.daily
            just_begun = here.counts and here.daily is not None and day < here.daily <= today
            if just_begun or self._archive.ask(History.has_played_daily, table.name, day, today):
                counting.lose(record, self._next_end)
                self._changes.rows[number] = record.row()

    def _next_end(self) -> int:
        """Results that are not saved yet have taken their places too."""
        unsaved = (row["ended"] + 1 for row in self._changes.rows.values())
        return max([self._archive.ask(History.next_end), *unsaved])

    def _numbered(self, record: Record) -> Record:
        record.id = self._archive.ask(History.next_id)
        return record

    def _stored(self, name: str, daily: bool) -> Table | None:
        row = self._unread.pop((name, daily), None)
        if row is not None and (record := self._archive.ask(History.find, row.id)) is not None:
            waiting = None if row.waiting is None else self._archive.ask(History.find, row.waiting)
            self._tables[name, daily] = Table(record, waiting, row.previous, row.shown)
        return self._tables.get((name, daily))

    def _save(self, table: Table) -> None:
        if table.daily:
            self._lose_overtaken_dailies(table)
        changes, self._changes = self._changes, Changes()
        changes.rows |= {record.id: record.row() for record in (table.own, table.record)}
        waiting = None if table.waiting is None else table.waiting.id
        changes.tables.append(
            TableRow(table.name, table.daily, table.record.id, waiting, table.previous, table.shown)
        )
        self._archive.save(changes)
