"""Kills the program at random moments of fast play: python -m tests.kills 200"""

import os
import random
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from pardon_qt.store import statistics
from pardon_qt.store.history import History
from pardon_qt.store.recovery.salvage import read
from tests.helpers import ROOT

PIPED = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
KEYS = [
    *"1234" * 6,
    *"ttttsrwf" * 2,
    *("Ctrl+Z", "Ctrl+Z", "Ctrl+Y", "Ctrl+1", "Ctrl+2", "Ctrl+3", "Ctrl+N", "Ctrl+T"),
    *("Ctrl+E", "Ctrl+L", "Esc", "Esc", "Esc", "Ctrl+Return", "Ctrl+Return"),
]


def fingerprint(row):
    return "{id} {game} {deal} {cursor} {moves}".format_map(row).strip()


def play_fast(seed):
    """The real program, with keys at full speed. Says what it will save, and what it shows."""
    from PySide6.QtCore import QTimer
    from PySide6.QtGui import QKeySequence
    from PySide6.QtTest import QTest

    from pardon_qt.__main__ import main
    from pardon_qt.ui.window import Window

    dice = random.Random(seed)

    def say(word, row):
        os.write(1, f"{word} {fingerprint(row)}\n".encode())

    def save(history, changes, save=History.save):
        for table in changes.tables:
            say("saving", changes.rows[table.id])
        save(history, changes)

    def press(window):
        key = dice.choice(KEYS)
        QTest.keyClick(window, key) if len(key) == 1 else QTest.keySequence(
            window, QKeySequence(key)
        )

    def refresh(window, *change, refresh=Window.refresh):
        refresh(window, *change)
        if window.isVisible():
            # During study this is the player's own game, which must come back.
            say("shown", window.model.session.record.row())

    def build(window, model, build=Window.__init__):
        build(window, model)
        say("resumed", model.session.record.row())
        timer = QTimer(window)
        timer.timeout.connect(lambda: press(window.windowHandle()))
        timer.start(0)

    History.save, Window.__init__, Window.refresh = save, build, refresh
    del sys.argv[1:]
    sys.exit(main())


def kill_again_and_again(home, kills):
    """Returns how many changes were shown in all."""
    environment = os.environ | {"PARDON_QT_HOME": str(home), "QT_QPA_PLATFORM": "offscreen"}
    dice, saved, shown, played = random.Random(1), None, 0, 0
    for seed in range(kills):
        command = [sys.executable, "-m", "tests.kills", "play", str(seed)]
        with subprocess.Popen(command, cwd=ROOT, env=environment, **PIPED) as child:
            # Counting changes, not seconds, takes a slow machine just as deep into play.
            lines, changes = [], dice.randint(1, 25)
            while sum(line.startswith(b"shown") for line in lines) < changes:
                lines.append(child.stdout.readline())
                assert lines[-1], "the program ended by itself"
            time.sleep(dice.uniform(0, 0.1))
            child.kill()
            said = [line.decode().strip().split(" ", 1) for line in lines + list(child.stdout)]
        assert saved is None or ["resumed", saved] in said
        last = max(n for n, (word, _) in enumerate(said) if word == "shown")
        with closing(read(home / "history.sqlite3")) as history:
            assert history.db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            saved = fingerprint(history.record(history.tables()[0].id).row())
            before, played = played, sum(row.played for row in statistics.summaries(history))
        assert saved in [state for _, state in said[last:]], "a move that was shown is lost"
        assert played >= before
        shown += sum(word == "shown" for word, _ in said)
    return shown


if __name__ == "__main__":
    if sys.argv[1] == "play":
        play_fast(int(sys.argv[2]))
    with tempfile.TemporaryDirectory() as folder:
        total = kill_again_and_again(Path(folder), int(sys.argv[1]))
    print(f"{sys.argv[1]} kills, {total} changes shown, none lost, no history damaged")
