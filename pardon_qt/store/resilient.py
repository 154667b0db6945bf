"""A history that can always be read and written, whatever happens to its file.

While the file cannot be written, a copy in memory stands in, and the changes wait.
"""

from __future__ import annotations

import sqlite3
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from ..engine.text import Refused, Text, cause_of
from . import files
from .history import Changes, History
from .schema import is_damage
from .watched import WatchedFile

T = TypeVar("T")
FAILURES = (OSError, sqlite3.Error)


class ResilientHistory:
    def __init__(self, path: Path, tell: Callable[[Text], None]) -> None:
        """`tell` hears what has happened to the file. A failure that lasts is in `failure`."""
        self._path, self._tell = path, tell
        self._file = WatchedFile(path)
        self._copy: History | None = None
        self._stored = Changes()  # what the file holds: its tables, and all that this run has saved
        self._waiting = Changes()
        self._damage: tuple[set[int], bool] | None = None  # the copy is to replace a damaged file
        self._deleted = False  # the copy is to become the file
        self.failure: Text | None = None  # why games are not saved
        self.given_up = False  # the file is not ours to write
        self.first_number = 1  # the least id and the least place of a result that may be given
        self.retry(files.WAIT)

    @property
    def history(self) -> History:
        history = self._copy or self._file.history
        assert history is not None, "the history is closed"
        return history

    @property
    def is_open(self) -> bool:
        return self._file.history is not None

    @property
    def unsaved(self) -> bool:
        stored = {} if self._deleted else self._stored.rows
        rows = self._stored.rows | self._waiting.rows if self._deleted else self._waiting.rows
        return any(
            row["moves"] and any(row[k] != stored.get(n, {}).get(k) for k in ("moves", "cursor"))
            for n, row in rows.items()
        )

    def ask(self, question: Callable[[History], T]) -> T:
        """If the file fails, the question is put to what takes its place."""
        self.look_at_the_file()
        try:
            return question(self.history)
        except sqlite3.Error as error:
            self._recover(error)
            return question(self.history)

    def save(self, changes: Changes) -> None:
        self.look_at_the_file()
        # The order of the tables must also go on from numbers that could not be read.
        tables = [row._replace(shown=row.shown + self.first_number - 1) for row in changes.tables]
        changes = Changes(changes.rows, changes.dropped, tables)
        self.ask(lambda history: self._save(history, changes))

    def forget(self) -> None:
        """Raises an error, and changes nothing, unless the file itself is reset."""
        self.ask(self._forget)

    def flush(self) -> None:
        self.look_at_the_file()
        if self._copy is None:
            with suppress(sqlite3.Error):  # the commits stay in the WAL
                self._write(History.flush)

    def retry(self, wait: float = 0) -> None:
        """Tries to bring the file up to date, and to go on with it."""
        self.look_at_the_file()
        if self.given_up or (self.is_open and self._copy is None):
            return
        try:
            try:
                self._return_to_the_file(wait)
            except sqlite3.Error as error:
                if not is_damage(error):
                    raise
                self._salvage()
                self._return_to_the_file(wait)
        except Refused as newer:
            self._give_up(Text("games are not saved this time: {reason}", reason=newer.text))
        except FAILURES as error:
            self._fail(error)
        self._file.note_own_change()

    def look_at_the_file(self) -> None:
        """Notices that the file was replaced or deleted."""
        never_read = self.first_number > 1 and not self._stored.tables and not self.is_open
        if self.given_up or never_read or not self._file.changed_by_others:
            return
        if not self._path.exists():
            self._use_a_copy()
            self._file.let_go()
            self._deleted, self._damage = True, None
            self._fail(Text("{file} was deleted", file=self._path))
            return
        self._file.abandon()
        self._deleted = False
        if self._file.has_come_back():
            self._save_everything_again()
        elif not self._holds_what_was_stored():
            text = Text(
                "{file} was replaced, so games are not saved until you start the program again",
                file=self._path,
            )
            self._give_up(text)
        elif self._copy is None:  # another program has only touched it, or made a checkpoint
            self.retry(files.WAIT)

    def close(self) -> None:
        self.retry(files.WAIT)
        self._file.close()
        self._set_copy(None)

    def _save(self, history: History, changes: Changes) -> None:
        if self._copy is None:
            self._write(lambda history: history.save(changes))
            self._stored.add(changes)
            return
        for number in changes.rows.keys() - self._stored.rows.keys() - self._waiting.rows.keys():
            if row := history.row(number):
                self._stored.rows[number] = row
        history.save(changes)
        self._waiting.add(changes)

    def _forget(self, history: History) -> None:
        if self._copy is not None:
            raise OSError(self.failure)
        self._write(History.forget)
        self._know_only_the_tables()

    def _know_only_the_tables(self) -> None:
        """A file that went away before this could no longer be brought up to date."""
        self._stored = self.history.on_tables()
        self._file.gone.clear()

    def _save_everything_again(self) -> None:
        """A file that was moved away is back, and lacks what has been saved without it."""
        everything, self._stored = self._stored, Changes()
        everything.add(self._waiting)
        self._set_copy(None)
        self._use_a_copy()
        self.history.save(everything)
        self._waiting = everything
        self.retry(files.WAIT)

    def _write(self, write: Callable[[History], None]) -> None:
        assert self._file.history is not None
        try:
            write(self._file.history)
        finally:
            self._file.note_own_change()

    def _return_to_the_file(self, wait: float) -> None:
        self._write_the_copy_if_it_is_due()
        history = self._file.history or self._file.open(wait)
        if not self._stored.tables:
            self._stored = history.on_tables()
            self._spare_the_stored_tables()
        history.db.execute(f"PRAGMA busy_timeout = {wait * 1000:.0f}")
        self._write(lambda history: history.save(self._waiting))
        history.db.execute(f"PRAGMA busy_timeout = {files.WAIT * 1000:.0f}")
        self._stored.add(self._waiting)
        self._waiting, self.failure = Changes(), None
        self._set_copy(None)

    def _write_the_copy_if_it_is_due(self) -> None:
        if self._damage is not None:
            kept = files.exchange(self.history.db, self._path)
            news = _news_of_damage(self.history, *self._damage, kept)
            self._know_only_the_tables()
        elif self._deleted:
            files.create(self.history.db, self._path)
            news = Text("{file} was deleted, and has been written anew", file=self._path)
            self._stored.add(self._waiting)
        else:
            return
        self._waiting, self._damage, self._deleted = Changes(), None, False
        self._file.note_own_change()
        self._tell(news)

    def _spare_the_stored_tables(self) -> None:
        """A deal that only stood in for an unread table does not push that table's game off."""
        stored = {(table.game, table.daily) for table in self._stored.tables}
        for table in list(self._waiting.tables):
            untouched = not self._waiting.rows.get(table.id, {}).get("started")
            if untouched and (table.game, table.daily) in stored:
                self._waiting.tables.remove(table)
                self._waiting.rows.pop(table.id, None)

    def _recover(self, error: sqlite3.Error) -> None:
        if is_damage(error) and not self.given_up:
            try:
                self._salvage()
            except FAILURES as failure:
                self._fail(failure)
            else:
                self.retry(files.WAIT)
        else:
            self._fail(error)

    def _salvage(self) -> None:
        from .salvage import salvage

        self._file.close()
        found = salvage(self._path)
        self._set_copy(History(found.db))
        self.history.save(self._stored)
        self.history.save(self._waiting)
        if not self._stored.tables and not self._waiting.tables:
            self._stored = self.history.on_tables()
        self._damage = {n for n in found.lost if not self.history.row(n)}, found.cut_short

    def _holds_what_was_stored(self) -> bool:
        try:
            with closing(History.read(self._path)) as history:
                found = history.on_tables()
        except (*FAILURES, Refused):
            return False
        same_games = all(row == self._stored.rows.get(n) for n, row in found.rows.items())
        return same_games and set(found.tables) == set(self._stored.tables)

    def _fail(self, reason: object) -> None:
        if isinstance(reason, OSError) and reason.strerror:
            reason = Text("{file}: {reason}", file=self._path, reason=cause_of(reason))
        elif isinstance(reason, Exception):
            reason = cause_of(reason)
        if self.failure is None:
            self.failure = Text("games are not saved at the moment: {reason}", reason=reason)
        self._use_a_copy()

    def _give_up(self, why: Text) -> None:
        self.failure, self.given_up = why, True
        if self._copy is None:
            self._do_without_the_file()

    def _use_a_copy(self) -> None:
        if self._copy is not None:
            return
        try:
            if self._file.history is not None:
                self._copy = History.in_memory(self._file.history)
            else:
                with closing(History.read(self._path)) as original:
                    self._copy = History.in_memory(original)
            self._stored.add(self._copy.on_tables())
        except (*FAILURES, Refused):
            self._do_without_the_file()

    def _do_without_the_file(self) -> None:
        """Only the games on the tables are at hand, and the file's ids are not known.

        New ids go on from the time in seconds, which lies beyond them: nobody plays a game a
        second, so that also holds if this has happened before.
        """
        self._set_copy(History.in_memory())
        self.history.save(self._stored)
        self.first_number = int(time.time())

    def _set_copy(self, copy: History | None) -> None:
        if self._copy is not None:
            self._copy.close()
        self._copy = copy


def _news_of_damage(history: History, lost: set[int], cut_short: bool, kept: Path) -> Text:
    if not lost and history.next_id() == 1:
        return Text(
            "the history was damaged, so a new one begins. The old one is {file}", file=kept
        )
    if cut_short:
        return Text(
            "the end of the history was cut off. Games that could not be carried over:"
            " {count} or more. The old file is {file}",
            count=len(lost),
            file=kept,
        )
    return Text(
        "the history was damaged, and has been mended. Games that could not be carried over:"
        " {count}. The old file is {file}",
        count=len(lost),
        file=kept,
    )
