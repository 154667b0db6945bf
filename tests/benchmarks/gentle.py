"""How often plain play wins the gentle deals: python -m tests.benchmarks.gentle

The miner does not have this player. It plays every gentle deal once, and as many ordinary ones.
The miner has an engine of its own, so the solver confirms each gentle deal that was lost.
"""

from pardon_qt.api import Status, Verdict, deal, solve
from pardon_qt.cli.survey import interval
from pardon_qt.engine.game import GAMES
from pardon_qt.store.gentle import gentle_deals
from tests.players import plain, played

FIRST_ORDINARY_DEAL = 5001


def lost_by_plain_play(name, kind, deals):
    """Also prints the share of wins."""
    lost = [number for number in deals if played(plain, name, number).status is not Status.WON]
    won = len(deals) - len(lost)
    low, high = interval(won, len(deals))
    print(f"{name}, {len(deals)} {kind} deals: {won / len(deals):.1%} ({low:.1%} to {high:.1%})")
    return lost


def main():
    for name, rules in GAMES.items():
        gentle = gentle_deals(rules())
        ordinary = range(FIRST_ORDINARY_DEAL, FIRST_ORDINARY_DEAL + len(gentle))
        lost_by_plain_play(name, "ordinary", ordinary)
        lost = lost_by_plain_play(name, "gentle", gentle)
        for number in lost:
            verdict = solve(deal(name, number).position, shorten=False).verdict
            assert verdict is Verdict.WINNABLE, number
        print(f"{name}: the solver wins the {len(lost)} gentle deals that were lost")


if __name__ == "__main__":
    main()
