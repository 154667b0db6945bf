"""Simple players, to test the teaching with. Each chooses a move, and may throw dice."""

import random

from pardon_qt.api import Status, advise
from pardon_qt.engine.canfield import HOME, TURN
from scripts.mining.players import without_shifts
from tests.helpers import deal


def _sensible(position):
    """Without shifts of a two or moves of a part of a pile, which could go to and fro for ever."""
    if position.rules.all_cards_show:
        return without_shifts(position)
    moves = [move for move in position.moves if move == TURN or not position.is_idle(move)]
    return moves if len(moves) > 1 or not position.rules.partial else [position.way_on() or TURN]


def at_random(position, dice):
    return dice.choice(_sensible(position))


def _looks_good(position, moves_ahead):
    """On a grid: the longest runs and the most gaps that take a card, so many moves ahead."""
    if moves_ahead and position.status is Status.PLAYING:
        return max(_looks_good(position.play(m), moves_ahead - 1) for m in _sensible(position))
    return position.placed + sum(bool(position.takes(gap)) for gap in position.gaps)


def plain(position, dice):
    """Looks one move ahead on a grid. In Canfield it plays every card that can move."""

    def liking(move):
        if position.rules.all_cards_show:
            return _looks_good(position.play(move), 0)
        return move.to == HOME, move.card in position.reserve, move.card is not None

    return max(_sensible(position), key=lambda move: (liking(move), dice.random()))


def careful(position, dice):
    """Looks three moves ahead on a grid.

    In Canfield it looks through the stock, then plays from the reserve and the piles first, and
    from the stock only the last playable card of a pass.
    """
    if position.rules.all_cards_show:
        moves = _sensible(position)
        return max(moves, key=lambda m: (_looks_good(position.play(m), 2), dice.random()))
    if position.rules.passes:
        return plain(position, dice)
    if not position.all_seen:
        return TURN
    on_the_table = [m for m in _sensible(position) if m != TURN and m.card not in position.waste]
    if on_the_table:
        return max(on_the_table, key=lambda m: (m.card in position.reserve, m.to == HOME))
    later = position
    while later.stock:
        later = later.play(TURN)
        if any(move.card in later.waste for move in later.moves):
            return TURN
    return plain(position, dice)


def pupil(position, dice):
    return advise(position, by="habits").move


def coach(position, dice):
    return advise(position).move


def played(player, name, number, difficulty="normal"):
    """The whole game."""
    return played_on(player, deal(name, number, difficulty))


def played_on(player, game):
    dice = random.Random(game.deal)
    while not game.is_over:
        game = game.play(player(game.position, dice))
    return game
