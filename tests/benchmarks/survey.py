"""One round of Montana, with more room for the deals that stay unknown:

python -m tests.benchmarks.survey A-B [MEGABYTES ...]

Each stage takes the deals that the one before left. Its limit is memory and not time, so the
verdicts are the same on every machine. It prints a line for each deal, with its CPU time.
"""

import math
import sys
import time
from collections import Counter

from pardon_qt.api import Verdict, solve
from pardon_qt.cli.survey import interval
from tests.helpers import deal, wins

if __name__ == "__main__":
    first, last = map(int, sys.argv[1].split("-"))
    verdicts = dict.fromkeys(range(first, last + 1), Verdict.UNKNOWN)
    for megabytes in map(int, sys.argv[2:] or [500]):
        for number in [each for each, verdict in verdicts.items() if verdict is Verdict.UNKNOWN]:
            position, begun = deal("montana", number, "expert").position, time.process_time()
            found = solve(position, math.inf, megabytes * 10**6, shorten=False)
            assert found.verdict is not Verdict.WINNABLE or wins(position, found.moves)
            verdicts[number] = found.verdict
            print(number, found.verdict.value, f"{time.process_time() - begun:.2f}", flush=True)
        counts = Counter(each.value for each in verdicts.values())
        low = interval(counts["winnable"], len(verdicts))[0]
        high = interval(counts["winnable"] + counts["unknown"], len(verdicts))[1]
        print(f"{megabytes} MB: {dict(counts)}, {low:.1%} to {high:.1%}", flush=True)
