import random
from dataclasses import replace
from itertools import product

import pytest

from pardon_qt.api import Verdict, solve
from pardon_qt.cli.survey import interval
from pardon_qt.engine.canfield import Canfield, CanfieldRules
from pardon_qt.engine.game import Game
from pardon_qt.engine.pardon import reshuffled
from pardon_qt.solver.budget import Budget, Cancelled, cancel
from pardon_qt.solver.canfield.convert import graph_of
from pardon_qt.solver.canfield.relaxed import RelaxedGraph
from pardon_qt.solver.canfield.search import BestFirstSearch
from pardon_qt.solver.pardon.rounds import WON, RoundSearch, search_for_win
from pardon_qt.solver.shorten import shortened
from tests.helpers import VERDICTS, card, case, deal, plain_search, wander, wins
from tests.verdicts import check

ALL_RULES = [
    CanfieldRules(*values)
    for values in product((1, 3), (0, 2), ("auto", "waste", "any"), (False, True))
]


def late_canfield(rules, seed, home=9):
    """A table with about `home` cards on each foundation, and the others at random."""
    dice = random.Random(seed)
    table = replace(rules.deal(seed), home=tuple(home + dice.randint(-1, 1) for _ in range(4)))
    heaps = table.reserve + table.stock + sum(table.piles, ())
    cards = [card for card in heaps if (card.rank - table.base) % 13 >= table.home[card.suit]]
    cut = dice.randint(4, 9)
    waste = dice.randint(cut, len(cards))
    return replace(
        table,
        piles=tuple((card,) for card in cards[:4]),
        reserve=tuple(cards[4:cut]),
        waste=tuple(cards[cut:waste]),
        stock=tuple(cards[waste:]),
    )


def test_a_part_of_the_reference_verdicts_is_met():
    verdicts = [check(0.5, index) for index in range(3, len(VERDICTS), 12)]
    assert verdicts.count("winnable") > 10
    assert verdicts.count("unwinnable") > 5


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


@pytest.mark.parametrize("spaces", ["auto", "waste"])
def test_the_easier_canfield_is_lost_only_where_the_real_one_is(spaces):
    proofs = 0
    for seed in range(1, 100):
        real, start = graph_of(wander(deal("canfield", seed, spaces=spaces), seed, seed).position)
        easier = RelaxedGraph(real, start, seed % 5 * 3)
        if BestFirstSearch(easier, easier.start, Budget()).advance(300).lost:
            proofs += 1
            assert not BestFirstSearch(real, start, Budget()).advance(3000).won, seed
    assert proofs > 10


@pytest.mark.parametrize("seed", range(5, 35))
def test_a_round_has_the_ends_that_plain_search_finds(seed):
    runs = random.Random(seed).choices(range(3, 10), k=4)
    start = replace(deal("pardon", seed, shuffles=1).position, places=reshuffled(runs, seed, 1))
    seen, queue = {start}, [start]
    for position in queue:
        new = set(map(position.play, position.moves)) - seen
        seen |= new
        queue += new
    ends = {position.runs for position in seen if not position.moves}
    found = set(RoundSearch(start.places, Budget(), 1e9).ends)
    assert WON in found <= ends if WON in ends else found == ends


def test_the_forecast_loses_no_end():
    def every_order(table, seen):
        """The run lengths of each end, with no move left out."""
        seen.add(table)
        gaps = [at for at, card in enumerate(table) if card is None]
        live = [at for at in gaps if table[at - 1] is not None and table[at - 1] % 13 != 12]
        if not live:
            yield replace(start, places=table).runs
        for gap in live:
            after, moved = list(table), table[gap - 1] + 1
            after[gap], after[table.index(moved)] = moved, None
            if tuple(after) not in seen:
                yield from every_order(tuple(after), seen)

    start = deal("pardon", 1).position
    for seed in range(1, 500):
        places = reshuffled(random.Random(seed).choices(range(5, 12), k=4), seed, 1)
        ends, found = set(every_order(places, set())), set(RoundSearch(places, Budget(), 1e9).ends)
        assert WON in found <= ends if WON in ends else found == ends, seed
        assert (WON in search_for_win(places, Budget(), 1e9).ends) == (WON in ends), seed


@pytest.mark.parametrize("number", [298, 720])
def test_a_win_is_found_that_needs_a_gap_in_the_last_place_to_wait(number):
    position = deal("pardon", number, "expert").position
    assert wins(position, solve(position, shorten=False).moves)


@pytest.mark.parametrize("seed", range(1, 31))
def test_pardon_agrees_with_plain_search_across_reshuffles(seed):
    runs = random.Random(seed).choices(range(7, 14), k=4)
    start = deal("pardon", seed, shuffles=1 + seed % 3).position
    start = replace(start, places=reshuffled(runs, seed, 9))
    solution = solve(start)
    assert solution.verdict.value == plain_search(start)
    assert wins(start, solution.moves) == (solution.verdict is Verdict.WINNABLE)


@pytest.mark.parametrize(
    "game", [deal("pardon", 9, "expert"), deal("canfield", 89, spaces="waste")]
)
@pytest.mark.parametrize("limit", [{"seconds": 0.01}, {"memory": 100_000}])
def test_out_of_time_or_memory_is_unknown(game, limit):
    assert solve(game.position, **limit).verdict is Verdict.UNKNOWN


@pytest.mark.parametrize("game", ["pardon", "canfield"])
def test_a_won_game_needs_no_moves(game):
    assert solve(case(f"{game}: won").position)[:2] == (Verdict.WINNABLE, ())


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


def test_shortening_can_be_cancelled():
    cancel.set()
    try:
        with pytest.raises(Cancelled):
            shortened([1, 2, 3], len, reach=0)
    finally:
        cancel.clear()


def test_the_interval_is_wilsons():
    assert interval(81, 263) == (0.2553, 0.3662)
    assert interval(0, 20) == (0, 0.1611)


def test_the_easier_canfield_knows_that_a_refill_can_take_the_stocks_first_card():
    def cards(names):
        return tuple(map(card, names.split()))

    stock = cards("JH 7H KH 2H 4H 9C KS QS 3H KD QD 8H QH 10S KC 6H")
    piles = tuple(map(cards, ("5H", "JC 10H 9S", "10C 9H 8C", "JS")))
    position = Canfield(CanfieldRules(), 1, (), stock, cards("AH QC"), piles, (7, 0, 8, 11))
    assert wins(position, solve(position).moves)
    for fixed in (3, 6):
        easier = RelaxedGraph(*graph_of(position), fixed)
        assert not BestFirstSearch(easier, easier.start, Budget()).advance(200).lost
