import pytest

from pardon_qt.api import solve
from pardon_qt.engine.canfield import Canfield, CanfieldRules
from pardon_qt.engine.game import Game
from pardon_qt.solver import is_compiled
from pardon_qt.solver.canfield.coach.search import BestFirstSearch
from pardon_qt.solver.canfield.convert import graph_of, moves_of
from pardon_qt.solver.canfield.exact import beam
from pardon_qt.solver.canfield.exact import solve as exact
from pardon_qt.solver.canfield.exact.foundations import Foundations
from pardon_qt.solver.canfield.exact.sets import UP_TO
from tests.helpers import card, deal, plain_search, wander, wins
from tests.soak import soaks
from tests.solver.canfield.positions import ALL_RULES, late_canfield, short_canfield, tight_canfield

# A sample of the combinations. test_plain_search.py meets each single value.
SAMPLED_RULES = [*ALL_RULES[::5], *soaks(*(rules for n, rules in enumerate(ALL_RULES) if n % 5))]


@pytest.mark.parametrize("rules", SAMPLED_RULES, ids=str)
def test_canfield_agrees_with_plain_search(rules, monkeypatch):
    monkeypatch.setattr(exact, "FIXED_CARDS", (2, 4, 5))  # These talons are short.
    monkeypatch.setattr(beam, "STATES_BEFORE_ASKING", (0, 5, 10))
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


@pytest.mark.skipif(is_compiled(), reason="Compiled code has the size of the deck built in.")
def test_a_short_deck_with_base_cards_everywhere_agrees_with_plain_search(monkeypatch):
    ranks, agreed = 5, set()
    monkeypatch.setattr("pardon_qt.engine.canfield.DECK", range(4 * ranks))
    for module in ("graph", "foundations"):
        monkeypatch.setattr(f"pardon_qt.solver.canfield.exact.{module}.ALL", (1 << 4 * ranks) - 1)
    monkeypatch.setattr(exact, "FIXED_CARDS", (2, 4, 5))
    monkeypatch.setattr(beam, "STATES_BEFORE_ASKING", (0, 0, 0))
    monkeypatch.setattr(exact, "STATES_FOR_A_QUICK_WIN", 0)
    for seed, rules in enumerate(ALL_RULES * 3):
        position = short_canfield(rules, seed, ranks)
        solution = solve(position, shorten=False)
        if solution.verdict.value == "winnable":
            assert wins(position, solution.moves), seed
            agreed.add("winnable")
        elif (verdict := plain_search(position, most=300)) != "unknown":
            assert solution.verdict.value == verdict, seed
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


@pytest.mark.parametrize(
    ("number", "difficulty", "verdict"), [(29, "casino", "unwinnable"), (39, "hard", "winnable")]
)
def test_limited_passes_are_decided_in_few_states(number, difficulty, verdict):
    position = deal("canfield", number, difficulty).position
    assert solve(position, memory=15_000_000, shorten=False).verdict.value == verdict


@pytest.mark.parametrize(
    "position",
    [
        tight_canfield(CanfieldRules(3, 2, "waste", False), 65),
        late_canfield(CanfieldRules(1, 1, "waste", False), 11, 7),
        tight_canfield(CanfieldRules(3, 2, "auto", False), 74),
    ],
    ids=["the waste's top card stays", "a card of the stock stays", "a board is met again, sooner"],
)
def test_with_limited_passes_a_win_is_found_where(position):
    assert wins(position, solve(position, shorten=False).moves)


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


@pytest.mark.parametrize(
    ("rules", "number", "seed", "moves"),
    [
        (CanfieldRules(1, 0, "any", True), 523, 23, 69),
        (CanfieldRules(3, 3, "any", True), 2310, 10, 30),
        (CanfieldRules(1, 0, "waste", False), 203, 3, 9),
    ],
    ids=["a loose twin frees a card", "another turning wins", "single cards and whole piles"],
)
def test_a_win_is_found_where(rules, number, seed, moves):
    position = wander(Game.start(rules, number), seed, moves).position
    assert wins(position, solve(position, memory=2_000_000, shorten=False).moves)


def test_a_part_goes_to_a_space_to_free_a_card():
    piles = tuple(tuple(map(card, names.split())) for names in ("JC 10H", "KC", "KS", ""))
    position = Canfield(CanfieldRules(3, 0, "any", True), 1, (), (), (), piles, (10, 8, 11, 13))
    graph = exact.exact_graph(position)
    steps = graph.successors(*exact.start_of(position, graph), every=True)
    lines = [" ".join(map(str, moves_of(position, [step]))) for step, _, _ in steps]
    assert lines == ["10H-4 JC-F"]


def test_a_card_is_unneeded_only_if_all_that_could_go_on_it_can_go_home():
    def is_unneeded(clubs, hearts, spades, diamonds):
        """Of the 7C, with so many cards of each suit home."""
        counts = clubs, hearts, spades, diamonds
        home = sum(UP_TO[4 * (count - 1) + suit] for suit, count in enumerate(counts))
        return bool(Foundations(home, 0).unneeded >> 24 & 1)

    assert is_unneeded(6, 6, 1, 6)
    assert is_unneeded(6, 5, 4, 5)
    assert not is_unneeded(6, 5, 3, 5)
    assert not is_unneeded(6, 4, 4, 5)


def test_a_quick_win_counts_its_positions():
    assert solve(deal("canfield", 7, draw=1).position, shorten=False).positions > 52
