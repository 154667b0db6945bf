import pytest

from pardon_qt.solver.answers import Findings, Judgement
from tests.helpers import case

LOST = case("pardon: lost after three shuffles")


@pytest.fixture
def review(model):
    model.session.start(LOST)
    model.shown.open_review()
    return model.shown.review


def test_luck_is_positive_where_a_reshuffle_raises_the_chance(model, review):
    lucky, unlucky, *others = review.reshuffles
    chances = [0.75 if lucky < n <= unlucky else 0.25 for n in range(len(LOST.positions))]
    model.solver.answer(*reversed([Judgement(*each) for each in enumerate(chances)]))
    assert review.luck == {lucky: 0.5, unlucky: -0.5} | dict.fromkeys(others, 0)
    assert (review.complete, model.solver.question.subject) == (False, (LOST, chances))
    model.solver.answer(Findings([], None))
    assert (review.complete, model.solver.busy) == (True, False)


@pytest.mark.parametrize("chances_came", [False, True])
def test_a_review_fails_if_either_of_its_questions_does(model, review, chances_came):
    if chances_came:
        model.solver.answer(Judgement(0, 0.5))
    model.solver.answer(None)
    assert (review.failed, review.complete) == (True, False)
