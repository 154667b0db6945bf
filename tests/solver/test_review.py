"""Each sentence of a review is held against the position that it speaks of."""

import json
from functools import cache, reduce

import pytest

from pardon_qt.api import Status, Verdict, advise, dumps, solve
from pardon_qt.engine.base import Move
from pardon_qt.engine.canfield import HOME, TURN
from pardon_qt.engine.cards import KING
from pardon_qt.solver import registry
from pardon_qt.solver.answers import Advice
from pardon_qt.solver.canfield.coach import review as canfield
from pardon_qt.solver.pardon import review as pardon
from pardon_qt.solver.review import mistakes, review_at_once, ruling
from tests.helpers import after, cli, deal, wander


def by_the_hints(game, most=1000):
    while game.cursor < most and not game.is_over:
        game = game.play(advise(game.position).move)
    return game


def end_of_the_round(position):
    while position.status is Status.PLAYING:
        position = after(position, advise(position).line)
    return position


@cache
def late_pardon_mistakes():
    """After the first round, where searches are quick."""
    found = []
    for number in range(1, 25):
        game = wander(deal("pardon", number, "easy"), 1, 400)
        for position, move in zip(game.positions, game.moves, strict=False):
            if position.placed > 22 and (loss := registry.loss(position, move)):
                found.append((position, move, loss))
    return found


@cache
def careless_canfield():
    """The first of some games that has both marks, whatever the coach's present skill."""
    for number in range(2, 12):
        game = wander(deal("canfield", number), 3, 70)
        chances, findings = review_at_once(game)
        if findings.mistakes and findings.lost_by is not None:
            return game, chances, findings
    raise AssertionError("Random play made no mistake in ten games.")


def test_pardons_better_line_keeps_the_chance_and_the_played_move_does_not():
    for position, move, (better, cost, _) in late_pardon_mistakes():
        best = advise(position).chance
        assert advise(after(position, better)).chance == best
        assert best - advise(position.play(move)).chance == cost >= 0.03


def test_each_of_pardons_sentences_is_true():
    told = set()
    for position, move, (better, _, story) in late_pardon_mistakes():
        cause, effect = story.values["cause"], story.values["effect"]
        played, places = position.play(move), position.places
        if "king" in cause.values:
            gap = places.index(cause.values["king"]) + 1
            assert (places[gap], places[gap - 1].rank, played.gaps[gap]) == (move.card, KING, None)
        elif "higher" in cause.values:
            followed = after(position, better).places
            assert followed[places.index(move.card) + 1] == cause.values["higher"] == move.card + 1
        else:
            assert better[-1].card == cause.values["lower"] == move.card - 1
        card, best = effect.values["card"], end_of_the_round(position)
        assert end_of_the_round(played).runs[card.suit] == card.rank
        assert (best.status is Status.WON) == ("wins" in effect.template)
        if (other := effect.values.get("other")) is not None:
            assert (other.suit, other.rank) == (card.suit, best.runs[card.suit])
            assert (other > card) == ("reaches" in effect.template)
        told |= {cause.template, effect.template}
    assert len(told) == 6


def test_the_chances_that_are_not_searched_are_those_that_a_search_gives():
    game = wander(deal("pardon", 4), 1, 400)
    chances, findings = review_at_once(game)
    assert chances == [advise(position).chance for position in game.positions]
    drops = {n: chances[n] - chances[n + 1] for n, move in enumerate(game.moves) if move.card}
    costly = sorted((n for n in drops if drops[n] >= pardon.LEAST_COST), key=drops.get)[::-1]
    assert [mistake.cursor for mistake in findings.mistakes] == costly != []
    assert mistakes(game) == findings.mistakes


def turned_up(position):
    """By the engine alone: the cards that come on top of the waste in two passes."""
    tops = set()
    for _ in range(80):
        tops.update(position.waste[-1:])
        if TURN not in position.moves:
            break
        position = position.play(TURN)
    return tops


def check_harm(position, move, better, harm):
    played, card, words = position.play(move), harm.values.get("card"), harm.template
    covered = [pile[pile.index(move.card) - 1] for pile in played.piles if move.card in pile[1:]]
    if "no longer brings" in words:
        assert card in turned_up(position) - turned_up(played)
    elif "covers" in words and "should go" not in words:
        assert covered == [card]
        assert "foundation" not in words or Move(card, HOME) in better
    elif "should go" in words or "no longer go" in words:
        step = next(n for n, each in enumerate(better) if each.card == card and each.to != HOME)
        pile = after(position, better[:step]).piles[int(better[step].to) - 1]
        below = harm.values["below"]
        assert covered == [below] if "covers" in words else move == Move(below, HOME)
        assert below == pile[-1]
    elif "passes over" in words:
        assert (move, card) == (TURN, position.waste[-1])
    elif "regroups" in words:
        assert card == move.card == position.waste[-1]
        assert turned_up(played) != turned_up(position) - {card}
    elif "no pile can build" in words:
        assert move == Move(card, HOME)
    elif "space" in words:
        assert not position.piles[int(move.to) - 1]
    else:
        assert (words, move, position.waste) == ("it turns too soon", TURN, ())
        assert better[0].card is not None


def test_each_of_canfields_sentences_is_true_and_names_no_hidden_card():
    """Any line will do for a better one, so that many sentences come up without a search."""
    told = set()
    easy = deal("canfield", 1, "easy")
    games = [
        wander(deal("canfield", n, "normal" if n % 3 else "hard"), 1, 90) for n in range(1, 13)
    ]
    for game in (*games, reduce(type(easy).play, solve(easy.position, shorten=False).moves, easy)):
        for cursor, position in enumerate(game.positions[:-1]):
            hidden, line = len(position.hidden), []
            for step, later in enumerate(game.positions[cursor + 1 : cursor + 9], cursor):
                line.append(game.moves[step])
                if len(later.hidden) < hidden:
                    break
            seen = position.as_seen()
            for move in set(seen.moves) - {line[0]}:
                if registry.is_free(seen, move) or (not seen.all_seen and TURN in line[:-1]):
                    continue
                harm, gain = canfield.harm(seen, move, line), canfield.gain(seen, line)
                check_harm(seen, move, line, harm)
                assert not {*harm.values.values(), *gain.values.values()} & set(seen.hidden)
                if "reserve" in gain.template:
                    assert gain.values["card"] in set(seen.reserve) - set(after(seen, line).reserve)
                elif "begins" in gain.template:
                    assert gain.values["card"] == next(m.card for m in line if m != TURN)
                told |= {harm.template, gain.template}
    assert len(told) >= 12


def test_a_turn_of_a_fresh_stock_is_too_soon_where_the_better_line_plays_a_card():
    position = next(p for n in range(1, 9) if len((p := deal("canfield", n).position).moves) > 1)
    harm = canfield.harm(position.as_seen(), TURN, position.moves[:1])
    assert harm.template == "it turns too soon"
    check_harm(position, TURN, position.moves[:1], harm)


def test_the_other_way_wins_for_certain_only_where_it_does():
    game = deal("canfield", 2)
    game = reduce(type(game).play, solve(game.position, shorten=False).moves, game)
    told = []
    for position in game.positions[:-1]:
        in_doubt = len(position.hidden) > 1
        if in_doubt or len(told) == 2 or not position.all_seen:
            continue
        for loss in filter(None, (registry.loss(position, move) for move in position.moves)):
            assert loss.story.values["gain"].template == "the other way wins for certain"
            assert end_of_the_round(after(position, loss.better)).status is Status.WON
            told.append(loss)
    assert told
    _, _, (found, _) = careless_canfield()
    assert not any("certain" in str(mistake.story) for mistake in found)


def test_canfield_has_chances_between_the_ends_and_a_second_mark():
    game, chances, (found, lost_by) = careless_canfield()
    assert 0 < chances[0] < 1
    verdicts = [solve(position).verdict for position in game.positions[lost_by : lost_by + 2]]
    assert verdicts == [Verdict.WINNABLE, Verdict.UNWINNABLE]
    costs = [mistake.cost for mistake in found]
    assert costs == sorted(costs, reverse=True)
    assert min(costs) >= canfield.LEAST_COST


def test_the_cards_that_were_hidden_change_no_mistake():
    game, _, (found, _) = careless_canfield()
    cursor, played, *loss = found[0]
    position = game.positions[cursor]
    other = position.with_hidden(position.hidden[::-1])
    assert other != position
    assert registry.loss(other, played) == tuple(loss)


def test_the_coachs_move_is_no_mistake_however_the_estimates_fall(monkeypatch):
    game, _, (found, _) = careless_canfield()
    position, played = game.positions[found[0].cursor], found[0].played
    advice = advise(position)._replace(line=(played,))
    monkeypatch.setattr(canfield, "advise", lambda seen: advice)
    monkeypatch.setattr(canfield, "coach_line", lambda seen: found[0].better)
    assert registry.loss(position, played) is None


def test_a_move_of_the_line_that_the_coach_gave_earlier_is_no_mistake(monkeypatch):
    game, _, (found, _) = careless_canfield()

    def all_that_was_played(position):
        return Advice(game.moves[game.positions.index(position) :])

    monkeypatch.setattr("pardon_qt.solver.review.advise", all_that_was_played)
    assert (bool(found), mistakes(game)) == (True, [])


def test_a_loss_that_more_samples_do_not_confirm_is_left_out(monkeypatch):
    game, _, (found, _) = careless_canfield()
    monkeypatch.setattr(canfield, "cost", lambda *of: 0.5 if of[-1] == 1 else 0.02)
    assert registry.loss(game.positions[found[0].cursor], found[0].played) is None


@pytest.mark.parametrize(("name", "number"), [("pardon", 4), ("canfield", 2)])
def test_a_game_by_the_hints_has_no_mistake(name, number):
    assert mistakes(by_the_hints(deal(name, number), most=60)) == []


def test_a_second_try_is_right_if_it_keeps_the_chance():
    game = wander(deal("pardon", 4), 1, 400)
    for mistake in mistakes(game):
        start = game.seek(mistake.cursor)
        assert ruling(start, mistake.cursor).right is None
        for move in start.position.moves:
            tried = start.play(move)
            right, words, line = ruling(tried, mistake.cursor)
            cost = advise(start.position).chance - advise(tried.position).chance
            assert right == (cost < 0.03)
            assert (
                line == advise(tried.position).line
                if right
                else f"by {100 * cost:.0f} points" in str(words)
            )


def test_free_turns_leave_a_try_open_and_the_same_mistake_is_wrong_again():
    game, _, (found, _) = careless_canfield()
    start = next(n for n in range(20, 70) if registry.is_free(game.positions[n], game.moves[n]))
    right, words, _ = ruling(game.seek(start + 1), start)
    assert (right, str(words).startswith("that costs nothing")) == (None, True)
    cursor, _, better, _, _ = found[0]
    assert ruling(game.seek(cursor + 1), cursor).right is False
    assert ruling(reduce(type(game).play, better, game.seek(cursor)), cursor).right is True


def test_a_turn_is_free_only_if_it_loses_no_card_and_no_pass():
    game = wander(deal("canfield", 2), 3, 70)
    for position in game.positions:
        kept = turned_up(position) == turned_up(position.play(TURN))
        assert registry.is_free(position, TURN) == kept
    assert not registry.is_free(deal("canfield", 2, "hard").position, TURN)


def test_the_command_line_tells_the_same():
    game = wander(deal("pardon", 4), 1, 400)
    told = json.loads(cli("review", "-", "--json", input=dumps(game)).stdout)
    assert len(told["chances"]) == len(game.positions)
    rows = [(row["number"], row["played"], row["better"], row["cost"]) for row in told["mistakes"]]
    assert rows == [(m.cursor + 1, str(m.played), str(m.better[0]), m.cost) for m in mistakes(game)]
    assert told["given_away"] == sum(cost for *_, cost in rows)
    assert told["mistakes"][0]["story"] in cli("review", "-", input=dumps(game)).stdout
    hint = json.loads(cli("advise", "-", "--json", input=dumps(game.seek(60))).stdout)
    assert hint["line"] == [str(move) for move in advise(game.positions[60]).line]
