"""What is particular to Montana. The reference games are compared in tests/cli/test_cli.py."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pardon_qt import api
from pardon_qt.api import Move, Refused, Status
from pardon_qt.engine.cards import DECK, LAST_DEAL, names
from pardon_qt.engine.grid import SHUFFLE
from pardon_qt.engine.montana import MOST_SHIFTS_KEPT, TWOS
from scripts.mining import players as miners
from tests import players
from tests.helpers import after, card, case, deal, plain_search, wander, wins

CLUBS, HEARTS, SPADES, DIAMONDS = (" ".join(names(DECK[n + 1 : n + 13])) for n in range(0, 52, 13))


def table(*rows, left=0):
    return api.loads("\n".join([*rows, f"shuffles left: {left}"]), game="montana").position


def legal(position):
    return set(map(str, position.moves))


@st.composite
def games(draw):
    number, preset = draw(st.integers(1, LAST_DEAL)), draw(st.sampled_from(["easy", "addiction"]))
    return wander(deal("montana", number, preset), draw(st.integers(0, 999)), 150)


def test_four_runs_win_in_any_order_of_suits():
    position = table(f"{SPADES} .", f"{CLUBS} .", f"{DIAMONDS} .", f"{HEARTS} .", left=2)
    assert (position.status, position.moves, position.placed) == (Status.WON, (), 48)


def test_a_suit_in_order_is_no_run_unless_it_begins_in_the_first_place():
    position = table(f". {SPADES}", f"{CLUBS} .", f"{DIAMONDS} .", f"{HEARTS} .")
    assert (position.runs, position.status) == ((0, 12, 12, 12), Status.PLAYING)
    assert legal(position) == {"2C-1", "2H-1", "2S-1", "2D-1"}


def test_a_two_leaves_its_run_behind_and_can_come_back():
    position = table(f". {SPADES}", f"{CLUBS} .", f"{DIAMONDS} .", f"{HEARTS} .")
    shift, back = Move.parse("2C-1"), Move.parse("2C-2")
    later = position.play(shift)
    assert (later.runs, later.rows[1][:2]) == ((1, 0, 12, 12), (None, card("3C")))
    assert (position.is_shift(shift), position.is_shift(Move.parse("2S-1"))) == (True, False)
    again = later.play(back)
    assert (again, hash(again)) == (position, hash(position))
    assert again.shifts == (position.places, later.places)
    assert len(after(position, [shift, back] * MOST_SHIFTS_KEPT).shifts) == MOST_SHIFTS_KEPT


def test_no_move_crosses_the_end_of_a_row():
    position = table(f"KC {CLUBS[:-3]} KH", f". {HEARTS[:-3]} KS", f"KD . . {SPADES[:-6]}",
                     f"{DIAMONDS[:-3]} . QS")  # fmt: skip
    assert legal(position) == {"KD", "2C-2", "2H-2", "2S-2", "2D-2"}
    turned = table(f"KC KH {CLUBS[:-3]}", *str(position).splitlines()[1:4])
    assert legal(turned) == legal(position)  # the QC ends the row above an open first place


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("2H", "written like 7H, 2H-3, shuffle"),
        ("2H-5", "no such move"),
        ("AH", "no such move"),
        ("7H-1", "no such move"),
        ("2H-2", "the first place of row 2 is not open"),
        ("shuffle", "the round is not over"),
    ],
)
def test_an_illegal_move_is_refused_with_its_cause(move, cause):
    position = table(f". {SPADES}", f"{CLUBS} .", f"{DIAMONDS} .", f"{HEARTS} .", left=1)
    with pytest.raises(Refused, match=cause):
        position.play(position.rules.parse_move(move))


@given(games())
def test_only_a_shift_shortens_a_run_and_a_reshuffle_keeps_them_all(game):
    for before, move, later in zip(game.positions, game.moves, game.positions[1:], strict=False):
        assert later.places.count(None) == 4
        for old, run, new in zip(before.rows, before.runs, later.rows, strict=True):
            assert before.is_shift(move) or new[:run] == old[:run]
            if move == SHUFFLE and game.rules.gaps == "runs":
                assert new[run] is None
        if move == SHUFFLE:
            assert None not in before.places[::13]
            assert (later.shifts, later.round) == ((), before.round + 1)


@given(games())
def test_once_all_twos_stand_the_round_is_one_of_pardon(game):
    for position in game.positions:
        assert (position.as_pardon is None) == (set(position.places[::13]) != set(TWOS))
        if position.as_pardon is not None:
            assert set(position.as_pardon.moves) == set(position.last_round().moves)


@pytest.mark.parametrize("name", ["montana: won", "montana: won with gaps at random"])
def test_a_finish_is_offered_only_where_every_move_keeps_the_win(name):
    offered = [position for position in case(name).positions if position.finish()]
    assert offered
    for position in offered:
        assert wins(position, position.finish())
        for later in map(position.last_round().play, position.moves):
            assert plain_search(later) == "winnable"


def one_of(miner):
    return lambda position, dice: dice.choice(miner(position))


@pytest.mark.parametrize(
    "player",
    [players.at_random, players.plain, players.careful, *map(one_of, miners.SIMPLE_PLAYERS)],
)
def test_a_simple_player_shifts_no_two_and_ends_the_game(player):
    game = players.played_on(player, case("montana: a two leaves its run for another row", back=1))
    assert not any(p.is_shift(move) for p, move in zip(game.positions, game.moves, strict=False))
