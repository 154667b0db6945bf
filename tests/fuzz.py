"""Feeds damaged game files, layouts and settings to their readers: python -m tests.fuzz ROUNDS"""

import json
import random
import re
import sys
import tempfile
import time
from pathlib import Path

from pardon_qt.engine import gamefile
from pardon_qt.engine.layouts.languages import in_language
from pardon_qt.engine.layouts.typed import sketch
from pardon_qt.engine.text import Refused
from pardon_qt.model.problems import Problems
from pardon_qt.model.settings.settings import Settings
from tests.helpers import DATA, case
from tests.layouts import as_layout, canfield_table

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
PIECES += [b"AS ", b". ", b":", "♥".encode(), b"\npile 1:", b"\npass ", b" of ", b"[],", b"{}"]
PIECES += [b";", b"|", b"`", b"\t", b" ", b"shuffle ", b"round 2 "]
CARD = re.compile(rb"(?:10|[2-9AJQK])[CHSD]")


def damaged(data, dice):
    for _ in range(dice.randint(1, 3)):
        start, other = dice.randrange(len(data) + 1), dice.randrange(len(data) + 1)
        piece = dice.choice([dice.choice(PIECES), dice.randbytes(1), data[other : other + 12], b""])
        copies = dice.choices([1, 3, 5000], [20, 3, 1])[0]
        data = data[:start] + piece * copies + data[start + dice.choice([0, 0, 1, 5]) :]
    return data


def with_cards_swapped(data, dice):
    """The deck stays whole, so that the checks behind that one are reached too."""
    one, other = dice.sample(CARD.findall(data), 2)
    return CARD.sub(lambda found: {one: other, other: one}.get(found[0], found[0]), data)


def read_game(data, folder):
    try:
        game = gamefile.loads(data)
    except Refused as refusal:
        assert 0 < len(str(refusal).encode()) < 400
        assert "\n" not in str(refusal)
        return False
    assert gamefile.loads(gamefile.dumps(game)) == game
    return True


def read_layout(data, folder):
    """The dialog also draws what is typed."""
    sketch(data.decode(errors="replace"))
    return read_game(data, folder)


def layouts():
    """One of each form."""
    pardon, canfield = case("pardon: stuck"), case("canfield: won", back=60)
    rows = [[name or "" for name in row[1:]] for row in pardon.position.describe()["rows"]]
    flat = canfield_table(1, 13, home=6)
    flat["tableau piles"] = flat.pop("piles")
    shown = gamefile.describe(canfield) | canfield.position.describe()
    texts = [str(pardon.position), str(canfield.position), (DATA / "format-2.pardon").read_text()]
    texts += map(json.dumps, ({"sequences": rows}, flat, shown, pardon.position.describe()))
    montana = case("montana: a reshuffle with gaps at random")
    texts += [f"Addiction\n{montana.position}", gamefile.dumps(as_layout(montana))]
    sheet = "\n".join(";".join([f"{n}.", *row]) for n, row in enumerate(rows, 1))
    texts += [f"Hello, deal 9\n```\n{sheet}\n```\nno reshuffles left\nBye"]
    texts += [in_language(str(canfield.position), "de")]
    texts += [(DATA / "solvitaire-printed-gaps.txt").read_text()]
    return [text.encode() for text in texts]


def read_settings(data, folder):
    """Whatever has a fault is named, and kept."""
    (folder / "settings.ini").write_bytes(data)
    problems = Problems()
    Settings(folder / "settings.ini", problems)
    if problems.unread:  # A sound file of an earlier format is migrated in place.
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
        (read_game, gamefile.dumps(case("montana: two first places open")).encode()),
        (read_settings, (DATA / "settings-1.ini").read_bytes()),
        *((read_layout, sample) for sample in layouts()),
    ]
    dice, read, slowest = random.Random(1), 0, 0
    for _ in range(rounds):
        reader, sample = dice.choice(samples)
        change = with_cards_swapped if reader is read_layout and dice.random() < 0.2 else damaged
        data, begun = change(sample, dice), time.perf_counter()
        read += reader(data, folder)
        slowest = max(slowest, time.perf_counter() - begun)
    return read, rounds - read, slowest


if __name__ == "__main__":
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (300_000_000,) * 2)
    with tempfile.TemporaryDirectory() as name:
        print("{} read, {} refused, slowest {:.3f} s".format(*fuzz(int(sys.argv[1]), Path(name))))
