"""Hints, solutions and the open stock, as a player follows them."""

import pytest
from PySide6.QtCore import QSizeF

from pardon_qt.api import Verdict, solve
from pardon_qt.engine.canfield import TURN
from pardon_qt.model.settings.options import Options
from pardon_qt.solver.answers import Advice
from pardon_qt.ui.games.canfield.open_stock import OpenStock
from pardon_qt.ui.games.registry import presenter_of
from pardon_qt.ui.table.steps import MOST_STEPS, steps_of
from pardon_qt.ui.words import brief, say, shortened
from tests.helpers import case, deal
from tests.ui.player import play_until_lost
from tests.ui.test_blind import hear, heard  # noqa: F401


def presenter(game, shows_seen_cards=False):
    return presenter_of(game.rules.game)(game.position, Options(), shows_seen_cards)


def turned(game, times):
    for _ in range(times):
        game = game.play(TURN)
    return game


def strip(arrangement):
    return next((each for each in arrangement.prints if isinstance(each, OpenStock)), None)


def test_a_second_hint_numbers_the_moves_and_they_stay_while_they_are_followed(player, heard):  # noqa: F811
    player.start(deal("pardon", 4))
    hear(player, heard, "h", "Hint: ")
    assert not player.view.attention.steps
    marks = len(player.scene.items())
    spoken = hear(player, heard, "h", "Hint: (1)")
    first, second, *rest = player.view.attention.steps
    assert len(player.scene.items()) == marks + 2 * (2 + len(rest))  # a plate and a figure each
    assert f"(2)\xa0{say(second.move.card)} to gap" in spoken
    assert f"(1)\xa0{brief(first.move.card)}; (2)\xa0{brief(second.move.card)}" in player.message
    player.play(first.move)
    assert player.view.attention.hint == second.move
    assert player.message.startswith("Hint: (2)")
    player.play(next(move for move in player.game.position.moves if move != second.move))
    assert (player.view.attention.hint, player.message) == (None, "")


def test_two_quick_hints_are_a_second_hint(player):
    player.start(deal("pardon", 4))
    player.keys("h", "h")
    player.wait(lambda: player.message.startswith("Hint: (1)"))


def test_turns_are_one_step_that_counts_down(player):
    player.start(deal("canfield", 1))
    player.model.advisor.hinted_again.emit(Advice((TURN,) * 3))
    assert player.message == "Hint: turn the stock 3 times."
    player.keys("t")
    assert player.message == "Hint: turn the stock 2 times."


@pytest.mark.parametrize("name", ["canfield: won", "pardon: won"])
def test_steps_are_few_and_name_no_card_that_is_still_hidden(name):
    game, lengths = case(name), set()
    for cursor in range(game.cursor):
        now = game.seek(cursor)
        steps = steps_of(presenter(now), game.moves[cursor:])
        moves = tuple(step.move for step in steps for _ in step.positions)
        assert moves == game.moves[cursor:][: len(moves)]
        assert {move.card for move in moves}.isdisjoint(getattr(now.position, "hidden", ()))
        assert not any(now.position.is_reshuffle(move) for move in moves[:-1])
        if 1 < len(steps) < MOST_STEPS and name.startswith("pardon") and moves[-1].card:
            end = cursor + len(moves)
            assert game.positions[end].placed > game.positions[end - 1].placed
        lengths.add(len(steps))
    assert lengths == set(range(1, MOST_STEPS + 1))


def test_going_back_shows_the_move_that_lost_and_hints_that_win(player):
    play_until_lost(player, 26)
    player.keys("Ctrl+B")
    player.wait(lambda: player.message.startswith("This move lost the game: "))
    position, mistake = player.game.position, player.view.attention.mistake
    assert mistake == player.game.moves[player.game.cursor]
    assert shortened(player.scene.presenter.describer.in_words(mistake)) in player.message
    assert solve(position.play(mistake)).verdict is Verdict.UNWINNABLE
    player.keys("h")
    player.play(player.view.attention.hint)
    assert solve(player.game.position).verdict is Verdict.WINNABLE
    assert player.view.attention.mistake is None


def test_the_stock_lies_open_on_the_study_table_only(player):
    player.start(turned(deal("canfield", 1), 14))
    top, second, third, fourth = map(say, player.game.position.stock[:-5:-1])
    player.keys("9")
    assert (strip(player.scene.arrangement), top in player.message) == (None, False)
    player.keys("Ctrl+E", "9")
    assert f"Stock, turn by turn: {top}, {second}, {third}; {fourth}, " in player.message
    position = player.game.position
    shown = [small.card for small in strip(player.scene.arrangement).cards]
    assert shown == [*position.waste, *position.stock[::-1]]


def test_a_stock_that_was_not_seen_stays_hidden():
    game = turned(deal("canfield", 1), 2)
    study = presenter(game, shows_seen_cards=True)
    shown = [small.card for small in strip(study.arrange(QSizeF(1280, 700))).cards]
    assert shown == [*game.position.waste, *[None] * 28]
    assert not any(say(card) in str(study.describer.parts()[4]) for card in game.position.hidden)


@pytest.mark.parametrize("room", [(1280, 700), (480, 280), (600, 900)])
@pytest.mark.parametrize("draw", [1, 3])
def test_the_raised_cards_are_those_that_turns_bring_on_top(room, draw):
    game = turned(deal("canfield", 1, draw=draw), 36 // draw + 2)
    arrangement = presenter(game, shows_seen_cards=True).arrange(QSizeF(*room))
    open_stock, stock, tops = strip(arrangement), game.position.stock, []
    while game.position.stock:
        game = game.play(TURN)
        tops.append(game.position.waste[-1])
    assert [s.card for s in open_stock.cards if s.on_top and s.card in stock] == tops
    assert all(open_stock.rect.contains(small.rect) for small in open_stock.cards)
    assert not any(open_stock.rect.intersects(spot.rect) for spot in arrangement.spots)


def test_an_option_shows_the_seen_cards_during_play(player):
    player.start(deal("canfield", 1))
    player.keys("t")
    assert strip(player.scene.arrangement) is None
    player.choose(show_seen_cards=True)
    seen = [small.card for small in strip(player.scene.arrangement).cards if small.card]
    assert tuple(seen) == player.game.position.waste
