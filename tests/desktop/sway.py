"""A real Wayland compositor. It shows its screen in an X server, so that xdotool can drive it."""

import json
import os
import shutil
import socket
import struct
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.desktop.screen import Desktop, bare_x_server, running
from tests.helpers import wait_for

CONFIG = """
xwayland disable
output * resolution 1600x1000
focus_on_window_activation focus
for_window [app_id="org.pardonqt.Pardon" title="deal"] \
floating enable, resize set 1280 830, move position 170 48
"""
NOBODY = 65534


@contextmanager
def sway():
    """Yields the environment of its clients."""
    # pytest's folders are private, and their paths may be too long for a socket.
    with bare_x_server() as screen, tempfile.TemporaryDirectory(dir="/tmp") as name:
        folder, user = Path(name), {}
        (folder / "config").write_text(CONFIG)
        if os.getuid() == 0:  # Sway refuses to run as root.
            shutil.chown(folder, NOBODY)
            user = {"user": NOBODY, "group": NOBODY, "extra_groups": []}
        shared = {"DISPLAY": screen["DISPLAY"], "XDG_RUNTIME_DIR": name}
        own = {"PATH": os.defpath, "HOME": name, "WLR_BACKENDS": "x11", "WLR_RENDERER": "pixman"}
        command = (shutil.which("sway"), "-c", folder / "config")
        with running(*command, env=shared | own, stderr=subprocess.DEVNULL, **user):
            wait_for(lambda: any(folder.glob("sway-ipc*")))
            yield shared | {
                "SWAYSOCK": str(next(folder.glob("sway-ipc*"))),
                "WAYLAND_DISPLAY": next(folder.glob("wayland-?")).name,
                "QT_QPA_PLATFORM": "wayland",
            }


class SwayDesktop(Desktop):
    MIDDLE = (800, 500)

    def ask(self, command):
        return subprocess.check_output(["swaymsg", *command.split()], env=self.environment)

    def workspace(self):
        return next(w["name"] for w in json.loads(self.ask("-t get_workspaces")) if w["focused"])

    def activation_token(self):
        """Asks for one as a launcher does. Qt has no call for it, so this speaks the protocol."""
        display, registry, activation, token = 1, 2, 3, 4
        path = "{XDG_RUNTIME_DIR}/{WAYLAND_DISPLAY}".format_map(self.environment)
        with socket.socket(socket.AF_UNIX) as connection:
            connection.settimeout(20)
            connection.connect(path)

            def send(target, opcode, body=b""):
                connection.sendall(
                    struct.pack("=II", target, (8 + len(body)) << 16 | opcode) + body
                )

            def receive(source, having=b""):
                while True:
                    sender, head = struct.unpack("=II", connection.recv(8, socket.MSG_WAITALL))
                    body = connection.recv((head >> 16) - 8, socket.MSG_WAITALL)
                    if sender == source and having in body:
                        return body

            send(display, 1, struct.pack("=I", registry))  # get_registry
            offer = receive(registry, b"xdg_activation_v1")
            send(registry, 0, offer + struct.pack("=I", activation))  # bind
            send(activation, 1, struct.pack("=I", token))  # get_activation_token
            send(token, 3)  # commit
            return receive(token)[4:].rstrip(b"\0").decode()

    def point(self, x, y):
        super().point(x, y)
        self._at = x, y

    def glide(self, x, y, steps=20):
        """Moves as a hand does, since the way out is all that the window sees."""
        (x0, y0), words = self._at, []
        for n in range(1, steps + 1):
            words += ["mousemove", x0 + (x - x0) * n // steps, y0 + (y - y0) * n // steps]
            words += ["sleep", 0.01]
        self.do(*words)
        self._at = x, y

    def enter(self):
        self.glide(*self.MIDDLE)

    def stays(self, **state):
        self.do("sleep", 0.3)  # The verdict takes longer here.
        super().stays(**state)
