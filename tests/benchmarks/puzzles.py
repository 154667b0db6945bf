"""How hard the puzzles are, and how soon a try is judged: python -m tests.benchmarks.puzzles

The solver is timed, and its verdict checked, at every position that a puzzle can come to.
"""

import time
from itertools import groupby
from statistics import median

from pardon_qt.api import Verdict, solve
from pardon_qt.solver.puzzles import puzzles
from scripts.mining.graph import Graph
from scripts.puzzles import MINES
from tests.reachable import reachable


def main():
    for name, mine in MINES.items():
        seconds, most_states = [], 0
        for level, group in groupby(puzzles(name), lambda puzzle: puzzle.level):
            ratings = []
            for puzzle in group:
                graph, start = Graph(mine), puzzle.game().position
                ratings.append(graph.rate(mine.state_of(start)))
                most_states = max(most_states, len(graph.ratings))
                for position in reachable(start):
                    begun = time.process_time()
                    verdict = solve(position, shorten=False).verdict
                    seconds.append(time.process_time() - begun)
                    winnable = graph.ratings[mine.state_of(position)].uniform > 0
                    assert verdict is (Verdict.WINNABLE if winnable else Verdict.UNWINNABLE)
            moves, uniform, eager = zip(*ratings, strict=True)
            print(
                f"{name}, level {level}: {len(moves)} puzzles, "
                f"{min(moves)} to {max(moves)} moves (median {median(moves):.0f}), random play "
                f"{min(uniform):.2%} to {max(uniform):.2%}, eager play up to {max(eager):.2%}"
            )
        print(
            f"{name}: at most {most_states} positions in a puzzle; "
            f"the slowest of {len(seconds)} verdicts took {max(seconds) * 1000:.0f} ms"
        )


if __name__ == "__main__":
    main()
