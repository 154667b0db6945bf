"""Holds each sentence of a review against the cards. It knows the engine, and none of the solver.

A check raises `AssertionError` for a false claim, and `KeyError` for one that it does not know.
"""

from pardon_qt.engine.base import Move
from pardon_qt.engine.canfield import HOME, TURN
from pardon_qt.engine.cards import KING
from pardon_qt.engine.grid import SHUFFLE
from tests.helpers import after


def false_reasons(game, findings):
    """The slips and mistakes of which something false is said, each as a line of text."""
    told = [(check_slip, each, each.reason) for each in findings.slips]
    told += [(check_mistake, each, each.story) for each in findings.mistakes]
    found = []
    for check, each, words in told:
        try:
            check(game, each)
        except (AssertionError, ValueError):
            found.append(f"move {each.cursor + 1}, {each.played}: {words}")
    return found


def check_slip(game, slip):
    assert game.moves[slip.cursor] == slip.played != slip.line[0]
    assert card_moves(slip.line) <= 6  # A look through the stock has none.
    check_comparison(game, slip.cursor, slip.line, slip.reason)
    check_harm(game.positions[slip.cursor], slip.played, slip.line, slip.harm)


def check_mistake(game, mistake):
    position, story = game.positions[mistake.cursor], mistake.story
    assert game.moves[mistake.cursor] == mistake.played != mistake.better[0]
    after(position, mistake.better)
    if "second" in story.values:
        check_comparison(game, mistake.cursor, mistake.better, story.values["second"])
        story = story.values["first"]
    why = f"habit “{mistake.habit.name}”" if mistake.habit else "hard to see"
    assert str(story.values["why"]) == why
    check_harm(position, mistake.played, mistake.better, story.values["harm"])


def card_moves(moves):
    return sum(move.card is not None for move in moves)


def turnings(position):
    """The positions that turning leads to, until they repeat."""
    met = set()
    while len(position.waste) not in met:
        met.add(len(position.waste))
        yield position
        if position.refusal(TURN):
            break
        position = position.play(TURN)


def turned_up(position):
    return {card for each in turnings(position) for card in each.waste[-1:]}


def _is_in_its_run(card, position):
    ranks = range(15 - position.width, card.rank + 1)  # from the ace, or from the two
    run = tuple(card.of(rank, card.suit) for rank in ranks)
    return any(row[: len(run)] == run for row in position.rows)


def _has_moved(card, start, position):
    return start.places.index(card) != position.places.index(card)


def _has_made_room(card, start, position):
    behind_the_runs = [row[run] for row, run in zip(start.rows, start.runs, strict=True)]
    return card in behind_the_runs and _has_moved(card, start, position)


def _is_out_of_the_stock(card, position):
    return card not in position.stock + position.waste


def _comes_up_with_a_place(card, position):
    on_top = (each for each in turnings(position) if card in each.waste[-1:])
    return any(move.card == card for each in on_top for move in each.moves)


TO_BE_TAKEN = "turning brings up the {card} with a place for it"
# Whether each has come about, between a start and a later position.
GAINS = {
    "the {card} joins its run": lambda card, _, now: _is_in_its_run(card, now),
    "the {card} makes room for a run": _has_made_room,
    "the {card} gets to move": _has_moved,
    "the {card} leaves the reserve": lambda card, _, now: card not in now.reserve,
    "the {card} goes to its foundation": lambda card, _, now: card in now.foundation(card.suit),
    "the {card} comes out of the stock": lambda card, _, now: _is_out_of_the_stock(card, now),
    TO_BE_TAKEN: lambda card, _, now: _comes_up_with_a_place(card, now),
}


def check_comparison(game, cursor, line, words):
    """The line gains what is said, and the game did so only as late as is said, or never."""
    gain, instead, start = words.values["gain"], words.values["instead"], game.positions[cursor]
    card, has_come = gain.values["card"], GAINS[gain.template]
    assert SHUFFLE not in line
    assert has_come(card, start, after(start, line))
    # A card that could be taken is a gain if the line keeps it so. All else must be new.
    assert gain.template == TO_BE_TAKEN or not has_come(card, start, start)
    position, count, truth = start, 0, "in your game that did not happen"
    for move in game.moves[cursor:]:
        if move == SHUFFLE:
            truth = "in your round that did not happen"
            break
        position, count = position.play(move), count + (move.card is not None)
        is_taken = gain.template == TO_BE_TAKEN and _is_out_of_the_stock(card, position)
        if is_taken or has_come(card, start, position):
            assert count > card_moves(line)
            truth = f"in your game that took {count} card moves"
            break
    assert str(instead) == truth


def check_harm(position, move, better, harm):
    check = _check_harm_on_a_grid if position.rules.all_cards_show else _check_canfields_harm
    check(position, move, better, harm)


def _check_harm_on_a_grid(position, move, better, harm):
    place, named = position.places.index(move.card), harm.values
    if other := named.get("higher") or named.get("lower"):
        better = better[: [each.card for each in better].index(other) + 1]
    if "king" in named:
        assert (position.places[place - 1], named["king"].rank) == (named["king"], KING)
        assert position.play(move).gaps[place] is None
    elif "row" in named or set(named) == {"card"}:
        assert (named["card"], named.get("row", "")) == move
    elif "higher" in named:
        assert named["card"] == move.card == named["higher"] - 1
        assert after(position, better).places[place : place + 2] == (move.card, named["higher"])
    else:
        assert named["card"] == move.card == named["lower"] + 1
        assert better[-1].card == named["lower"]
        assert move not in better


def _check_canfields_harm(position, move, better, harm):
    played, card, words = position.play(move), harm.values.get("card"), harm.template
    covered = [pile[pile.index(move.card) - 1] for pile in played.piles if move.card in pile[1:]]
    assert not set(harm.values.values()) & set(position.hidden)
    if "does not bring up" in words:
        assert card in turned_up(position) - turned_up(played)
    elif "covers" in words and "should go" not in words:
        assert covered == [card]
        assert "foundation" not in words or Move(card, HOME) in better
    elif "should go" in words or "no longer go" in words:
        below = harm.values["below"]
        assert covered == [below] if "covers" in words else move == Move(below, HOME)
        steps = [n for n, each in enumerate(better) if each.card == card and each.to != HOME]
        piles = [after(position, better[:n]).piles[int(better[n].to) - 1] for n in steps]
        assert (below,) in [pile[-1:] for pile in piles]
    elif "passes over" in words:
        assert (move, card) == (TURN, position.waste[-1])
    elif "changes which cards" in words:
        assert card == move.card == position.waste[-1]
        assert turned_up(played) != turned_up(position) - {card}
    elif "no pile can build" in words:
        assert move == Move(card, HOME)
    elif "space" in words:
        assert not position.piles[int(move.to) - 1]
    else:
        assert (words, move, position.waste) == ("you turn the stock too soon", TURN, ())
        assert better[0].card is not None
