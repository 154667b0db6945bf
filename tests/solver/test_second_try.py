from functools import cache

import pytest

from pardon_qt.api import Status, advise
from pardon_qt.engine.canfield import TURN
from pardon_qt.solver import registry
from pardon_qt.solver.answers import SecondTry
from pardon_qt.solver.second_try import ruling
from pardon_qt.solver.slips import slip_at
from tests import players
from tests.helpers import after, deal


@cache
def slips(name):
    """Late in Pardon!, where searches are quick, and in Canfield before the game is lost."""
    found, player = [], players.at_random if name == "pardon" else players.plain
    for number in range(1, 12):
        game = players.played(player, name, number)
        cursors = range(len(game.moves))[slice(-70, None) if name == "pardon" else slice(14, 44)]
        for slip in filter(None, (slip_at(game, cursor) for cursor in cursors)):
            found.append(SecondTry(game.positions[slip.cursor], slip.played, slip.line, ()))
        if len(found) > {"pardon": 6, "canfield": 1}[name]:
            return found
    raise AssertionError("Careless play made too few slips.")


def judged(attempt, *moves):
    return ruling(attempt._replace(tried=moves))


@pytest.mark.parametrize("name", ["pardon", "canfield"])
@pytest.mark.soak
def test_the_slip_is_wrong_again_and_the_better_line_is_right(name):
    for attempt in slips(name):
        wrong = judged(attempt, attempt.played)
        assert (wrong.right, wrong.blamed, bool(wrong.words)) == (False, (attempt.played,), True)
        assert judged(attempt, *attempt.better).right is True


def test_a_move_that_puts_the_choice_off_ends_nothing():
    put_off = 0
    for attempt in slips("pardon"):
        start, played = attempt.start, attempt.played
        aim = advise(after(start, attempt.better)).chance
        for move in set(start.moves) - {played, *attempt.better}:
            waited = start.play(move)
            if advise(waited).chance < aim or played not in waited.moves:
                continue
            if advise(waited.play(played)).chance <= aim - 0.01:
                assert judged(attempt, move).right is None
                assert judged(attempt, move, played).blamed == (move, played)
                put_off += 1
    assert put_off > 2


def test_a_third_card_does_not_settle_which_of_two_clubs_goes_first():
    opening = """
        7S 10C 9C 9H 2S KS KD 10D QS 2H 5C JD 4C 9S QH KH 5S 5D 3C 4D 8D JH 6H 2D 5H 10H 4H 7C 2C
        3S 6S 7S 10C 3H JC KC 5D 9D QC KC 4H shuffle 3C 3D 5H 5S 7S 7C 7H 4S 9H 8H 9H QH 9S 10S
    """
    start = deal("pardon", 1994075).position
    start = after(start, map(start.rules.parse_move, opening.split()))
    five, six, nine = map(start.rules.parse_move, ("5C", "6C", "9D"))
    attempt = SecondTry(start, five, (six,), ())
    assert judged(attempt, nine).right is None
    assert judged(attempt, nine, five).right is False
    assert judged(attempt, nine, six).right is True


def test_the_first_wrong_move_is_blamed_however_quickly_more_follow():
    attempt = next(a for a in slips("pardon") if a.start.play(a.played).status is Status.PLAYING)
    following = attempt.start.play(attempt.played).moves[0]
    assert judged(attempt, attempt.played, following).blamed == (attempt.played,)


def test_a_free_turn_leaves_the_try_open():
    attempt = next(a for a in slips("canfield") if registry.is_free(a.start, TURN))
    right, words, *_ = judged(attempt, TURN)
    assert (right, str(words).startswith("that costs nothing")) == (None, True)


def test_the_same_slip_gets_the_same_reason_as_in_the_review():
    game = players.played(players.plain, "canfield", 7002)
    slip = slip_at(game, 73)
    attempt = SecondTry(game.positions[slip.cursor], slip.played, slip.line, ())
    assert judged(attempt, slip.played).words == slip.harm
