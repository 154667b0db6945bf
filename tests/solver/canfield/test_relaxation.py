from dataclasses import replace

import pytest

from pardon_qt.api import solve
from pardon_qt.engine.base import Move
from pardon_qt.engine.canfield import PILES, Canfield, CanfieldRules
from pardon_qt.solver.budget import Budget
from pardon_qt.solver.canfield.coach.search import BestFirstSearch
from pardon_qt.solver.canfield.convert import card_of, graph_of, moves_of
from pardon_qt.solver.canfield.exact.search import DepthFirstSearch
from pardon_qt.solver.canfield.exact.solve import exact_graph, start_of
from pardon_qt.solver.canfield.state import TO_HOME
from tests.helpers import card, wins
from tests.solver.canfield.positions import ALL_RULES


def cards(names):
    return tuple(map(card, names.split()))


def projection(position, fixed):
    easier = exact_graph(position, fixed)
    return easier, *projected(easier, position)


def projected(easier, position):
    board, talon = start_of(position, exact_graph(position))
    return easier.projected(board), easier.talons.projected(talon)


def can_win(graph, table, talon):
    return DepthFirstSearch(graph, Budget(), None).can_win(table, talon)


@pytest.mark.parametrize("rules", [replace(r, passes=4 * r.passes) for r in ALL_RULES], ids=str)
def test_each_position_of_a_real_win_is_won_in_an_easier_game(rules):
    """The wins are those of the coach's search, which knows no relaxation."""
    checked = 0
    for number in range(1, 30):
        if checked == 2:
            break
        position = rules.deal(number)
        found = BestFirstSearch(*graph_of(position), 1500)
        if found.won:
            checked += 1
            easier = exact_graph(position, 3 * number % 20)
            search = DepthFirstSearch(easier, Budget(), None)
            for move in moves_of(position, found.best.steps):
                position = position.play(move)
                assert search.can_win(*projected(easier, position)), number
    assert checked


def test_an_easier_game_knows_that_a_refill_can_take_the_stocks_first_card():
    stock = cards("JH 7H KH 2H 4H 9C KS QS 3H KD QD 8H QH 10S KC 6H")
    piles = tuple(map(cards, ("5H", "JC 10H 9S", "10C 9H 8C", "JS")))
    position = Canfield(CanfieldRules(), 1, (), stock, cards("AH QC"), piles, (7, 0, 8, 11))
    assert wins(position, solve(position).moves)
    assert can_win(*projection(position, 3))
    assert can_win(*projection(position, 6))


@pytest.mark.parametrize(("loose", "goes_home"), [("8H", False), ("8H 8D", True)])
def test_a_card_does_not_take_the_only_bridge_home(loose, goes_home):
    """The example in the docstring of whole.py."""
    piles = tuple(map(cards, ("9S", "9H", "KC", "KS")))
    position = Canfield(CanfieldRules(), 1, cards("7C"), cards(loose), (), piles, (1, 7, 1, 1))
    graph, *start = projection(position, 0)

    def steps(state):
        return {
            (str(card_of(position, moved)), onto == TO_HOME): after
            for (moved, onto, _), *after in graph.successors(*state, every=True)
        }

    assert ("9H", True) in steps(start)
    assert (("9H", True) in steps(steps(start)["7C", False])) == goes_home


def test_with_parts_of_piles_a_laid_loose_card_stands_for_its_twin_too():
    """The 2H is laid. It or the 2D may go home, or it may be in hand and go along with the 3H."""
    piles = tuple(map(cards, ("3C", "QC", "KC", "KS")))
    rules = CanfieldRules(3, 0, "any", True)
    start = Canfield(rules, 1, cards("3H"), cards("2D"), cards("2H"), piles, (1, 1, 1, 1))
    graph = exact_graph(start, 0)
    laid = start.play(Move(card("2H"), PILES[0]))
    steps = [step for step, _, _ in graph.successors(*projected(graph, laid))]
    going_home = {str(card_of(start, moved)) for moved, onto, _ in steps if onto == TO_HOME}
    assert going_home == {"2H", "2D", "3H"}
