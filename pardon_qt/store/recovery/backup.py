"""A rolling copy of the history, for what damage makes unreadable in the file itself."""

from __future__ import annotations

import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from threading import Thread

from ...paths import has_room
from .. import files, schema


def backup_of(path: Path) -> Path:
    return Path(f"{path}.backup")


class Backup:
    """It is made in a thread, so that no move waits for it."""

    def __init__(self, history: Path) -> None:
        self.found_damage = False  # in the history, which then does not replace a sound copy
        self._history, self._path = history, backup_of(history)
        self._thread: Thread | None = None

    def start(self, mark: object) -> None:
        """Only a history with this mark is copied, and so not one that has just replaced it."""
        self.wait()
        self._thread = Thread(target=self._make, args=(mark,))
        self._thread.start()

    def wait(self) -> None:
        """The history may be exchanged after this, so what was found in it is forgotten."""
        if self._thread is not None:
            self._thread.join()
        self.found_damage = False

    def remove(self) -> None:
        self.wait()
        self._path.unlink(missing_ok=True)

    def _make(self, mark: object) -> None:
        with suppress(OSError):
            size = self._history.stat().st_size
            if files.mark_of(self._path) == mark or not has_room(self._path.parent, size):
                return
            try:
                with closing(files.connect_read_only(self._history)) as db:
                    schema.check_everything(db, self._history)
                    part = files.write_part(db, self._path)
            except (sqlite3.Error, ValueError) as error:
                self.found_damage = schema.is_damage(error)
            else:
                part.replace(self._path) if files.mark_of(part) == mark else part.unlink()
