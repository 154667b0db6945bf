"""Runs the workflow's own commands on Linux: python packaging/rehearse.py [JOB [SYSTEM [PYTHON]]]

Each row of each job runs in the nearest environment that can be had, and the arguments narrow the
choice. Nothing is published. It needs root (for apt), micromamba, a display, and for Windows what
wine.sh needs. Its files are kept in $REHEARSAL, or else in build/rehearsal.
"""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from workflow import JOBS, ROOT, Failed, Run, rows

WORK = Path(os.environ.get("REHEARSAL", ROOT / "build" / "rehearsal")).resolve()
# What stands in for a container. A venv of this Python has pip 22.0 and setuptools 58, and one of
# Ubuntu 22.04 has pip 22.0 and setuptools 59.
CONTAINERS = {"ubuntu:22.04": "python=3.10.4"}
CHANGES = {
    "Linux": {},
    # Wine has no C compiler, no Chocolatey and no SDK, and NSIS runs outside it.
    "Windows": {
        r"(?s)choco install.*": "true # NSIS is Debian's.",
        r"python -m tests\.builds": "true # Nothing was compiled.",
        r"python packaging/build\.py": r"\g<0> --pure bundle && bash packaging/wine.sh installer",
        r"packaging/smoke\.py.*": r"\g<0> --pure",
    },
    # Linux stands in, with the versions that are pinned for macOS.
    "macOS": {
        r"pip install -c packaging/pins\.txt": r"sed -i s/darwin/linux/ packaging/pins.txt; \g<0>",
        r"dist/Pardon\.app/Contents/MacOS": "dist/pardon-qt",
    },
}
# There is no release yet, and every other call of GitHub's client is only shown.
FAKE_GH = '[ "$2" != view ] && echo "gh $*" >&2 && { [ "$1" = api ] || cat notes.md; }'


def program(file: Path, script: str) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(f"#!/usr/bin/env bash\n{script}\n")
    file.chmod(0o755)


def conda(*packages: str) -> Path:
    """The folder with the programs of these packages from conda-forge."""
    prefix = WORK / "conda" / "-".join(packages).replace("=", "").replace(">", "")
    if not (prefix / "bin").exists():
        create = "micromamba", "create", "-y", "-c", "conda-forge", "-p", str(prefix)
        subprocess.run([*create, *packages], check=True, stdout=subprocess.DEVNULL)
    return prefix / "bin"


def provide_programs(run: Run) -> None:
    """Puts on the run's path what GitHub's machine would have, with a Python that starts empty."""
    tools, venv = run.folder / "bin", run.folder / "venv"
    program(tools / "gh", FAKE_GH)
    run.path.append(tools)
    if "container" in run.row:
        run.path.append(conda(CONTAINERS[run.row["container"]]))
    elif run.system == "Windows":  # always with wine.sh's version of Python
        wine = "bash", str(ROOT / "packaging" / "wine.sh"), "run"
        subprocess.run([*wine, "python", "-m", "venv", venv], check=True)
        python = f"bash packaging/wine.sh run {shlex.quote(str(venv / 'Scripts' / 'python.exe'))}"
        for name, arguments in {"python": "", "pip": "-m pip", "pytest": "-m pytest"}.items():
            program(tools / name, f'{python} {arguments} "$@"')
    elif "python" in run.row:
        python = str(conda(f"python={run.row['python']}") / "python")
        subprocess.run([python, "-m", "venv", venv], check=True)
        (tools / "appstreamcli").symlink_to(conda("appstream>=1") / "appstreamcli")
        run.path.append(venv / "bin")


def rehearse(job: str, row: dict[str, str]) -> bool:
    name = "-".join(filter(None, (job, row.get("system"), row.get("python"))))
    run = Run(job, row, WORK / name, WORK / "artifacts")
    run.changes = CHANGES[run.system]
    if job == "download" and sys.argv[1:]:
        # Downloads that are asked for by name do not wait for the tests.
        mark = run.artifacts / name.replace(job, "passed") / "passed"
        mark.parent.mkdir(parents=True, exist_ok=True)
        mark.touch()
    shutil.rmtree(run.folder, ignore_errors=True)
    provide_programs(run)
    try:
        run.all_steps()
    except Failed as failure:
        print(f"\n{name} failed at: {failure}", flush=True)
        return False
    print(f"\n{name} passed.", flush=True)
    return True


if __name__ == "__main__":
    os.environ.setdefault("WINE_WORK", str(ROOT / "build" / "wine"))
    words = sys.argv[1:]
    chosen = [
        (job, row)
        for job in JOBS
        for row in rows(job)
        if words == [job, row.get("system"), row.get("python")][: len(words)]
    ]
    if not chosen:
        sys.exit(__doc__)
    if not words:
        shutil.rmtree(WORK / "artifacts", ignore_errors=True)
    failures = sum(not rehearse(job, row) for job, row in chosen)
    sys.exit(f"{failures} of {len(chosen)} runs failed." if failures else 0)
