"""Decides what the banner says."""

from __future__ import annotations

from ...engine.base import Status
from ...model.model import Model
from ..actions import Actions
from ..table.registry import PRESENTERS
from ..words import say, sentence, tr
from .banner import Notice


def notice_for(model: Model, do: Actions, reviewing: bool, full_screen: bool) -> Notice | None:
    """While a review needs the room, the state of the game is not told."""
    if unread := model.problems.unread:
        return Notice(sentence(unread[-1]), (do.dismiss,))
    if model.session.rules_wait:
        return Notice(tr("The new rules apply from the next deal."), (do.deal_now, do.keep_rules))
    return None if reviewing else _state_of_the_game(model, do, full_screen)


def _state_of_the_game(model: Model, do: Actions, full_screen: bool) -> Notice | None:
    game = model.game
    if game.status is Status.WON and model.session.solver_moved_last:
        return Notice(tr("That is how this game is won."), (do.new, do.restart))
    if game.status is Status.WON:
        return Notice(tr("You have won! You may make a wish."), (do.wish, do.new, do.review))
    if game.status is Status.STUCK:
        if model.options.reshuffle_on_leave and not full_screen:
            text = tr("No card can move. To reshuffle, move the pointer out of the window.")
        else:
            text = tr("No card can move.")
        return Notice(text, (do.shuffle,))
    if game.is_over:
        steps = (do.back, do.solution, do.review, do.restart) if game.cursor else (do.solution,)
        return Notice(tr("No move is left: this game is lost."), (do.new, *steps))
    if game.position.finish():
        return Notice(tr("This game is as good as won."), (do.finish,))
    if not game.moves and not model.storage.has_played(game.rules.game):
        return Notice(say(PRESENTERS[game.rules.game].welcome), (do.rules,))
    return None
