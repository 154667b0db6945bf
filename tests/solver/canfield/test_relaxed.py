import pytest

from pardon_qt.api import solve
from pardon_qt.engine.canfield import Canfield, CanfieldRules
from pardon_qt.solver.budget import Budget
from pardon_qt.solver.canfield.convert import card_of, graph_of
from pardon_qt.solver.canfield.relaxed import RelaxedGraph
from pardon_qt.solver.canfield.search import BestFirstSearch
from tests.helpers import card, deal, wander, wins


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


@pytest.mark.parametrize(
    ("fixed", "piles"), [(0, ["9S 7C"]), (1, ["9S 8H 7C"]), (2, [])], ids=["two", "one", "none"]
)
def test_a_bridge_is_laid_only_if_no_other_card_could_be_it(fixed, piles):
    """The example in the docstring of relaxed.py."""
    others = ((card("9S"),), (card("KC"),), (card("KS"),), (card("KH"),))
    stock = (card("8H"), card("8D"))
    position = Canfield(CanfieldRules(), 1, (card("7C"),), stock, (), others, (1, 1, 1, 1))
    relaxed = RelaxedGraph(*graph_of(position), fixed)
    laid = [
        " ".join(str(card_of(position, each)) for each in pile)
        for _, (_, piles_after, _, _) in relaxed.all_successors(relaxed.start)
        for pile in piles_after
    ]
    assert [pile for pile in laid if pile.endswith("7C")] == piles
