"""Brings resources/translations/*.ts up to date with the source, and compiles them.

python -m scripts.translate [FOLDER]
"""

import subprocess
import sys
from pathlib import Path

import PySide6

from pardon_qt.model.settings.options import CHOICES

ROOT = Path(__file__).parent.parent
# These speak to a terminal.
ONLY_ENGLISH = ("cli", "arguments", "single_instance", "self_test")


def run(tool: str, *arguments: object) -> None:
    # Not the launcher pyside6-TOOL, which pip does not make when it installs for Wine.
    program = Path(PySide6.__file__).with_name(tool)
    subprocess.run([program, "-silent", *map(str, arguments)], check=True)


def update(folder: Path) -> None:
    files = (ROOT / "pardon_qt").rglob("*.py")
    sources = sorted(p for p in files if {p.stem, p.parent.name}.isdisjoint(ONLY_ENGLISH))
    for code in CHOICES["language"][1:]:
        file = folder / f"{code}.ts"
        options = ["-no-obsolete", "-locations", "none", "-target-language", code]
        options += ["-tr-function-alias", "tr+=Text,tr+=Refused"]
        options += ["-pluralonly"] if code == "en" else []
        run("lupdate", *options, *sources, "-ts", file)
        run("lrelease", file)


if __name__ == "__main__":
    update(Path(sys.argv[1]) if sys.argv[1:] else ROOT / "resources" / "translations")
