from tests.model.state_machine import run

RARE = {
    "won",
    "reopened, then won",
    "daily overtaken",
    "loss taken back",
    "solver's line played out",
}


def test_the_program_counts_as_the_reference_model_does(qapp):
    assert set(run(steps=1500, shrink=False)) >= RARE
