"""A private PulseAudio server, and a recording of what is played to it."""

import os
import subprocess
import tempfile
from array import array
from contextlib import contextmanager
from pathlib import Path

from tests.desktop.screen import running
from tests.helpers import wait_for

TOOLS = ("pulseaudio", "pactl", "parec")
RATE = 44_100
AUDIBLE = 0.002  # of full scale


@contextmanager
def pulse_server():
    """It has no device until `plug_in`."""
    with tempfile.TemporaryDirectory() as folder:  # a socket needs a short path
        pulse = Pulse(Path(folder))
        pulse.start()
        try:
            yield pulse
        finally:
            pulse.stop()


class Pulse:
    def __init__(self, folder):
        self.folder, self.address = folder, f"unix:{folder}/socket"
        # Qt prefers PipeWire, which would be the real one of whoever runs the tests.
        self.environment = {"PULSE_SERVER": self.address, "PIPEWIRE_REMOTE": f"{folder}/none"}
        self._file, self._heard = folder / "recording.raw", 0

    def start(self):
        folder = str(self.folder)
        socket = f"module-native-protocol-unix socket={folder}/socket auth-anonymous=1"
        command = ("pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", "-L", socket)
        private = {"PATH": os.environ["PATH"], "HOME": folder, "XDG_RUNTIME_DIR": folder}
        self.process = subprocess.Popen(command, env=private, stderr=subprocess.DEVNULL)
        wait_for((self.folder / "socket").exists)

    def stop(self):
        self.process.kill()
        self.process.wait()
        (self.folder / "socket").unlink(missing_ok=True)

    def ask(self, *words):
        return subprocess.check_output(["pactl", "-s", self.address, *words], timeout=20)

    @contextmanager
    def plug_in(self):
        module = self.ask("load-module", "module-null-sink", "sink_name=null", "norewinds=1")
        self._heard = 0
        form = ("--format=s16ne", f"--rate={RATE}", "--channels=1", "--latency-msec=20")
        command = ("parec", "-s", self.address, "-d", "null.monitor", *form)
        with self._file.open("wb") as file, running(*command, stdout=file):
            wait_for(lambda: self._file.stat().st_size)
            yield module.strip()

    def news(self):
        """The samples since the last sound, as shares of full scale."""
        data = self._file.read_bytes()[2 * self._heard :]
        return [sample / 32768 for sample in array("h", data[: len(data) // 2 * 2])]

    def listen(self):
        """Waits for a sound and its end, and returns its samples."""

        def is_over():
            samples = self.news()
            return trimmed(samples) and not trimmed(samples[-RATE // 4 :])

        wait_for(is_over)
        samples = self.news()
        self._heard += len(samples)
        return trimmed(samples)


def trimmed(samples):
    loud = [index for index, sample in enumerate(samples) if abs(sample) > AUDIBLE]
    return samples[loud[0] : loud[-1] + 1] if loud else []
