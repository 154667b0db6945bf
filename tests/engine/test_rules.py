import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pardon_qt.engine import gamefile
from pardon_qt.engine.base import Move, Status
from pardon_qt.engine.canfield import TURN
from pardon_qt.engine.cards import ACE, DECK, LAST_DEAL, names, shuffled
from pardon_qt.engine.game import GAMES, Game, random_game
from pardon_qt.engine.grid import SHUFFLE
from pardon_qt.engine.text import Refused
from tests.helpers import CASES, VERDICTS, case, deal, verdict_game, wander, wins

EVERY_MOVE = [TURN, SHUFFLE] + [Move(card, to) for card in DECK for to in ("", *"F1234")]


@st.composite
def games(draw):
    kind = draw(st.sampled_from(list(GAMES.values())))
    rules = kind(**{rule: draw(st.sampled_from(values)) for rule, values in kind.choices.items()})
    game = Game.start(rules, draw(st.integers(1, LAST_DEAL)))
    return wander(game, draw(st.integers(0, 999)), draw(st.integers(0, 200)))


def leaves(value):
    if isinstance(value, dict):
        value = list(value.values())
    return [leaf for part in value for leaf in leaves(part)] if isinstance(value, list) else [value]


def test_deal_one_begins_as_the_rules_say():
    assert names(shuffled(DECK, 1))[:5] == ["3C", "QD", "QC", "5S", "3D"]


@pytest.mark.parametrize(
    "line",
    [line for line in VERDICTS if 0 < int(line["positions"] or 0) < 4000],
    ids=lambda line: line["deal"],
)
def test_as_many_positions_can_be_reached_as_the_reference_counts(line):
    queue = [verdict_game(line).position]
    seen = {queue[0].places}
    for position in queue:
        for after in map(position.play, position.moves):
            if after.places not in seen:
                seen.add(after.places)
                queue.append(after)
    assert len(seen) == int(line["positions"])


@given(games())
def test_no_card_is_ever_lost_or_doubled(game):
    deck = [card for card in DECK if card.rank != ACE or game.rules.game != "montana"]
    for position in game.positions:
        assert sorted(filter(None, leaves(position.describe()))) == sorted(names(deck))


@given(games())
def test_each_listed_move_plays_and_no_other_does(game):
    for move in EVERY_MOVE:
        if move in game.position.moves:
            assert game.play(move).position != game.position
        else:
            with pytest.raises(Refused):
                game.play(move)


@given(games(), st.integers(0, 200))
def test_a_file_replays_to_the_position_on_the_table(game, cursor):
    game = game.seek(cursor)
    again = gamefile.loads(gamefile.dumps(game))
    assert (again.position, again.moves) == (game.position, game.played)


def test_playing_the_next_recorded_move_keeps_the_later_ones():
    game = case("pardon: won").seek(0)
    assert game.play(game.moves[0]).moves == game.moves
    other = next(move for move in game.position.moves if move != game.moves[0])
    assert game.play(other).moves == (other,)


@pytest.mark.parametrize("base", [13, 1, 2])
def test_foundations_wrap_from_any_base_rank(base):
    table = next(p for n in range(1, 99) if (p := deal("canfield", n).position).base == base)
    suit = shuffled(DECK, 1)[0].suit
    full = type(table)(table.rules, base, (), (), (), ((),) * 4, (13,) * 4)
    assert [card.rank for card in full.foundation(suit)] == [*range(base, 14), *range(1, base)]
    assert all(card.rank != base for pile in table.piles for card in pile)


def test_a_new_game_is_never_lost_from_the_start(monkeypatch):
    numbers = iter([23, 1])
    monkeypatch.setattr("random.randint", lambda *_: next(numbers))
    assert deal("canfield", 23).status is Status.LOST
    assert random_game(GAMES["canfield"]()).deal == 1


@pytest.mark.parametrize("name", [name for name in CASES if name.startswith("canfield: won")])
def test_a_finish_wins_and_is_only_offered_with_no_card_hidden(name):
    game = case(name)
    offered = [n for n, position in enumerate(game.positions) if position.finish()]
    assert len(offered) > 3
    for cursor in offered:
        position = game.positions[cursor]
        assert len(position.reserve) <= 1
        assert wins(position, position.finish())


@pytest.mark.parametrize("name", CASES)
def test_a_reference_game_is_written_as_it_was_read(name):
    assert json.loads(gamefile.dumps(case(name))) == CASES[name]["file"]
