"""How a game ended, for the banner and as a line to copy."""

from ...model.model import Model
from ...model.play import clock
from ...store.merits import Merits, merits_of
from ..words import difficulty_name, duration, game_name, tr
from .banner import PENDING, Figure, known


def report(model: Model) -> tuple[list[str], list[Figure]]:
    """The remarks for a win, and the figures for any end. They share one query of the history."""
    merits = model.storage.ask(merits_of, model.session.record, clock.today())
    return _remarks_on_the_win(model, merits), _figures(model, merits)


def _figures(model: Model, merits: Merits) -> list[Figure]:
    record, game = model.session.record, model.session.game
    found = [Figure(duration(record.shown_seconds), tr("time"))] if model.options.show_clock else []
    found.append(Figure(str(game.cursor), tr("moves")))
    if game.position.placed < game.rules.cards_to_place:
        placed = tr("{count} of {all}", count=game.position.placed, all=game.rules.cards_to_place)
        found.append(Figure(placed, tr("cards placed")))
    if (streak := merits.streak) > 1:
        found.append(
            Figure(str(streak), tr("days in a row") if record.daily else tr("wins in a row"))
        )
    if record.counts and record.winning_line is None:  # else the figures are of another line
        found.append(_skill(model))
    return found


def _skill(model: Model) -> Figure:
    """It comes some seconds after the other figures."""
    record = model.session.record
    if record.figures is None:
        value = "–" if record.id in model.reviewer.failed else PENDING
    else:
        value = "–" if record.figures.skill is None else str(record.figures.skill)
    return Figure(value, tr("skill"), widest="100")


def _remarks_on_the_win(model: Model, merits: Merits) -> list[str]:
    record = model.session.record
    if not record.counts:
        return [tr("It does not count in the statistics.")]
    without_help = tr("At the second go.") if record.reopened else tr("Unaided.")
    remarks = [tr("With help.") if record.aided else without_help]
    if merits.best_time and model.options.show_clock:
        remarks.append(tr("A new best time!"))
    if merits.fewest_moves:
        remarks.append(tr("Your fewest moves yet!"))
    return remarks


def as_a_line(model: Model) -> str:
    record, game = model.session.record, model.session.game
    if record.daily is None:
        name = f"{game_name(game)}, {difficulty_name(game.rules)}"
    else:
        day = tr("Daily deal of {day}", day=record.daily.isoformat())
        name = f"{game.rules.title}, {day}"
    remarks, found = report(model)
    won = game.position.placed == game.rules.cards_to_place and record.won
    outcome = [tr("Won."), *remarks] if won else [tr("Not won.")]
    return " · ".join([f"{name}: {' '.join(outcome)}", *map(str, known(found))])
