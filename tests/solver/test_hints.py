"""A hint says why. That Canfield's hints never circle is tested with its coach."""

import pytest

from pardon_qt.api import Status, advise
from pardon_qt.solver.pardon import coach as pardon_coach
from pardon_qt.solver.registry import pupil_of
from tests.helpers import after, deal, wander
from tests.solver.canfield.test_coach import hasty  # noqa: F401
from tests.solver.pardon.positions import from_the_second_round

STARTS = {"pardon": [*map(from_the_second_round, range(1, 9))], "canfield": [deal("canfield", 2)]}


def hints_in_careless_games(name):
    for position in (each for game in STARTS[name] for each in wander(game, 1, 70).positions):
        if len(position.moves) > 1 and position.status is Status.PLAYING:
            yield position, advise(position)


@pytest.mark.parametrize("name", STARTS)
def test_a_hint_names_the_habit_of_its_move_or_says_that_it_takes_calculation(name, hasty):  # noqa: F811
    kinds = set()
    for position, hint in hints_in_careless_games(name):
        pupil, calculated = pupil_of(position), "takes calculation" in str(hint.reason)
        is_liked = any(hint.line[: len(moves)] == moves for moves in pupil.favourites())
        is_safe = hint.move == position.safe_move()
        assert calculated == (not is_liked and not is_safe)
        named = [habit.id for habit in pupil.habits if f"“{habit.name}”" in str(hint.reason)]
        assert named == ([hint.habit] if hint.habit else [])
        assert not (named and calculated)
        kinds.add((bool(named), calculated))
    assert kinds >= {(True, False), (False, True)}


def test_a_habits_move_takes_the_place_of_the_coachs_only_if_it_is_as_good():
    replaced = 0
    for position, hint in hints_in_careless_games("pardon"):
        best, end = pardon_coach.advise(position.as_seen()), after(position, hint.line)
        assert end.status is not Status.PLAYING
        assert hint.chance == pardon_coach.chance(end.shuffles_left, end.runs)
        assert hint.chance >= best.chance - pardon_coach.TRIFLE
        replaced += hint.move != best.move
    assert replaced


def test_pardons_hints_never_circle_and_keep_their_chance():
    position, met = deal("pardon", 4).position, set()
    first = advise(position).chance
    while position.status is Status.PLAYING:
        assert position not in met
        met.add(position)
        position = position.play(advise(position).move)
    assert advise(position).chance == pytest.approx(first, abs=0.01)
