"""A history of 100,000 games against one of 100: python -m tests.benchmarks.history"""

import os
import random
import tempfile
import time
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path
from statistics import median

from PySide6.QtWidgets import QApplication

from pardon_qt.app.wiring import build_model
from pardon_qt.engine.game import Game
from pardon_qt.store.history import Changes, TableRow
from pardon_qt.store.record import Record
from pardon_qt.store.recovery.resilient import ResilientHistory
from pardon_qt.ui.dialogs.calendar import CalendarDialog
from pardon_qt.ui.dialogs.statistics import StatisticsDialog
from pardon_qt.ui.window import Window
from tests.benchmarks.starts import OURS, compare
from tests.desktop.screen import x_server
from tests.helpers import case
from tests.store.homes import fill_format_1

GAMES = [case("canfield: won"), case("pardon: won")]


def fill(home, count):
    dice, started = random.Random(1), "2026-01-01T12:00:00"
    rows = [Record(game, started=started, counts=True, open=False).row() for game in GAMES]
    changes = Changes(tables=[TableRow("pardon", False, count + 1, None, None, 1)])
    for number in range(1, count + 1):
        win = {"win_moves": 101, "win_seconds": 300} if dice.random() < 0.5 else {}
        place = {"id": number, "ended": number, "deal": number + 99}
        day = date.today() - timedelta((count - number) // 30 + 1)
        place |= {"started": f"{day}T12:00:00", "daily": None if number % 30 else str(day)}
        changes.rows[number] = dice.choice(rows) | place | win
    changes.rows[count + 1] = Record(GAMES[1].seek(50), id=count + 1, started=started).row()
    with closing(ResilientHistory(home / "history.sqlite3")) as store:
        store.save(changes)


def migration_seconds(file):
    fill_format_1(file, 100_000)
    return timed(lambda: ResilientHistory(file).close())


def timed(run, *arguments):
    begun = time.perf_counter()
    run(*arguments)
    return time.perf_counter() - begun


def open_dialog(kind, window):
    dialog = kind(window, window.model)
    dialog.show()
    dialog.grab()
    dialog.close()


def main():
    with tempfile.TemporaryDirectory() as folder, x_server() as screen:
        homes = [Path(folder, str(count)) for count in (100, 100_000)]
        for home in homes:
            fill(home, int(home.name))
        starts = compare(*((OURS, screen | {"PARDON_QT_HOME": str(home)}) for home in homes))
        migration = migration_seconds(Path(folder, "old", "history.sqlite3"))
        application = QApplication(["benchmark", "-platform", "offscreen"])
        models = []
        for home in homes:
            os.environ["PARDON_QT_HOME"] = str(home)
            models.append(build_model())
        saves = [[], []]
        for game in GAMES * 10:
            for model in models:
                model.session.start(Game.start(game.rules, game.deal))
                model.storage.flush()
            for move in game.moves:
                for model, times in zip(models, saves, strict=True):
                    times.append(timed(model.play, move))
        windows = [Window(model) for model in models]
        dialogs, calendars = (
            [median(timed(open_dialog, kind, window) for _ in range(7)) for window in windows]
            for kind in (StatisticsDialog, CalendarDialog)
        )
        application.shutdown()
    print(f"{'ms':24}{'100':>9}{'100,000':>9}{'ratio':>7}")
    for name, (few, many) in {
        "start": [seconds for seconds, _ in starts],
        "move and save, median": map(median, saves),
        "move and save, slowest": map(max, saves),
        "statistics dialog": dialogs,
        "calendar": calendars,
    }.items():
        print(f"{name:24}{few * 1000:9.2f}{many * 1000:9.2f}{many / few:7.2f}")
    print(f"migrating 100,000 games: {migration:.2f} s, or {migration / starts[0][0]:.1f} starts")


if __name__ == "__main__":
    main()
