"""Reads the GitHub workflow, and runs a job's steps on this machine. rehearse.py uses it."""

import itertools
import os
import re
import shutil
import subprocess
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

ROOT = Path(__file__).resolve().parent.parent
JOBS = yaml.safe_load((ROOT / ".github/workflows/build.yml").read_text("utf-8"))["jobs"]
SYSTEMS = {"ubuntu": "Linux", "windows": "Windows", "macos": "macOS"}
# A tag of a made-up repository that has no secrets.
GITHUB = {
    "ref": "refs/tags/v0",
    "ref_name": "v0",
    "sha": "0",
    "repository": "rehearsal/pardon-qt",
    "server_url": "https://example.org",
}
OPERATORS = {"&&": " and ", "||": " or ", "!": " not "}
FUNCTIONS = {"startsWith": str.startswith, "cancelled": lambda: False}


class Failed(Exception):
    """A step failed, which ends its job."""


def rows(job: str) -> list[dict[str, str]]:
    """The job's matrix. In this workflow, each entry of `include` is a row of its own."""
    axes = dict(JOBS[job].get("strategy", {}).get("matrix", {}))
    included = axes.pop("include", [])
    crossed = [dict(zip(axes, row, strict=True)) for row in itertools.product(*axes.values())]
    return [*filter(None, crossed), *included] or [{}]


@dataclass
class Run:
    """One row of one job. `changes` maps patterns in its commands to what runs in their place."""

    job: str
    row: Mapping[str, str]
    folder: Path
    artifacts: Path
    path: list[Path] = field(default_factory=list)
    changes: Mapping[str, str] = field(default_factory=dict)

    @property
    def workspace(self) -> Path:
        return self.folder / "workspace"

    @property
    def system(self) -> str:
        return SYSTEMS[self.row.get("system", JOBS[self.job]["runs-on"]).partition("-")[0]]

    def all_steps(self) -> None:
        self.workspace.mkdir(parents=True)
        for step in JOBS[self.job]["steps"]:
            if not self._value(step.get("if", "True")):
                continue
            if "run" in step:
                self._shell(step)
            else:
                self._action(step["uses"].partition("@")[0], self._filled(step.get("with", {})))

    def _value(self, expression: str) -> object:
        """Evaluates one of GitHub's expressions by rewriting it as Python."""

        def python(word: re.Match[str]) -> str:
            return OPERATORS.get(word[0]) or (repr(self._look_up(*word[1].split("."))))

        words = r"&&|\|\||!(?!=)|\b((?:github|matrix|runner|secrets|env)\.\w+)"
        return eval(re.sub(words, python, expression).strip(), dict(FUNCTIONS))

    def _look_up(self, context: str, key: str) -> str:
        if context == "env":
            return self._fill(JOBS[self.job]["env"][key])
        known = {"github": GITHUB, "matrix": self.row, "runner": {"os": self.system}, "secrets": {}}
        return known[context].get(key, "")

    def _fill(self, text: object) -> str:
        def shown(found: re.Match[str]) -> str:
            value = self._value(found[1])
            return str(value).lower() if isinstance(value, bool) else str(value)

        return re.sub(r"\$\{\{(.*?)\}\}", shown, str(text))

    def _filled(self, table: Mapping[str, object]) -> dict[str, str]:
        return {key: self._fill(value) for key, value in table.items()}

    def _shell(self, step: Mapping[str, Any]) -> None:
        script = self._fill(step["run"]).strip()
        for pattern, replacement in self.changes.items():
            script = re.sub(pattern, replacement, script)
        print(f"\n$ {script}", flush=True)
        added = self.folder / "path"
        added.touch()
        path = [*reversed(added.read_text().splitlines()), *map(str, self.path), os.environ["PATH"]]
        environment = {
            **os.environ,
            **{f"GITHUB_{key.upper()}": value for key, value in GITHUB.items()},
            "CI": "true",
            "GITHUB_PATH": str(added),
            "PATH": os.pathsep.join(path),
            **self._filled(JOBS[self.job].get("env", {}) | step.get("env", {})),
        }
        command = "bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", script
        if subprocess.run(command, cwd=self.workspace, env=environment).returncode:
            raise Failed(script)

    def _action(self, action: str, inputs: Mapping[str, str]) -> None:
        match action:
            case "actions/checkout":
                # The tracked files as they are now, so that a change can be tried before a commit.
                names = subprocess.check_output(["git", "ls-files", "-z"], cwd=ROOT, text=True)
                for name in filter(None, names.split("\0")):
                    (self.workspace / name).parent.mkdir(parents=True, exist_ok=True)
                    shutil.copy(ROOT / name, self.workspace / name)
            case "actions/setup-python":
                pass  # `path` has that Python already.
            case "actions/upload-artifact":
                if not (files := list(self.workspace.glob(inputs["path"]))):
                    raise Failed(f"there is no {inputs['path']}")
                (self.artifacts / inputs["name"]).mkdir(parents=True, exist_ok=True)
                for file in files:
                    shutil.copy(file, self.artifacts / inputs["name"])
            case "actions/download-artifact":
                files = list(self.artifacts.glob(f"{inputs.get('name') or inputs['pattern']}/*"))
                if "name" in inputs and not files:
                    raise Failed(f"there is no artifact {inputs['name']}")
                for file in files:
                    shutil.copy(file, self.workspace)
            case _:
                raise Failed(f"nothing here stands in for {action}")
