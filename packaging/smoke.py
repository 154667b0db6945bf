"""Tests a built or installed program: python packaging/smoke.py FOLDER_WITH_BOTH_PROGRAMS [--pure]

The programs run in a temporary home, with no Python on their PATH. The window runs its self-test.
The solver must be the compiled one, or with --pure the other.
"""

import json
import os
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any

GAMES = ("pardon", "canfield", "montana")


def smoke(programs: Path, home: Path, pure: bool) -> None:
    suffix = ".exe" if sys.platform == "win32" else ""
    environment = {k: v for k, v in os.environ.items() if not k.startswith("PYTHON")}
    environment |= {"PATH": str(home), "PARDON_QT_HOME": str(home)}

    def run(program: str, *arguments: str) -> bytes:
        command = [str(programs / f"{program}{suffix}"), *arguments]
        return subprocess.check_output(command, env=environment, cwd=home, timeout=180)

    def window() -> Any:
        with suppress(subprocess.CalledProcessError):  # the report says why
            run("pardon-qt", "--self-test", str(home))
        report = json.loads((home / "report.json").read_bytes())
        if "fault" in report:
            sys.exit(f"The self-test failed:\n{report['fault']}")
        return report["won"]

    def cli(*arguments: str) -> Any:
        return json.loads(run("pardon-cli", *arguments, "--json"))

    compiled = b"compiled" in run("pardon-cli", "--version")
    assert compiled != pure, f"the solver is {'compiled' if compiled else 'not compiled'}"
    assert window() == dict.fromkeys(GAMES, 1)
    wins = window()
    assert wins == dict.fromkeys(GAMES, 2), "a second start has lost the statistics"
    assert {row["game"]: row["won"] for row in cli("stats")} == wins
    assert cli("survey", "--game=pardon", "--deals=1-2", "--jobs=2")["winnable"] == 2


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(prefix="pardon smöke ") as folder:
        smoke(Path(sys.argv[1]).resolve(), Path(folder), "--pure" in sys.argv[2:])
    print("The smoke test passed.")
