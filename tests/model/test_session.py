from contextlib import closing

import pytest

from pardon_qt.app.wiring import build_model
from pardon_qt.model.change import Change
from pardon_qt.model.play.session import Offer
from pardon_qt.model.study.practice import puzzles_course
from pardon_qt.paths import history_file
from pardon_qt.solver.puzzles import puzzles
from pardon_qt.store import statistics
from pardon_qt.store.recovery.salvage import read
from tests.helpers import any_move, case, choose, deal
from tests.model.fake_solver import FakeSolver

HARD = deal("pardon", 1, "hard").rules
WON = case("pardon: won")


@pytest.fixture
def stopgap(model, qtbot):
    """A deal that was laid out while the solver still looks for a winnable one."""
    choose(model, winnable_only=True)
    model.session.new_game()
    qtbot.wait(1)
    return model.game


def test_a_winnable_deal_replaces_an_untouched_stopgap_as_a_new_deal(model, stopgap):
    changes = []
    model.session.changed.connect(changes.append)
    model.solver.answer(26)
    assert (model.game, changes) == (deal("pardon", 26), [Change.DEAL])


def test_a_late_winnable_deal_leaves_a_game_in_progress(model, stopgap):
    any_move(model)
    model.session.seek(0)
    model.solver.answer(26)
    assert (model.game.deal, len(model.game.moves)) == (stopgap.deal, 1)


def test_a_late_winnable_deal_leaves_a_deal_that_was_chosen(model, stopgap):
    model.session.start(deal("pardon", 5))
    model.solver.answer(26)
    assert model.game.deal == 5


def test_a_late_winnable_deal_of_the_old_rules_is_not_laid_out(model, stopgap):
    choose(model, HARD)
    model.solver.answer(26)
    assert model.game.rules == HARD


def test_a_move_is_in_the_file_before_it_is_signalled(model):
    def look(_):
        with closing(read(history_file())) as history:
            seen.append(history.record(model.session.record.id).game)

    seen = []
    model.session.changed.connect(look)
    any_move(model)
    assert seen == [model.game]


def test_new_rules_replace_a_dealt_deal_also_after_a_new_start(model):
    choose(model, winnable_only=True)
    number = model.game.deal
    with closing(build_model(FakeSolver())) as later:
        choose(later, HARD)
        assert later.game.deal != number


def test_the_offer_of_new_rules_goes_when_they_are_changed_back(model):
    any_move(model)
    choose(model, HARD)
    assert model.session.offer is Offer.NEW_RULES
    choose(model, model.game.rules)
    assert model.session.offer is None


def test_new_rules_keep_a_deal_that_was_chosen_and_the_help_that_it_had(model):
    choose(model, winnable_only=True)
    model.session.start(deal("pardon", 1))
    model.session.aid()
    choose(model, HARD)
    assert (model.game, model.session.record.aided) == (deal("pardon", 1, "hard"), True)


def test_other_cards_begin_without_the_help_that_the_stopgap_had(model, stopgap):
    model.session.aid()
    model.solver.answer(26)
    assert not model.session.record.aided


def test_new_rules_leave_the_daily_deal_as_it_is(model):
    model.session.daily()
    choose(model, HARD)
    assert model.game.rules.difficulty == "normal"


def test_help_after_the_win_leaves_it_unaided(model):
    model.session.start(deal("pardon", WON.deal))
    for move in WON.moves:
        model.play(move)
    model.session.seek(3)
    model.session.aid()
    assert model.storage.ask(statistics.summaries)[0].unaided == 1


def test_an_undo_with_nothing_to_undo_is_no_aid(model):
    model.session.seek(-1)
    assert not model.session.record.aided


def test_a_late_winnable_deal_does_not_end_a_lesson(model, stopgap):
    model.shown.practise(puzzles_course(puzzles("pardon")[:1]))
    model.solver.answer(26)
    assert model.shown.practice is not None
    model.shown.close_study()
    assert model.game == deal("pardon", 26)


def test_new_rules_end_the_study_of_the_deal_that_they_replace(model):
    model.shown.open_study()
    choose(model, HARD)
    assert (model.shown.study, model.game.rules) == (None, HARD)
