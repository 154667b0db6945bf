"""The solver against Solvitaire, or else against plain search over the engine, on one core:

python -m tests.benchmarks.solver [--solvitaire PATH] [--preset P] [--deals A-B] [--seconds S]

If `python packaging/compiled.py` has run, the compiled build takes its turn too.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from pardon_qt.api import solve
from tests.helpers import ROOT, deal, plain_search, wins


def gaps(described):
    return {"sequences": [[name or "" for name in row[1:]] for row in described["rows"]]}


def montana(described):
    return {"sequences": [[name or "" for name in row] for row in described["rows"]]}


def canfield(described):
    return {
        "foundations": [name for cards in described["foundations"].values() for name in cards],
        "tableau piles": described["piles"],
        "reserve": described["reserve"],
        "stock": described["stock"],
    }


PRESETS = {
    "gaps-basic-variant": ("pardon", {"shuffles": 1}, gaps),
    "gaps-one-deal": ("montana", {"shuffles": 1}, montana),
    "canfield-strict": ("canfield", {"spaces": "waste"}, canfield),
    "canfield": ("canfield", {"spaces": "any", "partial": True}, canfield),
}


def solvitaire(program, preset, position, seconds):
    """Its verdict, and the time that it reports for the search alone."""
    _, _, convert = PRESETS[preset]
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "deal.json")
        file.write_text(json.dumps(convert(position.describe())))
        command = [program, "--type", preset, "--classify", "--timeout", f"{seconds * 1000:.0f}"]
        line = (
            subprocess.check_output([*command, file], text=True, stderr=subprocess.DEVNULL)
            .splitlines()[-1]
            .split(", ")
        )
    verdict = {"solved": "winnable", "unsolvable": "unwinnable"}.get(line[1], "unknown")
    return verdict, int(line[2]) / 1000


def start_of(name, number):
    game, rules, _ = PRESETS[name]
    return deal(game, int(number), **rules).position


def answer(seconds):
    """Solves each deal that is named on standard input, with the build in the current folder."""
    for line in sys.stdin:
        found = solve(position := start_of(*line.split()), seconds, shorten=False)
        assert not found.moves or wins(position, found.moves)
        print(found.verdict.value, found.seconds, flush=True)


def build_in(folder, seconds):
    process = subprocess.Popen(
        [sys.executable, "-m", "tests.benchmarks.solver", "--answer", f"--seconds={seconds}"],
        cwd=folder,
        env=os.environ | {"PYTHONPATH": str(ROOT)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )

    def decide(name, number):
        print(name, number, file=process.stdin, flush=True)
        verdict, spent = process.stdout.readline().split()
        return verdict, float(spent)

    return decide


def compare(name, args):
    def peer(name, number):
        position, begun = start_of(name, number), time.perf_counter()
        if args.solvitaire:
            return solvitaire(args.solvitaire, name, position, args.seconds)
        return plain_search(position, args.seconds), time.perf_counter() - begun

    solvers = {"peer": peer, "pure": build_in(ROOT, args.seconds)}
    if (compiled := ROOT / "build" / "compiled").exists():
        solvers["compiled"] = build_in(compiled, args.seconds)
    spent, verdicts = Counter(), {who: Counter() for who in solvers}
    first, last = map(int, args.deals.split("-"))
    for number in range(first, last + 1):
        results = {who: decide(name, number) for who, decide in solvers.items()}
        if {verdict for verdict, _ in results.values()} >= {"winnable", "unwinnable"}:
            print(f"deal {number} is disputed: {results}")
        for who, (verdict, seconds) in results.items():
            spent[who] += seconds
            verdicts[who][verdict] += 1
    for who, counts in verdicts.items():
        ratio = spent["peer"] / spent[who]
        print(f"{name}, {who}: {spent[who]:.1f} s, ratio {ratio:.1f}, {dict(counts)}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--solvitaire")
    parser.add_argument("--preset", choices=PRESETS)
    parser.add_argument("--deals", default="5001-5200")
    parser.add_argument("--seconds", type=float, default=10)
    parser.add_argument("--answer", action="store_true", help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.answer:
        answer(args.seconds)
    else:
        for name in [args.preset] if args.preset else PRESETS:
            compare(name, args)
