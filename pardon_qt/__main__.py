"""pardon-qt: reads the arguments, and starts the window if this machine can show one."""

from __future__ import annotations

import gc
import os
import sys

from .request import Request

HELP_LIBRARIES = (
    "On Debian or Ubuntu, install what Qt needs with:\n  sudo apt install libegl1 libgl1 "
    "libfontconfig1 libdbus-1-3 libglib2.0-0 libxkbcommon-x11-0 libxcb-cursor0 libxcb-icccm4 "
    "libxcb-keysyms1 libxcb-shape0"
)
HELP_SCREEN = (
    "Start it from a desktop, or set DISPLAY or WAYLAND_DISPLAY to a screen that is running. "
    "pardon-cli works without one."
)


def main() -> int:
    request = Request.parse(sys.argv[0], sys.argv[1:])
    screens = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform == "linux" and not any(map(os.environ.get, screens)):
        sys.exit(f"pardon-qt: there is no screen. {HELP_SCREEN}")
    gc.disable()  # until the window stands: starting makes many objects and no garbage
    try:
        from . import app
    except ImportError as error:
        sys.exit(f"pardon-qt: Qt cannot be loaded: {error}\n{HELP_LIBRARIES}")
    return app.run(request, if_no_screen=f"{HELP_SCREEN}\n{HELP_LIBRARIES}")


if __name__ == "__main__":
    sys.exit(main())
