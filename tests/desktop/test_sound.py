"""What comes out of the real program, recorded from a null sink.

With PARDON_QT_PROGRAM set, that program is tested instead of the checkout: the Linux bundle's.
"""

import os
import sys
import wave
from array import array
from pathlib import Path

import pytest

from pardon_qt.engine import gamefile
from pardon_qt.paths import resource
from pardon_qt.ui.desktop.sound import SOUNDS
from tests.desktop.conftest import need
from tests.desktop.pulse import TOOLS, pulse_server, trimmed
from tests.helpers import case, deal, wait_for

PROGRAM = os.environ.get("PARDON_QT_PROGRAM")


@pytest.fixture
def pulse(desktop):
    need(*TOOLS)
    with pulse_server() as pulse:
        desktop.environment |= pulse.environment
        yield pulse


def start(desktop, game):
    file = desktop.folder / "game.pardon"
    file.write_text(gamefile.dumps(game))
    program = desktop.run(*([PROGRAM] if PROGRAM else [sys.executable, "-m", "pardon_qt"]), file)
    window = desktop.do("search", "--sync", "--onlyvisible", "--pid", program.pid).split()[0]
    desktop.do("windowactivate", "--sync", window)
    return program


def energy(samples):
    return sum(sample * sample for sample in samples)


def heard(pulse):
    """A busy machine leaves holes in a sound, which change its length but hardly its energy."""
    samples = pulse.listen()
    assert 0.05 <= max(map(abs, samples)) <= 0.5
    misses = {}
    for name in SOUNDS:
        with wave.open(str(resource(f"sounds/{name}.wav"))) as file:
            original = [sample / 32768 for sample in array("h", file.readframes(10**6))]
        misses[name] = abs(energy(samples) / energy(original) - 1)
    name = min(misses, key=misses.get)
    assert misses[name] < 0.15
    return name


def test_it_is_silent_until_chosen_then_plays_and_gives_the_device_back(desktop, pulse):
    with pulse.plug_in():
        program = start(desktop, deal("canfield", 7))
        maps = Path(f"/proc/{program.pid}/maps")
        desktop.do("key", "t", "alt+v", "s")
        assert heard(pulse) == "move"  # the sample, and no turn before it
        desktop.do("key", "t")
        assert heard(pulse) == "turn"
        desktop.do("key", "r", "f")
        assert heard(pulse) == "refusal"
        desktop.do("key", "F2")
        assert heard(pulse) == "shuffle"
        assert "Multimedia" in maps.read_text()
        assert "ffmpeg" not in maps.read_text()
        wait_for(lambda: not pulse.ask("list", "short", "sink-inputs"))


def test_a_win_is_heard_on_a_device_that_came_after_the_start(desktop, pulse, home):
    home.mkdir()
    (home / "settings.ini").write_text("[options]\nsound=true\n")
    program = start(desktop, case("pardon: won", back=1))
    maps = Path(f"/proc/{program.pid}/maps")
    assert "Multimedia" not in maps.read_text()
    desktop.do("key", "1")  # the first gap is a dead one, so this is a refusal
    wait_for(lambda: "Multimedia" in maps.read_text())
    with pulse.plug_in():
        # The news of the device takes a moment to reach the program.
        wait_for(lambda: trimmed(pulse.news()) or desktop.do("key", "1", "sleep", 0.5))
        pulse.listen()
        desktop.do("key", "4")
        assert heard(pulse) == "win"
