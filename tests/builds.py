"""Checks that the compiled solver answers as the pure one does: python -m tests.builds

`python packaging/compiled.py` must have run. Each build answers in a process of its own.
"""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
DEALS = range(1, 5)
MEMORY = 2_000_000  # Unlike a limit of time, this one stops both builds at the same state.


def answer(folder):
    sys.path.insert(0, folder)
    from pardon_qt.api import advise, solve
    from pardon_qt.engine.game import GAMES
    from pardon_qt.solver import is_compiled
    from tests.helpers import deal, wander

    print(is_compiled())
    for game, rules in GAMES.items():
        for difficulty in rules.difficulties:
            for number in DEALS:
                position = wander(deal(game, number, difficulty), number, 5 * number - 5).position
                verdict, moves, states, _ = solve(position, float("inf"), MEMORY, shorten=False)
                print(game, difficulty, number, verdict.value, states, *moves)
                if number % 3 == 0:
                    line, chance, *_ = advise(position)
                    print(game, difficulty, number, "hint", chance and round(chance, 9), *line)


def compare():
    runs = [
        subprocess.Popen(
            [sys.executable, "-m", "tests.builds", folder],
            cwd=ROOT,
            stdout=subprocess.PIPE,
            text=True,
        )
        for folder in (ROOT, ROOT / "build" / "compiled")
    ]
    pure, compiled = (run.communicate()[0].splitlines() for run in runs)
    if any(run.returncode for run in runs):
        sys.exit("A build failed to answer.")
    if (pure[0], compiled[0]) != ("False", "True"):
        sys.exit("The source must be pure, and build/compiled must be compiled.")
    for one, other in zip(pure[1:], compiled[1:], strict=True):
        if one != other:
            sys.exit(f"The builds differ.\npure:     {one}\ncompiled: {other}")
    print(f"Both builds gave the same {len(pure) - 1} answers.")


if __name__ == "__main__":
    answer(sys.argv[1]) if sys.argv[1:] else compare()
