"""The program without a window, in a home of its own, with a date and deals that a test sets."""

import os
import shutil
from contextlib import ExitStack
from datetime import datetime, time
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import shiboken6

from pardon_qt.app.wiring import build_model
from pardon_qt.model.play import clock, dealing
from pardon_qt.paths import history_file
from pardon_qt.store.recovery.salvage import read
from tests.model.fake_solver import FakeSolver
from tests.model.known_deals import DAYS, known_deal


class Program:
    def __init__(self):
        self.today, self.seconds, self.next_deal = DAYS[1], 0.0, 0
        self._stack = ExitStack()
        self._folder = Path(self._stack.enter_context(TemporaryDirectory()))
        self._home = self._folder / "0"
        for replacement in (
            patch.dict(os.environ),
            patch.object(clock, "now", lambda: datetime.combine(self.today, time(12))),
            patch.object(clock, "monotonic", lambda: self.seconds),
            patch.object(dealing, "random_game", self.deal),
        ):
            self._stack.enter_context(replacement)
        self._start()

    def deal(self, rules):
        return known_deal(rules, self.next_deal)

    def wait(self, seconds):
        """Each second ends with a tick of the clock."""
        for _ in range(seconds):
            self.seconds += 1
            self.model.session.findChild(clock.PlayTime).catch_up()

    def start_again(self, killed=False):
        """A killed program leaves its files as they are while it runs."""
        if killed:
            copy = self._folder / str(int(self._home.name) + 1)
            self._home = shutil.copytree(self._home, copy, ignore=shutil.ignore_patterns("*-shm"))
        self._quit()
        self._start()

    def rows(self):
        """The games in the file by their ids, as another process would read them."""
        rows = self.history.db.execute("SELECT * FROM games")
        columns = [column[0] for column in rows.description]
        return {row[0]: dict(zip(columns, row, strict=True)) for row in rows}

    def close(self):
        with self._stack:
            self._quit()

    def _start(self):
        os.environ["PARDON_QT_HOME"] = str(self._home)
        self.model = build_model(FakeSolver())
        self.model.session.set_in_view(True)
        self.history = read(history_file())

    def _quit(self):
        """Deleting the parts stops their timers, as the end of a process does."""
        self.history.close()
        self.model.close()
        for part in self.model:
            shiboken6.delete(part)
