"""Puts the program into a Linux user's application menu, and takes it out again."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import platformdirs

from ..engine.text import Refused
from ..paths import APP_ID, resource

_TOOLS = {"update-mime-database": "mime", "update-desktop-database": "applications"}
_FILES = {
    f"applications/{APP_ID}.desktop": f"desktop/{APP_ID}.desktop",
    f"metainfo/{APP_ID}.metainfo.xml": f"desktop/{APP_ID}.metainfo.xml",
    f"mime/packages/{APP_ID}.xml": "desktop/mime.xml",
    f"icons/hicolor/512x512/apps/{APP_ID}.png": "icon.png",
}


def set_installed(installed: bool) -> None:
    if sys.platform != "linux":
        raise Refused("the desktop entry is for Linux only")
    share = platformdirs.user_data_path()
    try:
        for name, source in _FILES.items():
            (share / name).unlink(missing_ok=True)
            if installed:
                content = resource(source).read_bytes()
                (share / name).parent.mkdir(parents=True, exist_ok=True)
                (share / name).write_bytes(content.replace(b"Exec=pardon-qt", _exec_line()))
    except OSError as error:
        raise Refused("{file}: {reason}", file=error.filename, reason=error.strerror) from None
    for tool, folder in _TOOLS.items():
        if shutil.which(tool):
            subprocess.run([tool, share / folder], capture_output=True)


def _exec_line() -> bytes:
    """With the whole path, since neither a bundle nor a virtual environment is on the PATH."""
    if getattr(sys, "frozen", False):
        command = _quoted(str(Path(sys.executable).with_name("pardon-qt")))
    else:
        # `python -m` would import a stray random.py from the working folder, and 3.10 has no -P.
        code = f"import sys; sys.path[0] = {str(Path(__file__).parents[2])!a}; "
        code += "from pardon_qt.__main__ import main; sys.exit(main())"
        command = f"{_quoted(sys.executable)} -c {_quoted(code)}"
    return f"Exec={command}".encode(errors="surrogateescape")


def _quoted(word: str) -> str:
    """The format escapes twice: once as a quoted argument, once as a value."""
    escaped = re.sub(r'["`$\\]', r"\\\g<0>", word).replace("\\", "\\\\").replace("%", "%%")
    return f'"{escaped}"'
