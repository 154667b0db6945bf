"""Where the program's own files and the player's files live."""

import os
import sys
from itertools import count
from pathlib import Path

NAME = "pardon-qt"
PROGRAM_TITLE = "Pardon!"
APP_ID = "org.pardonqt.Pardon"  # what Linux desktops and macOS know the program by
# A process that runs one of our modules starts here, so that it imports no stray file.
WORKING_FOLDER = str(Path(__file__).parents[1])
SPARE_BYTES = 50_000_000  # The history's WAL grows to 40 MB at most.


def resource(name: str) -> Path:
    """A file of resources/, which is inside an installed package and beside a checkout's."""
    package = Path(__file__).parent
    inside = package / "resources"
    return (inside if inside.is_dir() else package.parent / "resources") / name


def worker_command(module: str, *words: str) -> tuple[str, list[str]]:
    """The program and arguments that run a module. A bundle has no `python`, so it gets `words`."""
    if getattr(sys, "frozen", False):
        return str(Path(sys.executable).with_name("pardon-cli")), ["--worker", *words]
    return sys.executable, ["-m", module]


def settings_file() -> Path:
    return _folder("user_config_path") / "settings.ini"


def history_file() -> Path:
    return _folder("user_data_path") / "history.sqlite3"


def log_file() -> Path:
    return _folder("user_log_path") / f"{NAME}.log"


def cache_folder() -> Path:
    return _folder("user_cache_path")


def _folder(kind: str) -> Path:
    if home := os.environ.get("PARDON_QT_HOME"):
        return Path(home).expanduser().absolute()
    import platformdirs

    return Path(getattr(platformdirs.PlatformDirs(NAME, appauthor=False), kind))


def spare_name(path: Path, kind: str = "kept") -> Path:
    """An unused name under which a file can be kept, such as NAME.kept-1 or NAME.format-2."""
    suffixes = (f"{kind}-{n}" if n > 1 or kind == "kept" else kind for n in count(1))
    names = (path.with_name(f"{path.name}.{suffix}") for suffix in suffixes)
    return next(name for name in names if not name.exists())


def has_room(folder: Path, size: int) -> bool:
    """Whether a file that we can do without leaves the history the room that it needs."""
    import shutil  # only now, for a quick start

    return shutil.disk_usage(folder).free > size + SPARE_BYTES
