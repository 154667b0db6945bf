"""How hard the puzzles are, and how soon a try is judged: python -m tests.benchmarks.puzzles

The solver is timed, and its verdict checked, at every position that a puzzle can come to.
"""

import time
from itertools import groupby
from statistics import fmean, median

from pardon_qt.api import Verdict, solve
from pardon_qt.solver.puzzles import puzzles
from scripts.mining.graph import Graph
from scripts.puzzles import MINES, chances
from tests.reachable import reachable


def main():
    for name, mine in MINES.items():
        seconds, most_states = [], 0
        for level, group in groupby(puzzles(name), lambda puzzle: puzzle.level):
            ratings, won = [], []
            for puzzle in group:
                graph, start = Graph(mine), puzzle.game().position
                ratings.append(graph.rate(mine.state_of(start)))
                won.append(chances(mine, start))
                most_states = max(most_states, len(graph.ratings))
                for position in reachable(start):
                    begun = time.process_time()
                    verdict = solve(position, shorten=False).verdict
                    seconds.append(time.process_time() - begun)
                    winnable = graph.ratings[mine.state_of(position)].uniform > 0
                    assert verdict is (Verdict.WINNABLE if winnable else Verdict.UNWINNABLE)
            moves = [rating.moves for rating in ratings]
            pupil, simple, uniform = zip(*won, strict=True)
            print(
                f"{name}, level {level}: {len(moves)} puzzles, "
                f"{min(moves)} to {max(moves)} moves (median {median(moves):.0f}), random play "
                f"{fmean(uniform):.0%}, the best simple player {fmean(simple):.0%} "
                f"(at most {max(simple):.0%}), the pupil {fmean(pupil):.0%}"
            )
        print(
            f"{name}: at most {most_states} positions in a puzzle; "
            f"the slowest of {len(seconds)} verdicts took {max(seconds) * 1000:.0f} ms"
        )


if __name__ == "__main__":
    main()
