"""Feeds damaged game files and settings to their readers: python -m tests.fuzz ROUNDS"""

import random
import sys
import tempfile
import time
from pathlib import Path

from pardon_qt.engine import gamefile
from pardon_qt.engine.text import Refused
from pardon_qt.model.problems import Problems
from pardon_qt.model.settings import Settings
from tests.helpers import DATA, case

PIECES = [
    b"[",
    b"{",
    b'"',
    b"\\",
    b"\x00",
    b"\xff\xfe",
    b"\n",
    b"9",
    b"@Variant(",
    b"=",
    b"/",
    b"%",
]
PIECES += [b"1e999", b"null", b"NaN", b"\\ud800", "²".encode(), b",", b'"turn",', b"{0}", b"-"]


def damaged(data, dice):
    for _ in range(dice.randint(1, 3)):
        start, other = dice.randrange(len(data) + 1), dice.randrange(len(data) + 1)
        piece = dice.choice([dice.choice(PIECES), dice.randbytes(1), data[other : other + 12], b""])
        copies = dice.choices([1, 3, 5000], [20, 3, 1])[0]
        data = data[:start] + piece * copies + data[start + dice.choice([0, 0, 1, 5]) :]
    return data


def read_game(data, folder):
    try:
        game = gamefile.loads(data)
    except Refused as refusal:
        assert 0 < len(str(refusal).encode()) < 400
        assert "\n" not in str(refusal)
        return False
    assert gamefile.loads(gamefile.dumps(game)) == game
    return True


def read_settings(data, folder):
    """Whatever has a fault is named, and kept."""
    (folder / "settings.ini").write_bytes(data)
    problems = Problems()
    Settings(folder / "settings.ini", problems)
    assert data in [file.read_bytes() for file in folder.iterdir()]
    assert all(str(text).encode() for text in problems.unread)
    for file in folder.iterdir():
        file.unlink()
    return not problems.unread


def fuzz(rounds, folder):
    """How many files were read, how many refused, and the seconds that the slowest took."""
    samples = [
        (read_game, (DATA / "format-1.pardon").read_bytes()),
        (read_game, gamefile.dumps(case("pardon: stuck")).encode()),
        (read_settings, (DATA / "settings-1.ini").read_bytes()),
    ]
    dice, read, slowest = random.Random(1), 0, 0
    for _ in range(rounds):
        reader, sample = dice.choice(samples)
        data, begun = damaged(sample, dice), time.perf_counter()
        read += reader(data, folder)
        slowest = max(slowest, time.perf_counter() - begun)
    return read, rounds - read, slowest


if __name__ == "__main__":
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (300_000_000,) * 2)
    with tempfile.TemporaryDirectory() as name:
        print("{} read, {} refused, slowest {:.3f} s".format(*fuzz(int(sys.argv[1]), Path(name))))
