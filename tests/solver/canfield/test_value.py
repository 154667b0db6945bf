import json
from pathlib import Path

import pytest

from pardon_qt.engine.canfield import CanfieldRules
from pardon_qt.solver.canfield.coach.value import value

# States under several rules, each with the value that scripts/canfield_value gives it with the
# shipped weights. New weights need new values.
CASES = Path(__file__).parents[2] / "data" / "canfield-values.jsonl"


@pytest.mark.parametrize("case", CASES.read_text("utf-8").splitlines(), ids=lambda _: "")
def test_the_network_is_the_one_that_was_fitted(case):
    rules, hidden, piles, talon, waste, in_pass, wanted, fitted = json.loads(case)
    state = len(hidden), tuple(map(bytes, piles)), (bytes(talon), waste, in_pass), tuple(wanted)
    for reserve in (hidden, hidden[::-1]):
        told = value(CanfieldRules(*rules), bytes(reserve), state)
        assert told == pytest.approx(fitted, abs=1e-4)
