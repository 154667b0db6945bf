"""The history file while the window runs, which somebody may move or replace at any time.

Commits go to the WAL, so the file itself changes only at a checkpoint. Each of ours gives it a new
random mark. A file with another time or size is therefore still ours if it has our mark.
"""

import errno
import os
import sqlite3
import time
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from ...paths import spare_name
from .. import files, schema
from ..history import History


class WatchedFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.history: History | None = None  # while the file is open
        self.mark: object = None
        self._mark_on_disk: object = None  # It lags while another program's read holds it up.
        self._connections = ExitStack()
        self._stamp: tuple[int, ...] = ()

    def open(self, wait: float) -> History:
        """A missing file is made."""
        files.finish_exchange(self.path)
        if not self.path.exists():
            with closing(History.in_memory()) as empty:
                files.exchange(empty.db, self.path, spare_name(self.path))
        if not os.access(self.path, os.R_OK | os.W_OK):  # SQLite would open it read-only for good.
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(self.path))
        files.refuse_if_empty(self.path)
        with ExitStack() as stack:  # Windows cannot rename a file that is left open.
            db = stack.enter_context(closing(files.connect(self.path, wait)))
            schema.check_format(db, self.path)
            db.execute("PRAGMA checkpoint_fullfsync = ON")  # macOS's fsync stops at the drive.
            db.execute("PRAGMA journal_mode = WAL")
            # A commit then survives a killed program without waiting for the disk; see `flush`.
            db.execute("PRAGMA synchronous = NORMAL")
            db.execute("PRAGMA wal_autocheckpoint = 10000")
            # The last connection to close writes the WAL into the file, unless it is read-only.
            # With this second one, `abandon` can leave without writing.
            guard = stack.enter_context(closing(files.connect_read_only(self.path)))
            self.mark = guard.execute("SELECT value FROM mark").fetchall()
            self._connections = stack.pop_all()
        self.history = History(db)
        return self.history

    def flush(self) -> None:
        """Waits for the disk, so that a power cut loses nothing. If it fails, the WAL stays."""
        with suppress(OSError, sqlite3.Error):
            if self.history is not None and files.has_wal(self.path):
                mark = files.renew_mark(self.history.db)
                self.history.db.execute("PRAGMA wal_checkpoint(PASSIVE)")
                self.mark = mark
                # The first write after a checkpoint waits for the disk too: let it not be a move.
                self.history.db.execute(f"PRAGMA user_version = {schema.VERSION}")
        self.note_own_change()

    def is_still_ours(self) -> bool:
        if self._current_stamp() == self._stamp:
            return True
        mark = files.mark_of(self.path)
        if mark and self.has_kept_its_place and mark in (self.mark, self._mark_on_disk):
            self.flush()  # It was only touched, or checkpointed by SQLite or another program.
            return True
        return False

    @property
    def has_kept_its_place(self) -> bool:
        """Whether the name still belongs to the file that we opened, whatever is in it now."""
        return self._current_stamp()[:1] == self._stamp[:1]

    def note_own_change(self) -> None:
        if self.history is not None and self._current_stamp() != self._stamp:
            # Set a time that no copy can have, so that a replaced file is noticed.
            with suppress(OSError):
                os.utime(self.path, (time.time(), time.time() - 2))
        self._stamp, self._mark_on_disk = self._current_stamp(), files.mark_of(self.path)

    def close(self) -> None:
        """Leaves no WAL, or an empty one if another program is still connected."""
        if self.history is not None:
            with suppress(sqlite3.Error):
                self.history.db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            self._connections.close()
            self.history = None

    def abandon(self) -> None:
        """Leaves another's file as it is. The WAL may be ours or theirs, so it is set aside."""
        if self.history is not None:
            self.history.close()
            self._connections.close()
            self.history = None
            with suppress(OSError):
                if files.has_wal(self.path):
                    files.wal_of(self.path).rename(spare_name(files.wal_of(self.path)))

    def _current_stamp(self) -> tuple[int, ...]:
        try:
            status = self.path.stat()
        except FileNotFoundError:
            return ()
        except OSError:  # A folder that is out of reach for now is no new file.
            return self._stamp
        return status.st_ino, status.st_size, status.st_mtime_ns
