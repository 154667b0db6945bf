"""Checks the solver against every reference verdict: python -m tests.verdicts [SECONDS]"""

import sys
from collections import Counter
from functools import partial

from pardon_qt.api import solve
from pardon_qt.cli.survey import each_deal
from pardon_qt.solver.budget import MEMORY
from tests.helpers import VERDICTS, verdict_game, wins


def check(seconds, index, memory=MEMORY):
    position = verdict_game(VERDICTS[index]).position
    solution = solve(position, seconds, memory, shorten=False)
    verdict = solution.verdict.value
    assert verdict in ("unknown", VERDICTS[index]["verdict"]), VERDICTS[index]
    assert verdict != "winnable" or wins(position, solution.moves), VERDICTS[index]
    return verdict


if __name__ == "__main__":
    seconds = float(sys.argv[1]) if sys.argv[1:] else 10
    print(
        "No disagreement:", dict(Counter(each_deal(partial(check, seconds), range(len(VERDICTS)))))
    )
