import pytest

from tests.model.state_machine import run

RARE = {
    "won",
    "reopened, then won",
    "daily overtaken",
    "loss taken back",
    "solver's line played out",
}


def test_the_program_counts_as_the_reference_model_does(qapp):
    assert run(steps=300, shrink=False)["steps"] >= 300


@pytest.mark.soak
def test_it_does_so_in_the_rare_states_too(qapp):
    # Hypothesis also draws on constants of the modules that are loaded, so a seed's run can vary.
    reached = set()
    for number in range(6):
        reached |= set(run(steps=1500, number=number, shrink=False))
        if reached >= RARE:
            break
    assert reached >= RARE
