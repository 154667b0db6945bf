"""pardon-qt: reads the arguments, and starts the window if this machine can show one."""

import builtins
import gc
import io
import os
import sys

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
    if sys.argv[1:] == ["--speaker"]:  # how the window starts the process for its sounds
        from .ui.desktop import speaker

        return speaker.main()
    if sys.platform == "win32" and sys.stderr is None:
        # A windowed program has no standard streams, so what it says in parting gets a box.
        said = sys.stdout = sys.stderr = io.StringIO()
        try:
            return _start()
        except SystemExit as stop:
            import ctypes

            words = stop.code if isinstance(stop.code, str) else said.getvalue()
            ctypes.windll.user32.MessageBoxW(None, words, "Pardon!", 0)
            raise
    return _start()


def _start() -> int:
    gc.disable()  # until the window stands: starting makes many objects and no garbage
    from .app.arguments import Request

    request = Request.parse(sys.argv[0], sys.argv[1:])
    screens = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform == "linux" and not any(map(os.environ.get, screens)):
        sys.exit(f"pardon-qt: there is no screen. {HELP_SCREEN}")
    load_app()
    from .app.application import run

    return run(request, f"{HELP_SCREEN}\n{HELP_LIBRARIES}")


def load_app() -> None:
    try:
        import PySide6.QtCore  # noqa: F401

        # PySide6 reads the source of each module imported after it, for features that we don't use.
        builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
        from .app import application  # noqa: F401
    except ImportError as error:
        sys.exit(f"pardon-qt: Qt cannot be loaded: {error}\n{HELP_LIBRARIES}")


if __name__ == "__main__":
    sys.exit(main())
