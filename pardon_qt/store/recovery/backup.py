"""A rolling copy of the history, for what damage makes unreadable in the file itself."""

import gc
import sqlite3
from contextlib import closing
from pathlib import Path
from threading import Thread

from ...paths import has_room, spare_name
from .. import files, schema


def backup_of(path: Path) -> Path:
    return Path(f"{path}.backup")


class Backup:
    """It is made in a thread, so that no move waits for it."""

    def __init__(self, history: Path) -> None:
        self._found_damage = False  # in the history, which then does not replace a sound copy
        self._history, self._path = history, backup_of(history)
        self._thread: Thread | None = None

    def start(self, mark: object) -> None:
        """The copy is kept only if it has this mark. Otherwise the file was replaced meanwhile."""
        self.finish()
        # The collector may run in any thread, and Qt crashes if its objects are freed in this one.
        # So it rests until `finish`.
        gc.disable()
        self._thread = Thread(target=self._run, args=(mark,))
        self._thread.start()

    def finish(self) -> bool:
        """Waits for the thread, and says whether it met damage."""
        if self._thread is not None:
            self._thread.join()
            gc.enable()
        found, self._thread, self._found_damage = self._found_damage, None, False
        return found

    @property
    def has_ended(self) -> bool:
        return self._thread is not None and not self._thread.is_alive()

    def remove(self) -> None:
        self.finish()
        self._path.unlink(missing_ok=True)

    def _run(self, mark: object) -> None:
        try:
            size = self._history.stat().st_size
            if files.mark_of(self._path) != mark and has_room(self._path.parent, size):
                self._make(mark)
        except (OSError, sqlite3.Error, ValueError) as error:
            self._found_damage = schema.is_damage(error)

    def _make(self, mark: object) -> None:
        with closing(files.connect_read_only(self._history)) as db:
            schema.check_everything(db, self._history)
            part = files.write_part(db, self._path)
        if files.mark_of(part) != mark:
            part.unlink()
            return
        played = "SELECT count(started) FROM games"
        if files.peek(self._path, played) > files.peek(part, played):  # It is another history's.
            self._path.rename(spare_name(self._path))
        part.replace(self._path)
