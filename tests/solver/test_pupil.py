from dataclasses import replace

import pytest

from pardon_qt.api import Game, Refused, Status, advise
from pardon_qt.engine.cards import shuffled
from pardon_qt.engine.game import GAMES
from pardon_qt.solver.registry import SOLVERS, pupil_of
from tests import players
from tests.helpers import after, deal, wander
from tests.solver.test_plain_search import EACH_VALUE

PRESETS = [kind.of(difficulty) for kind in GAMES.values() for difficulty in kind.difficulties]
ALL_RULES = list(dict.fromkeys([*EACH_VALUE, *PRESETS]))
HABITS = [(name, habit.id) for name, solver in SOLVERS.items() for habit in solver.pupil.habits]


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_the_pupil_ends_a_game_by_legal_moves(rules):
    """It is asked anew at each move, after careless play that stops in the middle of a pass."""
    number = 1 + ALL_RULES.index(rules)
    game = wander(Game.start(rules, number), number, 9)
    while not game.is_over:
        line = advise(game.position, by="habits").line
        after(game.position, line)  # It refuses an illegal move.
        game = game.play(line[0])
        assert game.cursor < 1000
    assert game.status is Status.LOST or advise(game.position, by="habits").move is None


@pytest.mark.parametrize("difficulty", ["easy", "normal", "hard"])
def test_the_pupil_knows_no_hidden_card(difficulty):
    """The cards are not sorted first, so a look at one of them would show."""
    for seed, position in enumerate(wander(deal("canfield", 2, difficulty), 1, 40).positions):
        other = position.with_hidden(shuffled(position.hidden, seed))
        assert SOLVERS["canfield"].pupil(other).advice() == advise(position, by="habits")


def test_the_pupil_knows_no_coming_shuffle():
    for position in wander(deal("pardon", 4), 1, 60).positions:
        assert advise(replace(position, deal=77), by="habits") == advise(position, by="habits")


@pytest.mark.parametrize(("name", "habit"), HABITS)
def test_a_habit_that_is_left_out_changes_play_and_is_never_named(name, habit):
    changed = False
    for position in (p for n in (1, 2, 3) for p in wander(deal(name, n), n, 45).positions):
        advice = pupil_of(position, [habit]).advice()
        assert advice.habit != habit
        changed = changed or advice.move != pupil_of(position).advice().move
    assert changed


@pytest.mark.parametrize("name", GAMES)
def test_the_pupil_names_each_habit_and_objects_to_no_move_of_its_own(name):
    habits, named = {habit.id: habit for habit in SOLVERS[name].pupil.habits}, set()
    for game in (players.played(players.pupil, name, number) for number in (1, 2)):
        for position, move in zip(game.positions, game.moves, strict=False):
            assert pupil_of(position).objections(move) == []
            if (advice := advise(position, by="habits")).habit:
                assert str(habits[advice.habit].name) in str(advice.reason)
                named.add(advice.habit)
    assert named == habits.keys()


def test_advice_is_by_the_coach_unless_the_habits_are_asked_for():
    position = deal("pardon", 4).position
    assert advise(position) == advise(position, by="coach")
    assert advise(position).chance > 0
    assert advise(position, by="habits").chance is None
    with pytest.raises(Refused, match="coach or habits, not by 'luck'"):
        advise(position, by="luck")
