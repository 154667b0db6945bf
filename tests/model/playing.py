"""Short words for what a player does, for example tests over a `Program`."""

from datetime import timedelta

from pardon_qt.model.play import clock
from pardon_qt.solver.answers import TurningPoint
from pardon_qt.store import statistics
from tests.helpers import any_move
from tests.model.known_deals import RULES, known_deal, shared, solved


def lay(model, index=0):
    model.session.start(known_deal(RULES["pardon"][0], index))
    return model.session.record.id


def begin(model, index=0):
    """Makes the first move of a deal's solution, and returns the game's id."""
    number = lay(model, index)
    model.play(solution(model)[0])
    return number


def begin_daily(model, day=None):
    model.session.daily(day)
    model.play(solution(model)[0])
    return model.session.record.id


def solution(model):
    return solved(model.game.rules, model.game.deal).moves


def win(model, short=0):
    """From a position on the solution's line."""
    moves = solution(model)
    for move in moves[model.game.cursor : len(moves) - short]:
        model.play(move)


def other_move(model):
    """One that is not the next to be redone."""
    game = model.game
    redo = game.moves[game.cursor : game.cursor + 1]
    model.play(next(move for move in game.position.moves if move not in redo))


def play_results(model, results):
    """Plays a deal for each W or L, leaves the last one too, and returns their ids."""
    ids = []
    for index, result in enumerate(results):
        ids.append(lay(model, index))
        (win if result == "W" else any_move)(model)
    lay(model, len(results))
    return ids


def show_solution(model):
    model.solutions.show()
    line = solved(model.game.rules, model.game.deal)
    cursor = shared(model.game, line)
    model.solver.answer(TurningPoint(cursor, cursor + 1, line.moves[cursor:]))


def next_day(program):
    program.today += timedelta(1)
    program.model.session.follow_the_date()


def figures(model, *names):
    (row,) = model.storage.ask(statistics.summaries, clock.today())
    return tuple(getattr(row, name) for name in names)


def outcome(model, number):
    return next(
        entry.outcome for entry in model.storage.ask(statistics.recent, 0) if entry.id == number
    )
