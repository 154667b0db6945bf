"""Decides what the banner says."""

from collections.abc import Sequence

from PySide6.QtGui import QAction

from ...engine.base import Status
from ...engine.game import GAMES
from ...engine.text import Text
from ...model.model import Model
from ...model.play.session import Offer
from ...model.study.practice import Practice
from ...store.history import History
from ..actions import Actions
from ..desktop.leaving import WayOut
from ..games.registry import IN_A_LINE, presenter_of
from ..words import brief, say, sentence, tr
from . import result
from .banner import Notice


def notice_for(model: Model, actions: Actions, way_out: WayOut) -> Notice | None:
    if unread := model.problems.unread:
        return Notice(sentence(unread[-1]), (actions.dismiss,))
    if (practice := model.shown.practice) is not None:
        return _in_practice(practice, model, actions)
    if model.shown.study is not None:
        return _on_the_study_table(model, actions)
    return _offer(model, actions) or _state_of_the_game(model, actions, way_out)


def _in_practice(practice: Practice, model: Model, actions: Actions) -> Notice:
    right, words, line, blamed = practice.ruling
    helping = actions.nudge if practice.can_nudge else actions.show_the_way
    goal = (practice.nudged and practice.exercise.nudge) or practice.exercise.goal
    to_review = () if model.shown.review is None else (actions.to_review,)
    skip = (actions.skip,) if practice.can_skip else ()
    if practice.done:
        back = actions.to_review if to_review else actions.learn
        onward = actions.next_exercise if practice.has_next else back
        if practice.given_up:
            steps = (actions.try_again, onward, *(to_review if practice.has_next else ()))
            return _about_cards(practice.explanation(), steps, tr("This is the way."))
        well_played = Text("Well played. This is how it goes on.") if line else Text("Well played.")
        steps = (onward, actions.own_game) if practice.at_the_last else (onward, *to_review)
        return _about_cards(words or well_played, steps, _praise(practice))
    if right is False:
        # After a single move, Undo would be Try again once more.
        undo = (actions.undo,) if model.game.cursor > practice.exercise.game.cursor + 1 else ()
        again = () if blamed else (actions.try_again,)  # A blamed move has been taken back.
        steps = (*again, helping, *(to_review or undo or skip))
        return _about_cards(words or goal, steps, tr("Not this way."))
    title, count = say(practice.course.title), len(practice.course.exercises)
    if count > 1:
        title = tr(
            "{title} ({number} of {count})", title=title, number=practice.index + 1, count=count
        )
    shuffle = (actions.shuffle,) if model.game.status is Status.STUCK else ()
    steps = (*shuffle, helping, *(to_review or skip))
    return _about_cards(words or goal, steps, title, urges=bool(shuffle))


def _about_cards(words: Text, steps: Sequence[QAction], title: str, urges: bool = True) -> Notice:
    """Its cards are shown as 7♥, and spoken in full."""
    return Notice(sentence(words), steps, title, urges=urges, brief=sentence(brief(words)))


def _praise(practice: Practice) -> str:
    if practice.at_the_last and practice.has_next:
        return tr("Right! This lesson is done.")
    last = practice.at_the_last and practice.index > 0
    return tr("Right! That was the last one.") if last else tr("Right!")


def _on_the_study_table(model: Model, actions: Actions) -> Notice | None:
    """There is no banner while a solution plays, and hardly any over a review, for room."""
    game, study = model.game, model.shown.study
    if study is not None and study.playing:
        return None
    if game.status is Status.STUCK:
        return _stuck(model, actions, WayOut.NONE)
    if model.shown.review is not None:
        return None
    if game.status is Status.WON:
        return Notice(tr("That is how this game is won."), (actions.own_game,))
    return Notice(tr("No move is left."), (actions.own_game,)) if game.is_over else None


def _stuck(model: Model, actions: Actions, way_out: WayOut) -> Notice:
    if model.game.awaits_real_shuffle:
        text = tr("No card can move. If these are real cards, reshuffle them and enter them here.")
        return Notice(text, (actions.next_round, actions.shuffle))
    if way_out is WayOut.ANYWHERE:
        text = tr("No card can move. To reshuffle, move the pointer out of the window, or press S.")
    elif way_out is WayOut.SIDEWAYS:
        text = tr("No card can move. To reshuffle, move the pointer out sideways, or press S.")
    else:
        text = tr("No card can move. Choose Reshuffle, or press S.")
    return Notice(text, (actions.shuffle,))


def _offer(model: Model, actions: Actions) -> Notice | None:
    session = model.session
    if session.offer is Offer.NEW_RULES:
        text = tr("The new rules apply from the next deal.")
        return Notice(text, (actions.deal_now, actions.decline))
    if session.offer is Offer.NEWER_DAILY:
        return Notice(tr("Today's daily deal is waiting."), (actions.daily, actions.decline))
    waiting = session.table.waiting
    if waiting is not None and waiting.in_progress and not waiting.daily:
        text = tr(
            "A move here gives up your game in progress, deal {number}.", number=waiting.game.deal
        )
        if waiting.game.layout is not None:
            text = tr("A move here gives up your game in progress, a layout.")
        stuck = model.game.status is Status.STUCK
        return Notice(text, (actions.own_game, actions.shuffle)[: 1 + stuck])
    return None


def _state_of_the_game(model: Model, actions: Actions, way_out: WayOut) -> Notice | None:
    game = model.game
    # New game would give up a game that waits out of sight.
    onward = actions.own_game if model.session.own_game_waits else actions.new
    if game.status is Status.WON and not model.session.record.won:
        text = tr("The solver made some of these moves, so this is no win.")
        return Notice(text, (onward, actions.restart))
    if game.status is Status.WON:
        remarks, figures = result.report(model)
        text = " ".join([*remarks, tr("You may make a wish.")])
        review = (actions.review,) if game.moves else ()  # a layout may be won
        copy = (actions.copy_result,) if model.session.record.daily else ()
        steps = (onward, actions.wish, *review, *copy)
        return Notice(text, steps, tr("You have won!"), figures)
    if game.status is Status.STUCK:
        return _stuck(model, actions, way_out)
    if game.is_over:
        again = (actions.review, actions.restart) if game.cursor else ()
        _, figures = result.report(model)
        text = tr("This game is lost.")
        if model.session.offer is Offer.GENTLE_DEAL:
            text = tr("This game is lost. A gentle deal is easier to win.")
            again = (actions.gentle, actions.review)
        return Notice(text, (onward, *again), tr("No move is left."), figures)
    if model.advisor.just_lost:
        text = tr("This game can no longer be won.")
        return Notice(text, (actions.undo, actions.back, actions.decline))
    if game.position.finish():
        return Notice(tr("This game is as good as won."), (actions.finish,))
    if not game.moves and not model.storage.ask(History.has_played, game.rules.game):
        return Notice(_welcome(model), (actions.learn, actions.rules))
    return None


def _welcome(model: Model) -> str:
    """A newcomer's first table introduces all games. Each later one says how it is played."""
    name = model.game.rules.game
    played = (model.storage.ask(History.has_played, each) for each in GAMES)
    if name == next(iter(GAMES)) and not any(played):
        return "\n".join(say(IN_A_LINE[each]) for each in GAMES)
    return say(presenter_of(name).welcome)
