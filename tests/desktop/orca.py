"""Orca, without a voice. What it speaks is read from its log."""

import os
import re
import signal
import subprocess
import time
from contextlib import suppress

from tests.helpers import wait_for

BUS_LAUNCHER = "/usr/libexec/at-spi-bus-launcher"
SPEECH = re.compile(r"SPEECH OUTPUT: '(.*?) *' *(?:voice=|\{|None|\[|$)", re.MULTILINE)
# The log is written in blocks unless Orca is told otherwise, and keys need no echo.
CUSTOMIZATIONS = """
import orca.debug, orca.settings
orca.debug.debugFile.reconfigure(line_buffering=True)
orca.settings.enableKeyEcho = False
"""


class Orca:
    """It has buses and settings of its own, and the desktop's programs find them."""

    def __init__(self, desktop, command=("orca",)):
        self._desktop, folder = desktop, desktop.folder
        self._log, self._read = folder / "orca.log", 0
        self.transcript = []
        (folder / "run").mkdir(mode=0o700)
        (folder / "data/orca").mkdir(parents=True)
        (folder / "data/orca/orca-customizations.py").write_text(CUSTOMIZATIONS)
        address = f"unix:path={folder}/run/bus"
        desktop.environment |= {
            "DBUS_SESSION_BUS_ADDRESS": address,
            "XDG_RUNTIME_DIR": str(folder / "run"),
            "XDG_DATA_HOME": str(folder / "data"),
            "XDG_CONFIG_HOME": str(folder / "config"),
            "XDG_CACHE_HOME": str(folder / "cache"),
            "GSETTINGS_BACKEND": "memory",
            "SPEECHD_CMD": "/bin/false",
            "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1",
        }
        self._start("dbus-daemon", "--session", "--nofork", f"--address={address}")
        wait_for((folder / "run/bus").exists)
        self._start(BUS_LAUNCHER, "--launch-immediately")
        wait_for(lambda: list(folder.glob("run/at-spi/bus*")))
        self._start(*command, "--debug-file", self._log)
        self.hear("Screen reader on")

    def _start(self, *command):
        with (self._desktop.folder / "output").open("a") as output:
            options = {"start_new_session": True, "stdout": output, "stderr": output}
            process = self._desktop.run(*command, **options)
        self._desktop.stack.callback(_end_group, process)

    def _spoken(self):
        """What has been spoken since the last call."""
        with suppress(FileNotFoundError), self._log.open("rb") as log:
            log.seek(self._read)
            lines = log.read().rpartition(b"\n")[0]
            self._read += len(lines)
            said = SPEECH.findall(lines.decode(errors="replace"))
            self.transcript += said
            return said
        return []

    def hear(self, pattern, seconds=40):
        """Everything that is spoken until a pattern comes."""
        heard, deadline = [], time.monotonic() + seconds
        while not re.search(pattern, " ".join(heard)):
            if time.monotonic() > deadline:
                output = (self._desktop.folder / "output").read_text()
                raise AssertionError(f"{pattern!r} was not spoken: {self.transcript}\n{output}")
            time.sleep(0.02)
            heard += self._spoken()
        return " ".join(heard)

    def press(self, key, pattern):
        self._desktop.do("key", key)
        return self.hear(pattern)


def _end_group(process: subprocess.Popen):
    """The buses start further programs, and Orca is slow to heed a polite signal."""
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)
