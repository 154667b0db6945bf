"""Installs the package with its solver compiled into build/compiled: python packaging/compiled.py

pyproject.toml lists the modules that mypyc compiles. This needs the extra `bundle`, and a C
compiler.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from oldest_macos import OLDEST_MACOS_TEXT

ROOT = Path(__file__).resolve().parent.parent
COMPILED = ROOT / "build" / "compiled"


def compile_package() -> None:
    """It works on a copy, for mypyc leaves files beside the source that would hide later edits."""
    shutil.rmtree(COMPILED, ignore_errors=True)
    with tempfile.TemporaryDirectory() as copy:
        for folder in ("pardon_qt", "resources"):
            shutil.copytree(ROOT / folder, Path(copy, folder))
        for file in ("pyproject.toml", "README.md", "LICENSE"):
            shutil.copy(ROOT / file, copy)
        options = "--quiet", "--no-deps", "--no-build-isolation", "--target", str(COMPILED)
        settings = {
            "HATCH_BUILD_HOOK_ENABLE_MYPYC": "1",
            "MACOSX_DEPLOYMENT_TARGET": OLDEST_MACOS_TEXT,
        }
        command = sys.executable, "-m", "pip", "install", *options, copy
        if subprocess.run(command, env=os.environ | settings).returncode:
            sys.exit("The solver could not be compiled. `build.py --pure` needs no C compiler.")


if __name__ == "__main__":
    compile_package()
