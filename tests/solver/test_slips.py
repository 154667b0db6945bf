"""Slips and skill, in games of the simple players."""

from functools import cache
from statistics import fmean

import pytest

from pardon_qt.api import advise
from pardon_qt.engine import gamefile
from pardon_qt.engine.game import GAMES
from pardon_qt.engine.text import Text
from pardon_qt.solver import skill, slips
from pardon_qt.solver.answers import Clarity, Slip
from pardon_qt.solver.grid.habits import ALIVE, ONWARD, RUNS, WAY
from pardon_qt.solver.registry import pupil_of
from pardon_qt.solver.review import review_at_once
from tests import players, reasons
from tests.helpers import DATA, deal, wander
from tests.solver.pardon.positions import from_the_second_round

STARTS = {
    "pardon": [*map(from_the_second_round, range(1, 6))],
    "canfield": [deal("canfield", 2)],
    "montana": [deal("montana", 1), deal("montana", 2)],
}


@cache
def reviews(name, player):
    games = [players.played_on(player, game) for game in STARTS[name]]
    return [(game, review_at_once(game)[1]) for game in games]


def careless(name):
    return reviews(name, players.at_random)


@pytest.mark.parametrize("name", GAMES)
def test_slips_are_few_and_short_and_each_is_against_its_habit(name):
    assert any(findings.slips for _, findings in careless(name))
    for game, findings in careless(name):
        assert len({slip.cursor for slip in findings.slips}) == len(findings.slips) <= 3
        for cursor, played, line, cost, habit, *_ in findings.slips:
            objections = pupil_of(game.positions[cursor]).objections(played)
            assert any(line[: len(first)] == first and habit in of for first, of in objections)
            assert reasons.card_moves(line) <= 6
            assert cost >= slips.LEAST_LEAD


@pytest.mark.parametrize("name", GAMES)
def test_each_reason_is_true_of_the_game_as_it_went(name):
    for game, findings in careless(name):
        assert reasons.false_reasons(game, findings) == []


@pytest.mark.parametrize("name", GAMES)
def test_the_checker_finds_a_false_reason(name):
    game, findings = next(each for each in careless(name) if each[1].slips)
    slip = findings.slips[0]
    too_late = Text("{gain}; {instead}", **slip.reason.values | {"instead": "that took 999 moves"})
    gained_as_well = game.seek(slip.cursor).play_all(slip.line)
    with pytest.raises(AssertionError):
        reasons.check_comparison(gained_as_well, slip.cursor, slip.line, slip.reason)
    with pytest.raises(AssertionError):
        reasons.check_comparison(game, slip.cursor, (), slip.reason)
    wrong = findings._replace(mistakes=[], slips=[slip, slip._replace(reason=too_late)])
    assert len(reasons.false_reasons(game, wrong)) == 1


def test_a_card_that_the_player_freed_just_as_soon_is_no_gain_of_another_line():
    game = gamefile.loads((DATA / "false-reason.pardon").read_text())
    game = game.seek(45).without_redo()  # The 9S has just left the reserve.
    _, findings = review_at_once(game)
    told = [each.story for each in findings.mistakes] + [each.reason for each in findings.slips]
    assert told
    assert not any("9S leaves the reserve" in str(words) for words in told)
    assert reasons.false_reasons(game, findings) == []


def test_a_mistake_that_no_habit_objects_to_is_hard_to_see():
    kinds = set()
    for game, findings in careless("pardon") + careless("canfield"):
        for mistake in findings.mistakes:
            objections = pupil_of(game.positions[mistake.cursor]).objections(mistake.played)
            assert mistake.habit is None or any(mistake.habit in of for _, of in objections)
            assert str(mistake.story).startswith("hard to see") == (mistake.habit is None)
            kinds.add(mistake.habit is None)
    assert kinds == {True, False}


def some_slips(*habits_and_costs):
    return [
        Slip(n, None, (), cost, habit, Text("reason {n}", n=n))
        for n, (habit, cost) in enumerate(habits_and_costs)
    ]


def named(found, holds=lambda slip: True):
    return [slip.cursor for slip in slips.most_instructive(found, holds)]


def test_many_small_slips_of_a_habit_count_as_one_blunder():
    found = some_slips((RUNS, 0.1), (WAY, 0.2), (ONWARD, 0.15), (ALIVE, 0.03))
    assert named(found) == [1, 2, 0]
    found = some_slips(*[(slip.habit, slip.cost) for slip in found], *[(ALIVE, 0.02)] * 10)
    assert named(found) == [3, 1, 2]


def test_a_slip_that_does_not_hold_or_repeats_a_reason_gives_way_to_the_next():
    found = some_slips((RUNS, 0.4), (RUNS, 0.3), (RUNS, 0.2), (RUNS, 0.1))
    assert named(found, lambda slip: slip.cursor != 0) == [1, 2, 3]
    found[1] = found[1]._replace(reason=found[0].reason)
    assert named(found) == [0, 2, 3]


def test_the_pupil_makes_no_slip():
    assert not any(findings.slips for _, findings in reviews("pardon", players.pupil))


def test_skill_puts_the_players_in_their_order():
    order = players.at_random, players.pupil, players.coach
    told = [[findings.skill for _, findings in reviews("pardon", each)] for each in order]
    figures = [[figure for figure in each if figure is not None] for each in told]
    assert all(0 <= figure <= 100 for each in figures for figure in each)
    low, middle, high = map(fmean, figures)
    assert low < middle < high


@pytest.mark.parametrize("moves", [0, 3])
def test_a_game_with_too_little_choice_has_no_skill(moves):
    assert review_at_once(wander(deal("pardon", 4), 1, moves))[1].skill is None


def test_a_loss_weighs_less_where_no_habit_warned_of_it():
    game, _ = careless("pardon")[0]
    tries = zip(game.positions, game.moves, strict=False)
    warned = [bool(pupil_of(position).objections(move)) for position, move in tries]

    def figure(cursor, drop):
        decisions = [skill.Decision(cursor, 0)] * 20
        return skill.skill(game, [*decisions, skill.Decision(cursor, drop)])

    plain, hard = warned.index(True), warned.index(False)
    assert figure(plain, 0.1) < figure(hard, 0.1) < figure(hard, 0) == 100


def test_a_move_is_praised_only_if_a_tempting_one_was_much_worse():
    praised = [(g, f.good_move) for g, f in reviews("pardon", players.coach) if f.good_move]
    assert praised
    for game, (cursor, _) in praised:
        position, kept = game.positions[cursor], advise(game.positions[cursor + 1]).chance
        assert game.positions[cursor + 1].placed == position.placed
        assert min(advise(position.play(move)).chance for move in position.moves) <= kept - 0.05


def test_a_clear_slip_comes_first_and_a_murky_one_only_alone():
    found = some_slips((RUNS, 0.9), (WAY, 0.5), (ALIVE, 0.1))
    murky, fair, plain = (slip._replace(clarity=Clarity(n)) for n, slip in enumerate(found))
    assert (named([murky, fair, plain]), named([murky])) == ([2, 1], [0])
