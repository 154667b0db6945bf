"""A history that can always be read and written, whatever happens to its file.

While the file cannot be written, a copy in memory stands in. A file that is damaged, outdated or
no longer ours is kept under another name, and the copy is written in its place.
"""

import os
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from ...engine.text import Refused, Text, cause_of
from ...paths import spare_name
from .. import files, schema
from ..history import Changes, History
from ..schema import Outdated, is_damage
from .backup import Backup, backup_of
from .salvage import read, salvage
from .watched import WatchedFile

T = TypeVar("T")
FAILURES = (OSError, sqlite3.Error)


class ResilientHistory:
    def __init__(self, path: Path) -> None:
        self.path = Path(os.path.realpath(path))  # A link to the file stays a link.
        self.news: list[Text] = []  # what has happened to the file, for the player to hear
        self.failure: Text | None = None  # why games are not saved
        self.unsaved = False  # whether moves would be lost if the program ended now
        self._file, self._backup = WatchedFile(self.path), Backup(self.path)
        self._copy: History | None = None
        self._changes = Changes()  # All that this run has saved. Saving it again does no harm.
        # Set while the copy is to replace the file: that file's new name, and what to tell.
        self._exchange: tuple[Path, Callable[[], Text | None]] | None = None
        self._attempt()

    @property
    def history(self) -> History:
        history = self._copy or self._file.history
        assert history is not None, "the history is closed"
        return history

    @property
    def is_open(self) -> bool:
        return self._file.history is not None

    @property
    def _file_is_unread(self) -> bool:
        """Whether the copy holds only new games, because the file could not be read."""
        return self._copy is not None and self._copy.first_number > 1

    def ask(self, question: Callable[[History], T]) -> T:
        """If the file fails, the question is put to what takes its place."""
        self.check()
        try:
            # The backup may only have met the file while that was rewritten, so we look again.
            if self._backup.has_ended and self._backup.finish():
                schema.check_everything(self.history.db, self.path)
            try:
                return question(self.history)
            except (ValueError, TypeError, OverflowError) as error:
                if not isinstance(error, Refused):  # A damaged value may be the cause, or a bug.
                    schema.check_everything(self.history.db, self.path)
                raise
        except sqlite3.Error as error:
            self._attempt(damage=error) if is_damage(error) else self._fail(error)
            return question(self.history)

    def save(self, changes: Changes) -> None:
        def write(history: History) -> None:
            self.unsaved |= history is self._copy and history.lacks_moves_of(changes)
            history.save(changes)

        self.ask(write)
        self._changes.add(changes)

    def forget(self) -> None:
        """Raises an error, and changes nothing, unless the file itself is reset."""
        self.retry(files.WAIT)
        self.ask(self._forget)
        self._changes = Changes()
        self._backup.remove()

    def _forget(self, history: History) -> None:
        if history is self._copy:
            raise OSError(self.failure)
        history.forget()

    def flush(self, with_backup: bool) -> None:
        self.check()
        if self._copy is None:
            self._file.flush()
            if with_backup:
                self._backup.start(self._file.mark)

    def check(self) -> None:
        """Notices a file that was moved, deleted or replaced."""
        if not (self._exchange or self._file_is_unread or self._file.is_still_ours()):
            self._take_the_name_back()

    def retry(self, wait: float = 0) -> None:
        """Tries to bring the file up to date, and to go on with it."""
        self.check()
        if self._copy is not None:
            self._attempt(wait)

    def close(self) -> None:
        self.retry(files.WAIT)
        self.flush(with_backup=True)
        self._backup.finish()
        self._file.close()
        self._drop_copy()

    def _attempt(self, wait: float = files.WAIT, damage: Exception | None = None) -> None:
        try:
            if damage is not None:
                self._salvage(damage)
            self._return_to_the_file(wait)
        except (*FAILURES, Refused) as error:  # A newer format is refused, and so left alone.
            self._attempt(wait, error) if is_damage(error) and not damage else self._fail(error)
        self._file.note_own_change()

    def _return_to_the_file(self, wait: float) -> None:
        if self._exchange is not None:
            kept, news = self._exchange
            files.exchange(self.history.db, self.path, kept)
            self.news += filter(None, [news()])
            self._exchange = None
        history = self._file.history or self._file.open(wait)
        history.db.execute(f"PRAGMA busy_timeout = {wait * 1000:.0f}")
        self._catch_up(history)
        history.db.execute(f"PRAGMA busy_timeout = {files.WAIT * 1000:.0f}")
        self.failure, self.unsaved = None, False
        self._drop_copy()

    def _catch_up(self, history: History) -> None:
        if self._file_is_unread:
            # A deal that only stood in for an unread table must not push that table's game off.
            self._changes.drop_unplayed_deals()
        history.save(self._changes)

    def _salvage(self, error: Exception) -> None:
        self._backup.finish()
        self._file.close()
        history, lost, sure = salvage(self.path)
        self._catch_up(history)
        self._drop_copy()
        self._copy = history
        lost, kept = {number for number in lost if not history.row(number)}, spare_name(self.path)
        if isinstance(error, Outdated) and sure and not lost:
            self._exchange = spare_name(self.path, f"format-{error.version}"), lambda: None
        else:
            self._exchange = kept, partial(_news_of_damage, len(lost) if sure else None, kept)

    def _take_the_name_back(self) -> None:
        self._backup.finish()
        if self._copy is None and not self._file.has_kept_its_place:
            with suppress(sqlite3.Error):  # Our connection still reads the file that it opened.
                schema.check_everything(self.history.db, self.path)
                self._copy = History.in_memory(self.history)
        self._file.abandon()
        kept, self.unsaved = spare_name(self.path), True
        self._exchange = kept, partial(_news_of_a_lost_name, self.path, kept)
        if self._copy is None:  # The file was overwritten, so only its backup has the old games.
            self._copy, _, sure = salvage(backup_of(self.path))
            self._copy.save(self._changes)
            if not sure:
                self._exchange = kept, partial(_news_of_damage, None, kept)
        self._attempt()

    def _fail(self, error: Exception) -> None:
        reason = cause_of(error)
        if isinstance(error, OSError) and error.strerror:
            reason = Text("{file}: {reason}", file=self.path, reason=reason)
        if self.failure is None:
            self.failure = Text("games are not saved at the moment: {reason}", reason=reason)
        if self._copy is not None:
            return
        try:
            with closing(read(self.path.resolve(strict=True))) as original:
                self._copy = History.in_memory(original)
        except (*FAILURES, Refused):
            # The file's ids are not known. New ones go on from the time in seconds, which lies
            # beyond them, also if this has happened before: nobody plays a game a second.
            self._copy = History.in_memory()
            self._copy.first_number = int(time.time())
        self._copy.save(self._changes)

    def _drop_copy(self) -> None:
        if self._copy is not None:
            self._copy.close()
        self._copy = None


def _news_of_damage(lost: int | None, kept: Path) -> Text:
    if lost is None:
        return Text(
            "the history was damaged, and some games or moves may be missing."
            " The old file is {file}",
            file=kept,
        )
    return Text(
        "the history was damaged, and has been mended. Games that could not be carried over:"
        " {count}. The old file is {file}",
        count=lost,
        file=kept,
    )


def _news_of_a_lost_name(path: Path, kept: Path) -> Text:
    if not kept.exists():
        return Text("{file} was moved or deleted, and has been written anew", file=path)
    return Text(
        "another file took the place of {file}. Your games have been written anew, and the other"
        " file is kept as {kept}. To use that one, quit first, and then put it back",
        file=path,
        kept=kept,
    )
