import pytest

from tests.helpers import case


@pytest.mark.parametrize("name", ["canfield: won", "canfield: won at easy"])
def test_only_cards_that_no_pile_needs_are_safe_and_none_from_a_waste_of_threes(name):
    safe = [(p, p.safe_move().card) for p in case(name).positions if p.safe_move()]
    assert safe
    for position, chosen in safe:
        assert position.rules.draw == 1 or chosen not in position.waste
        lower = [
            c for c in map(type(chosen).of, [chosen.rank - 1] * 4, range(4)) if c.red != chosen.red
        ]
        for other in lower:
            assert position.base in (other.rank, chosen.rank) or other in position.foundation(
                other.suit
            )
