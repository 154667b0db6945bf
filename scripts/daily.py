"""Prints the list of daily deals, which resources/daily.json holds: python -m scripts.daily

A list in that file must never change, or a day's deal would differ between releases. A later
solver may choose other deals, so this is a record of how the file was made, not a step of any
build.
"""

import json
from itertools import count, islice

from pardon_qt.api import Verdict, solve
from pardon_qt.engine.base import Rules
from pardon_qt.engine.game import GAMES

DAYS = 3653  # after ten years, the list begins again
FIRST_DEAL = 1_992_001


def winnable_deals(rules: Rules) -> list[int]:
    def is_winnable(deal: int) -> bool:
        # A limit on memory, unlike one on time, gives the same list on every machine.
        return solve(rules.deal(deal), memory=1_500_000, shorten=False).verdict is Verdict.WINNABLE

    return list(islice(filter(is_winnable, count(FIRST_DEAL)), DAYS))


if __name__ == "__main__":
    print(json.dumps({name: winnable_deals(kind()) for name, kind in GAMES.items()}))
