"""The solver against Solvitaire, or else against plain search over the engine, on one core:

python -m tests.benchmarks.solver [--solvitaire PATH] [--preset P] [--deals A-B] [--seconds S]
"""

import argparse
import json
import subprocess
import tempfile
import time
from collections import Counter
from pathlib import Path

from pardon_qt.api import solve
from tests.helpers import deal, plain_search


def gaps(described):
    return {"sequences": [[name or "" for name in row[1:]] for row in described["rows"]]}


def canfield(described):
    return {
        "foundations": [name for cards in described["foundations"].values() for name in cards],
        "tableau piles": described["piles"],
        "reserve": described["reserve"],
        "stock": described["stock"],
    }


# Its gaps-one-deal is another game: there, any two may start any row.
PRESETS = {
    "gaps-basic-variant": ("pardon", {"shuffles": 1}, gaps),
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


def timed(search, position, seconds):
    begun = time.perf_counter()
    return search(position, seconds), time.perf_counter() - begun


def compare(name, args):
    spent, verdicts = Counter(), {"ours": Counter(), "peer": Counter()}
    game, rules, _ = PRESETS[name]
    first, last = map(int, args.deals.split("-"))
    for number in range(first, last + 1):
        position = deal(game, number, **rules).position
        results = {
            "ours": timed(
                lambda p, s: solve(p, s, shorten=False).verdict.value, position, args.seconds
            ),
            "peer": solvitaire(args.solvitaire, name, position, args.seconds)
            if args.solvitaire
            else timed(plain_search, position, args.seconds),
        }
        if {verdict for verdict, _ in results.values()} == {"winnable", "unwinnable"}:
            print(f"deal {number} is disputed: {results}")
        for who, (verdict, seconds) in results.items():
            spent[who] += seconds
            verdicts[who][verdict] += 1
    for who, counts in verdicts.items():
        print(f"{name}, {who}: {spent[who]:.1f} s, {dict(counts)}")
    print(f"{name}: {spent['peer'] / spent['ours']:.1f} times as fast", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--solvitaire")
    parser.add_argument("--preset", choices=PRESETS)
    parser.add_argument("--deals", default="5001-5200")
    parser.add_argument("--seconds", type=float, default=10)
    args = parser.parse_args()
    for name in [args.preset] if args.preset else PRESETS:
        compare(name, args)
