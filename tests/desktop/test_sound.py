"""What comes out of the real program, recorded from a null sink.

With PARDON_QT_PROGRAM set, that program is tested instead of the checkout: the Linux bundle's.
"""

import json
import os
import signal
import subprocess
import sys
import wave
from array import array
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from pardon_qt.engine import gamefile
from pardon_qt.paths import resource
from pardon_qt.ui.desktop.sound import SOUNDS
from tests.desktop.conftest import need
from tests.desktop.pulse import TOOLS, pulse_server, trimmed
from tests.helpers import case, cli, deal, wait_for
from tests.soak import soaks

PROGRAM = os.environ.get("PARDON_QT_PROGRAM")


@pytest.fixture
def pulse(desktop):
    need(*TOOLS)
    with pulse_server() as pulse:
        desktop.environment |= pulse.environment
        yield pulse


@pytest.fixture
def chosen(home):
    home.mkdir()
    (home / "settings.ini").write_text("[options]\nsound=true\n")


def start(desktop, game):
    file = desktop.folder / "game.pardon"
    file.write_text(gamefile.dumps(game))
    command = [PROGRAM] if PROGRAM else [sys.executable, "-m", "pardon_qt"]
    program = desktop.run(*command, file, stderr=subprocess.PIPE)
    desktop.stack.callback(program.kill)
    window = desktop.do("search", "--sync", "--onlyvisible", "--pid", program.pid).split()[0]
    desktop.do("windowactivate", "--sync", window)
    return program


def speakers(program):
    return [each for each in psutil.Process(program.pid).children() if is_speaking(each)]


def is_speaking(process):
    with suppress(psutil.NoSuchProcess):
        return "--speaker" in process.cmdline()
    return False


def press_until_heard(desktop, pulse, key):
    """The news of a device takes a moment. The keys leave no pause that would release it."""
    wait_for(lambda: trimmed(pulse.news()) or desktop.do("key", key, "sleep", 0.5))
    pulse.listen()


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


@pytest.mark.soak
def test_it_is_silent_until_chosen_then_plays_and_gives_the_device_back(desktop, pulse):
    with pulse.plug_in():
        program = start(desktop, deal("canfield", 7))
        desktop.do("key", "t", "alt+v", "s")
        assert heard(pulse) == "move"  # the sample, and no turn before it
        desktop.do("key", "t")
        assert heard(pulse) == "turn"
        desktop.do("key", "r", "f")
        assert heard(pulse) == "refusal"
        desktop.do("key", "F2")
        assert heard(pulse) == "shuffle"
        maps = Path(f"/proc/{speakers(program)[0].pid}/maps")
        assert "Multimedia" in maps.read_text()
        assert "ffmpeg" not in maps.read_text()
        assert "Multimedia" not in Path(f"/proc/{program.pid}/maps").read_text()
        wait_for(lambda: not pulse.ask("list", "short", "sink-inputs"))
        desktop.do("key", "alt+v", "s")
        wait_for(lambda: not speakers(program))


def test_a_win_is_heard_on_a_device_that_came_after_the_start(desktop, pulse, chosen):
    program = start(desktop, case("pardon: won", back=1))
    assert not speakers(program)
    desktop.do("key", "1")  # the first gap is a dead one, so this is a refusal
    wait_for(lambda: pulse.ask("list", "short", "clients").count(b"\n") > 1)
    with pulse.plug_in():
        press_until_heard(desktop, pulse, "1")
        desktop.do("key", "4")
        assert heard(pulse) == "win"


def test_a_device_that_comes_back_during_play_is_heard(desktop, pulse, chosen):
    start(desktop, deal("canfield", 7).play("turn"))
    for _ in range(2):
        with pulse.plug_in() as device:
            press_until_heard(desktop, pulse, "t")
        pulse.ask("unload-module", device)


@pytest.mark.soak
def test_a_server_that_starts_late_or_anew_is_found(desktop, pulse, chosen):
    pulse.stop()
    start(desktop, deal("canfield", 7).play("turn"))
    for _ in range(2):
        desktop.do("key", "t", "sleep", 1)
        pulse.start()
        with pulse.plug_in():
            press_until_heard(desktop, pulse, "t")
        pulse.stop()


def turns():
    return len(json.loads(cli("show", "--saved", "canfield", "--json").stdout)["moves"])


@pytest.mark.parametrize("end", ["ctrl+q", "SIGTERM", *soaks("SIGKILL")])
@pytest.mark.soak
def test_a_stalled_server_holds_up_neither_cards_nor_quitting(desktop, pulse, chosen, end):
    with pulse.plug_in():
        program = start(desktop, deal("canfield", 7).play("turn"))
        desktop.do("key", "t")
        assert heard(pulse) == "turn"
    wait_for(lambda: not pulse.ask("list", "short", "sink-inputs"))
    pulse.process.send_signal(signal.SIGSTOP)
    desktop.do("key", "--delay", 300, "t", "t", "t")
    wait_for(lambda: turns() == 5)
    (speaker,) = speakers(program)
    if end.startswith("SIG"):
        program.send_signal(getattr(signal, end))
    else:
        desktop.do("key", end)
    assert program.communicate(timeout=20)[1] == b""
    wait_for(lambda: not is_speaking(speaker), 60 if end == "SIGKILL" else 0)


@pytest.mark.parametrize("seconds", soaks(60))
def test_an_idle_game_has_no_process_for_sound(desktop, pulse, chosen, seconds):
    with pulse.plug_in():
        program = start(desktop, deal("canfield", 7).play("turn"))
        desktop.do("key", "t")
        assert heard(pulse) == "turn"
        wait_for(lambda: not speakers(program), seconds)
        desktop.do("key", "t")
        assert heard(pulse) == "turn"
