import pytest

from pardon_qt.api import solve
from pardon_qt.engine.canfield import Canfield, CanfieldRules
from pardon_qt.engine.game import Game
from pardon_qt.solver.canfield.convert import graph_of
from pardon_qt.solver.canfield.exact import solve as exact
from pardon_qt.solver.canfield.search import BestFirstSearch
from tests.helpers import card, deal, plain_search, wander, wins
from tests.solver.canfield.positions import ALL_RULES, late_canfield


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_canfield_agrees_with_plain_search(rules, monkeypatch):
    monkeypatch.setattr(exact, "FIXED_CARDS", (2, 5))  # These talons are short.
    agreed = set()
    for seed in range(1, 9):
        midway = wander(Game.start(rules, seed), seed, 30 + 20 * seed).position
        for position in (late_canfield(rules, seed), midway):
            if (verdict := plain_search(position, most=500)) != "unknown":
                solution = solve(position, shorten=seed == 1)
                assert solution.verdict.value == verdict, seed
                assert wins(position, solution.moves) == (verdict == "winnable")
                agreed.add(verdict)
    assert agreed == {"winnable", "unwinnable"}


@pytest.mark.parametrize(
    ("number", "rules", "verdict"),
    [
        (48, {"spaces": "waste"}, "unwinnable"),
        (239, {"spaces": "any", "partial": True}, "unwinnable"),
    ],
)
def test_the_easier_games_decide_a_deal_that_is_too_much_without_them(
    number, rules, verdict, monkeypatch
):
    position = deal("canfield", number, **rules).position
    assert solve(position, memory=4_000_000).verdict.value == verdict
    monkeypatch.setattr(exact, "FIXED_CARDS", ())
    assert solve(position, memory=4_000_000).verdict.value == "unknown"


def test_easy_is_decided_at_once():
    for number, verdict in (345, "unwinnable"), (996, "winnable"):
        position = deal("canfield", number, "easy").position
        assert solve(position, memory=2_000_000, shorten=False).verdict.value == verdict


def test_a_solution_is_shortened():
    position = deal("canfield", 2).position
    short, long = solve(position).moves, solve(position, shorten=False).moves
    assert wins(position, short)
    assert len(short) < len(long)


def test_the_solver_wins_where_the_coachs_shortcuts_lose():
    position = late_canfield(CanfieldRules(3, 1, "any", False), 4408, 6)
    assert BestFirstSearch(*graph_of(position), 50_000).lost
    assert wins(position, solve(position, shorten=False).moves)


def test_under_auto_a_card_that_no_pile_needs_may_have_to_hold_its_space():
    piles = tuple((card(name),) for name in ("KC", "4S", "QS", "3S"))
    stock = tuple(map(card, ("5S", "JS", "9S", "10S", "AS", "7S", "8S", "6S", "KS", "2S")))
    position = Canfield(CanfieldRules(), 1, (), stock, (), piles, (12, 13, 0, 13))
    assert BestFirstSearch(*graph_of(position), 1000).lost
    assert wins(position, solve(position).moves)


def test_a_card_that_no_pile_needs_may_have_to_stay_in_a_talon_that_is_turned_in_threes():
    position = late_canfield(CanfieldRules(3, 0, "waste", False), 4483, 7)
    assert wins(position, solve(position, shorten=False).moves)


def test_a_solution_frees_a_card_whose_twin_is_covered_too(monkeypatch):
    monkeypatch.setattr(exact, "FIXED_CARDS", (2,))
    position = late_canfield(CanfieldRules(3, 2, "any", True), 23104, 6)
    assert wins(position, solve(position, shorten=False).moves)
