import pytest

from pardon_qt.engine.canfield import TURN
from pardon_qt.engine.grid import SHUFFLE
from pardon_qt.model.study.review import end_of_the_round, up_to_the_claim
from pardon_qt.solver.answers import Findings, Judgement, Slip
from tests.helpers import card, case, deal

LOST = case("pardon: lost after three shuffles")


@pytest.fixture
def review(model):
    model.session.start(LOST)
    model.shown.open_review()
    return model.shown.review


def test_the_calm_chances_move_only_at_decisions_new_cards_and_the_end(model, review):
    chances = [n / 1000 for n in range(len(LOST.positions))]
    model.solver.answer(*reversed([Judgement(*each) for each in enumerate(chances)]))
    assert (review.complete, model.solver.question.subject) == (False, (LOST, chances))
    model.solver.answer(Findings([], None, decisions=[3]))
    assert (review.complete, model.solver.busy) == (True, False)
    calm = review.calm_chances(lambda cursor: cursor == 5)
    assert calm == [0] * 4 + [0.004] * 2 + [0.006] * (len(chances) - 7) + chances[-1:]


def test_a_line_goes_on_until_the_card_of_its_claim_can_be_played():
    game = deal("canfield", 167)
    queen = card("QC")
    line = up_to_the_claim(game, Slip(0, TURN, (TURN,), 0.1, None, None, (queen,)))
    assert set(line) == {TURN}
    assert game.play_all(line).position.waste[-1] == queen
    assert len(line) > 1


def test_a_hard_move_is_compared_at_the_end_of_its_round():
    first, *_, last = (n for n, move in enumerate(LOST.moves) if move == SHUFFLE)
    assert end_of_the_round(LOST, 0, ()) == first
    assert end_of_the_round(LOST, last + 1, ()) == len(LOST.moves)


@pytest.mark.parametrize("chances_came", [False, True])
def test_a_review_fails_if_either_of_its_questions_does(model, review, chances_came):
    if chances_came:
        model.solver.answer(Judgement(0, 0.5))
    model.solver.answer(None)
    assert (review.failed, review.complete) == (True, False)
