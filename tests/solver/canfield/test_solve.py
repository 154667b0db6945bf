import random
from dataclasses import replace
from itertools import product

import pytest

from pardon_qt.api import solve
from pardon_qt.engine.canfield import Canfield, CanfieldRules
from pardon_qt.engine.game import Game
from pardon_qt.solver.budget import Budget
from pardon_qt.solver.canfield import solve as canfield_solve
from pardon_qt.solver.canfield.convert import graph_of
from pardon_qt.solver.canfield.search import BestFirstSearch
from tests.helpers import card, deal, plain_search, wander, wins

ALL_RULES = [
    CanfieldRules(*values)
    for values in product((1, 3), (0, 2), ("auto", "waste", "any"), (False, True))
]


def late_canfield(rules, seed, home=9):
    """A position with about `home` cards on each foundation, and the others at random."""
    dice = random.Random(seed)
    start = replace(rules.deal(seed), home=tuple(home + dice.randint(-1, 1) for _ in range(4)))
    heaps = start.reserve + start.stock + sum(start.piles, ())
    cards = [card for card in heaps if (card.rank - start.base) % 13 >= start.home[card.suit]]
    cut = dice.randint(4, 9)
    waste = dice.randint(cut, len(cards))
    return replace(
        start,
        piles=tuple((card,) for card in cards[:4]),
        reserve=tuple(cards[4:cut]),
        waste=tuple(cards[cut:waste]),
        stock=tuple(cards[waste:]),
    )


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_canfield_agrees_with_plain_search(rules):
    agreed = set()
    for seed in range(1, 9):
        midway = wander(Game.start(rules, seed), seed, 30 + 20 * seed).position
        for position in (late_canfield(rules, seed), midway):
            if (verdict := plain_search(position, most=1000)) != "unknown":
                solution = solve(position, shorten=seed == 1)
                assert solution.verdict.value == verdict, seed
                assert wins(position, solution.moves) == (verdict == "winnable")
                agreed.add(verdict)
    assert agreed == {"winnable", "unwinnable"}


@pytest.mark.parametrize(("number", "verdict"), [(361, "unwinnable"), (559, "winnable")])
def test_the_easier_games_decide_a_deal_in_which_the_exact_search_gets_lost(number, verdict):
    position = deal("canfield", number, spaces="waste").position
    alone = BestFirstSearch(*graph_of(position), Budget()).advance(60_000)
    assert not alone.won
    assert not alone.lost
    solution = solve(position, shorten=False)
    assert solution.verdict.value == verdict
    assert solution.positions < 60_000
    assert wins(position, solution.moves) == (verdict == "winnable")


def test_a_solution_is_shortened():
    position = deal("canfield", 2).position
    short, long = solve(position).moves, solve(position, shorten=False).moves
    assert wins(position, short)
    assert len(short) < len(long)


def test_a_loss_of_the_heuristic_search_is_no_proof(monkeypatch):
    # The exact search would win first, so it gets a short slice and the ladder only its last rung.
    monkeypatch.setattr(canfield_solve, "STATES_PER_SLICE", 200)
    monkeypatch.setattr(canfield_solve, "FIXED_ON_THE_LADDER", range(0))
    position = late_canfield(CanfieldRules(3, 1, "any", False), 4408, 6)
    assert BestFirstSearch(*graph_of(position, heuristic=True), Budget()).advance(50_000).lost
    assert wins(position, solve(position, shorten=False).moves)


def test_under_auto_a_card_that_no_pile_needs_may_have_to_hold_its_space():
    piles = tuple((card(name),) for name in ("KC", "4S", "QS", "3S"))
    stock = tuple(map(card, ("5S", "JS", "9S", "10S", "AS", "7S", "8S", "6S", "KS", "2S")))
    position = Canfield(CanfieldRules(), 1, (), stock, (), piles, (12, 13, 0, 13))
    assert BestFirstSearch(*graph_of(position, heuristic=True), Budget()).advance(1000).lost
    assert wins(position, solve(position).moves)


def test_a_card_that_no_pile_needs_may_have_to_stay_in_a_talon_that_is_turned_in_threes():
    position = late_canfield(CanfieldRules(3, 0, "waste", False), 4483, 7)
    assert wins(position, solve(position, shorten=False).moves)


@pytest.mark.parametrize("partial", [False, True])
def test_relaxations_are_used_only_where_piles_move_whole(partial):
    graph, start = graph_of(deal("canfield", 1, partial=partial).position)
    assert bool(list(canfield_solve._relaxations(graph, start, range(3, 4)))) != partial


def test_dominance_drops_no_turning():
    def turnings(states):
        masks = {}
        for reserve, piles, talon, wanted in states:
            cards, _, _ = talon
            key = reserve, piles, cards, wanted
            masks[key] = masks.get(key, 0) | graph.turnings_mask(talon)
        return masks

    class Recording(BestFirstSearch):
        def _penalty(self, state):
            kept.append(state)
            return 0

    dropped = 0
    for number in range(1, 30):
        graph, start = graph_of(deal("canfield", number, passes=2).position)
        kept, every, queue = [start], {start}, [start]
        if Recording(graph, start, Budget()).advance(500).lost:
            for state in queue:
                new = {after for _, after in graph.successors(state)} - every
                every |= new
                queue += new
            assert turnings(kept) == turnings(every), number
            dropped += len(every) - len(kept)
    assert dropped
