import random
from functools import cache

from pardon_qt.engine import pardon
from pardon_qt.engine.base import Status
from pardon_qt.engine.cards import DECK
from pardon_qt.engine.pardon import Pardon, PardonRules
from tests.helpers import case, wins


@cache
def every_way_wins(position):
    if position.status is not Status.PLAYING:
        return position.status is Status.WON
    return all(every_way_wins(position.play(move)) for move in position.moves)


def ending(seed):
    """Long runs, with the other cards and the gaps anywhere."""
    dice = random.Random(seed)
    runs = [dice.randint(9, 13) for _ in range(4)]
    loose = [card for card in DECK if card.rank > runs[card.suit]] + [None] * 4
    dice.shuffle(loose)
    places = []
    for suit, run in enumerate(runs):
        places += [*DECK[suit * 13 : suit * 13 + run], *(loose.pop() for _ in range(14 - run))]
    return Pardon(PardonRules(), 1, tuple(places))


def test_a_finish_is_offered_just_where_plain_search_finds_that_every_way_wins():
    offered = 0
    for position in [*map(ending, range(1200)), *case("pardon: won").positions[-25:]]:
        moves = position.finish()
        assert bool(moves) == (position.status is Status.PLAYING and every_way_wins(position))
        assert not moves or wins(position, moves)
        offered += bool(moves)
    assert offered > 20


def test_rows_that_only_have_to_close_up_are_finished():
    """Plain search would visit 13 ** 4 positions."""
    rows = [[DECK[ace], None, *DECK[ace + 1 : ace + 13]] for ace in range(0, 52, 13)]
    position = Pardon(PardonRules(), 1, tuple(card for row in rows for card in row))
    assert wins(position, position.finish())


def test_a_search_that_grows_too_long_offers_nothing(monkeypatch):
    assert case("pardon: won", back=3).position.finish()
    monkeypatch.setattr(pardon, "MOST_STATES", 2)
    assert not case("pardon: won", back=3).position.finish()
